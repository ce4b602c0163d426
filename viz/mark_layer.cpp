#include "viz/mark_layer.h"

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
    const QRect part =
        QRectF(exposed.topLeft() * scale_, exposed.size() * scale_).toAlignedRect().intersected(image_.rect());
    if (!part.isEmpty()) {
        painter.drawImage(QRectF(QPointF(part.topLeft()) / scale_, QSizeF(part.size()) / scale_), image_, part);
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

const QImage& MarkLayer::stampOf(const Item& item) {
    const int kind = (item.mark.hue + 1) << 8 | static_cast<int>(item.mark.shape) << 2 |
                     static_cast<int>(item.style) << 1 | static_cast<int>(item.faint);
    QImage& stamp = stamps_[kind];
    if (stamp.isNull()) {
        const int side = qCeil((1.3 * size_ + 1.5) * scale_); // A star reaches furthest.
        stamp = QImage(side, side, QImage::Format_ARGB32_Premultiplied);
        stamp.fill(Qt::transparent);
        QPainter painter(&stamp);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale_, scale_);
        drawShape(painter, item, QPointF(side, side) / (2 * scale_));
    }
    return stamp;
}

// QPainter's cost for each call would be most of the time, so the pixels are blended here.
void MarkLayer::stampAll() {
    const int width = qCeil(room_.width() * scale_);
    const int height = qCeil(room_.height() * scale_);
    if (image_.size() != QSize(width, height)) {
        image_ = QImage(width, height, QImage::Format_ARGB32_Premultiplied);
    }
    image_.fill(Qt::transparent);
    auto* pixels = reinterpret_cast<QRgb*>(image_.bits());
    for (const Item& item : items_) {
        const QImage& stamp = stampOf(item);
        const int side = stamp.width();
        const auto* source = reinterpret_cast<const QRgb*>(stamp.constBits());
        const int left = qRound(item.centre.x() * scale_ - side / 2.0);
        const int top = qRound(item.centre.y() * scale_ - side / 2.0);
        const int firstColumn = std::max(0, -left);
        const int columns = std::min(side, width - left);
        const int rows = std::min(side, height - top);
        for (int y = std::max(0, -top); y < rows; ++y) {
            QRgb* line = pixels + static_cast<std::ptrdiff_t>(top + y) * width;
            for (int x = firstColumn; x < columns; ++x) {
                line[left + x] = over(source[y * side + x], line[left + x]);
            }
        }
    }
}

} // namespace newsglass::viz
