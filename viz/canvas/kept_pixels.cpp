#include "viz/canvas/kept_pixels.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace newsglass::viz {

void KeptPixels::paint(QPainter& painter, const QRectF& box, const std::function<void(QPainter&)>& draw) const {
    const double ratio = painter.deviceTransform().m11();
    if (painter.paintEngine()->type() != QPaintEngine::Raster || ratio < 1 || box.isEmpty()) {
        draw(painter);
        return;
    }
    if (!isReady() || pixels_.devicePixelRatio() != ratio) {
        prepare(ratio, box, draw);
    }
    painter.drawPixmap(box.toAlignedRect().topLeft(), pixels_);
}

void KeptPixels::prepare(double ratio, const QRectF& box, const std::function<void(QPainter&)>& draw) const {
    const QRect whole = box.toAlignedRect();
    pixels_ = QPixmap(qCeil(whole.width() * ratio), qCeil(whole.height() * ratio));
    pixels_.setDevicePixelRatio(ratio);
    pixels_.fill(Qt::transparent);
    QPainter painter(&pixels_);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(-whole.topLeft());
    draw(painter);
}

} // namespace newsglass::viz
