#include "viz/charts/mark_cloud.h"

#include "viz/canvas/theme.h"

#include <QPaintEngine>
#include <QPainter>
#include <QtMath>

#include <unordered_map>

namespace newsglass::viz {
namespace {

/// The pixels of a mark that are not clear, each with its offset from the mark's corner in the target image.
using Stamp = std::vector<std::pair<int, QRgb>>;

void paintShape(QPainter& painter, const CloudMark& each, QPointF centre, double size) {
    const QPainterPath shape = each.mark.path(size).translated(centre);
    // Hollow ones are left unfilled, so that they do not blot out the others.
    if (each.style == MarkStyle::Hollow) {
        painter.strokePath(shape, QPen(withAlpha(each.mark.colour(), each.faint ? 0.16 : 0.62), 1));
    } else {
        painter.fillPath(shape, withAlpha(each.mark.colour(), each.faint ? 0.14 : 0.62));
    }
}

Stamp stampOf(const CloudMark& each, double size, double scale, int side, int stride) {
    QImage image(side, side, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(scale, scale);
    paintShape(painter, each, QPointF(side, side) / (2 * scale), size);
    painter.end();
    Stamp stamp;
    const auto* pixels = reinterpret_cast<const QRgb*>(image.constBits());
    for (int i = 0; i < side * side; ++i) {
        if (qAlpha(pixels[i]) > 0) {
            stamp.emplace_back(i / side * stride + i % side, pixels[i]);
        }
    }
    return stamp;
}

/// Blends premultiplied pixels, two channels at a time.
QRgb over(QRgb top, QRgb below) {
    const quint32 rest = 256 - qAlpha(top);
    return top + ((((below & 0xff00ff) * rest) >> 8) & 0xff00ff) + ((((below >> 8) & 0xff00ff) * rest) & 0xff00ff00);
}

} // namespace

void paintCloud(QPainter& painter, const QRectF& box, std::span<const CloudMark> marks, double size) {
    if (painter.paintEngine()->type() != QPaintEngine::Raster) {
        std::ranges::for_each(marks, [&](const CloudMark& each) { paintShape(painter, each, each.centre, size); });
        return;
    }
    const double scale = painter.deviceTransform().m11();
    const int side = qCeil((1.3 * size + 1.5) * scale); // A star reaches furthest.
    // A margin of one stamp saves clipping them.
    QImage image((box.size() * scale).toSize() + QSize(side, side) * 2, QImage::Format_ARGB32_Premultiplied);
    image.fill(Qt::transparent);
    const auto [width, height] = std::pair(image.width(), image.height());
    auto* pixels = reinterpret_cast<QRgb*>(image.bits());
    std::unordered_map<int, Stamp> stamps;
    for (const CloudMark& each : marks) {
        const auto [left, top] = ((each.centre - box.topLeft()) * scale + QPointF(side, side) / 2).toPoint();
        if (left < 0 || top < 0 || left + side > width || top + side > height) {
            continue;
        }
        const auto [stamp, isNew] =
            stamps.try_emplace((each.mark.hue + 1) << 8 | static_cast<int>(each.mark.shape) << 2 |
                               static_cast<int>(each.style) << 1 | static_cast<int>(each.faint));
        if (isNew) {
            stamp->second = stampOf(each, size, scale, side, width);
        }
        QRgb* corner = pixels + static_cast<std::ptrdiff_t>(top) * width + left;
        for (const auto& [offset, colour] : stamp->second) {
            corner[offset] = over(colour, corner[offset]);
        }
    }
    painter.drawImage(box, image, QRectF(QPointF(side, side), box.size() * scale));
}

} // namespace newsglass::viz
