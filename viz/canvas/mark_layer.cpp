#include "viz/canvas/mark_layer.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

namespace newsglass::viz {
namespace {

/// Of premultiplied pixels, two channels at a time.
QRgb over(QRgb top, QRgb below) {
    const quint32 rest = 256 - qAlpha(top);
    return top + ((((below & 0xff00ff) * rest) >> 8) & 0xff00ff) + ((((below >> 8) & 0xff00ff) * rest) & 0xff00ff00);
}

} // namespace

void MarkLayer::set(std::vector<Item> items, double size, QSizeF room) {
    items_ = std::move(items);
    room_ = room;
    stale_ = true;
    if (std::exchange(size_, size) != size) {
        stamps_.clear();
    }
}

void MarkLayer::draw(QPainter& painter, const QRectF& exposed) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        for (const Item& item : items_) {
            drawShape(painter, item, item.centre);
        }
        return;
    }
    if (const double scale = painter.deviceTransform().m11(); scale != scale_ || theme().mode != mode_) {
        scale_ = scale;
        mode_ = theme().mode;
        stamps_.clear();
        stale_ = true;
    }
    if (std::exchange(stale_, false)) {
        stampAll();
    }
    const QRectF seen = exposed.intersected({{}, room_});
    if (const QRect part = QRectF(seen.topLeft() * scale_, seen.size() * scale_).toAlignedRect(); !part.isEmpty()) {
        painter.drawImage(QRectF(QPointF(part.topLeft()) / scale_, QSizeF(part.size()) / scale_), image_,
                          part.translated(side_, side_));
    }
}

void MarkLayer::drawShape(QPainter& painter, const Item& item, QPointF centre) const {
    const QPainterPath shape = item.mark.path(size_).translated(centre);
    // Hollow ones are left unfilled, so that they do not blot out the others.
    if (item.style == MarkStyle::Hollow) {
        painter.strokePath(shape, QPen(withAlpha(item.mark.colour(), item.faint ? 0.16 : 0.62), 1));
    } else {
        painter.fillPath(shape, withAlpha(item.mark.colour(), item.faint ? 0.14 : 0.62));
    }
}

const std::vector<MarkLayer::Dot>& MarkLayer::stampOf(const Item& item) {
    const int kind = (item.mark.hue + 1) << 8 | static_cast<int>(item.mark.shape) << 2 |
                     static_cast<int>(item.style) << 1 | static_cast<int>(item.faint);
    const auto [entry, added] = stamps_.try_emplace(kind);
    if (added) {
        QImage stamp(side_, side_, QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        QPainter painter(&stamp);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale_, scale_);
        drawShape(painter, item, QPointF(side_, side_) / (2 * scale_));
        painter.end();
        const auto* pixels = reinterpret_cast<const QRgb*>(stamp.constBits());
        for (int i = 0; i < side_ * side_; ++i) {
            if (qAlpha(pixels[i]) > 0) {
                entry->second.push_back({i / side_ * image_.width() + i % side_, pixels[i]});
            }
        }
    }
    return entry->second;
}

// QPainter's cost for each call would be most of the time, so the pixels are blended here.
void MarkLayer::stampAll() {
    side_ = qCeil((1.3 * size_ + 1.5) * scale_); // A star reaches furthest.
    const int width = qCeil(room_.width() * scale_) + 2 * side_;
    const int height = qCeil(room_.height() * scale_) + 2 * side_;
    if (image_.size() != QSize(width, height)) {
        image_ = QImage(width, height, QImage::Format_ARGB32_Premultiplied);
        stamps_.clear();
    }
    image_.fill(Qt::transparent);
    auto* pixels = reinterpret_cast<QRgb*>(image_.bits());
    for (const Item& item : items_) {
        const int left = qRound(item.centre.x() * scale_ + side_ / 2.0);
        const int top = qRound(item.centre.y() * scale_ + side_ / 2.0);
        if (left >= 0 && top >= 0 && left + side_ <= width && top + side_ <= height) {
            QRgb* corner = pixels + static_cast<std::ptrdiff_t>(top) * width + left;
            for (const auto [offset, colour] : stampOf(item)) {
                corner[offset] = over(colour, corner[offset]);
            }
        }
    }
}

} // namespace newsglass::viz
