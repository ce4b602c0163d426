#include "viz/kept_pixels.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace newsglass::viz {

void KeptPixels::paint(QPainter& painter, const QRectF& box, const std::function<void(QPainter&)>& draw) const {
    const QRect whole = box.toAlignedRect();
    const double ratio = painter.deviceTransform().m11();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || ratio < 1 || whole.isEmpty()) {
        draw(painter);
        return;
    }
    if (pixels_.isNull() || pixels_.devicePixelRatio() != ratio) {
        pixels_ = QPixmap(qCeil(whole.width() * ratio), qCeil(whole.height() * ratio));
        pixels_.setDevicePixelRatio(ratio);
        pixels_.fill(Qt::transparent);
        QPainter own(&pixels_);
        own.setRenderHints(painter.renderHints());
        own.translate(-whole.topLeft());
        draw(own);
    }
    painter.drawPixmap(whole.topLeft(), pixels_);
}

} // namespace newsglass::viz
