#include "viz/canvas/band_cache.h"

#include "viz/canvas/canvas.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace newsglass::viz {

void BandCache::reset(double bandHeight) {
    bands_.clear();
    // A multiple of four is a whole number of pixels at the usual scales.
    height_ = 4 * std::max(qCeil(bandHeight / 4), 8);
}

void BandCache::paint(QPainter& painter, const QRectF& exposed, double width, const Draw& draw) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        draw(painter, exposed);
        return;
    }
    const int spare = 1 + 1500 / height_;
    const double scale = painter.deviceTransform().m11();
    if (std::exchange(scale_, scale) != scale) {
        bands_.clear();
    }
    const int first = qFloor(exposed.top() / height_);
    const int last = qCeil(exposed.bottom() / height_) - 1;
    std::erase_if(bands_, [&](const auto& band) { return band.first < first - spare || band.first > last + spare; });
    for (int number = first; number <= last; ++number) {
        const QRectF area(-Canvas::inset, number * height_, width + 2 * Canvas::inset, height_);
        QPixmap& band = bands_[number];
        if (band.isNull()) {
            band = QPixmap(qCeil(area.width() * scale), qCeil(height_ * scale));
            band.setDevicePixelRatio(scale);
            band.fill(theme().card);
            QPainter into(&band);
            into.setRenderHints(painter.renderHints());
            into.translate(-area.topLeft());
            draw(into, area);
        }
        painter.drawPixmap(area.topLeft(), band);
    }
}

} // namespace newsglass::viz
