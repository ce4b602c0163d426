#include "ui/export/tracing.h"

#include <QImage>

#include <algorithm>
#include <map>

namespace newsglass::ui {
namespace {

constexpr std::size_t mostColours = 20;

bool isSolid(QRgb pixel) {
    return qAlpha(pixel) >= 128;
}

int distance(QRgb a, QRgb b) {
    return std::abs(qRed(a) - qRed(b)) + std::abs(qGreen(a) - qGreen(b)) + std::abs(qBlue(a) - qBlue(b));
}

/// The commonest colours that differ visibly, the commonest first.
std::vector<QRgb> paletteOf(const QImage& image) {
    std::map<QRgb, int> counts;
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            if (const QRgb pixel = image.pixel(x, y); isSolid(pixel)) {
                ++counts[(pixel & 0xF8F8F8) | 0xFF040404];
            }
        }
    }
    std::vector<std::pair<QRgb, int>> byCount(counts.begin(), counts.end());
    std::ranges::sort(byCount, {}, [](const auto& entry) { return std::pair(-entry.second, entry.first); });
    std::vector<QRgb> palette;
    for (const auto& entry : byCount) {
        if (palette.size() < mostColours &&
            std::ranges::all_of(palette, [&](QRgb kept) { return distance(kept, entry.first) > 40; })) {
            palette.push_back(entry.first);
        }
    }
    return palette;
}

} // namespace

std::vector<Figure::Shape> traced(const QImage& image) {
    const QImage pixels = image.convertToFormat(QImage::Format_ARGB32);
    const std::vector<QRgb> palette = paletteOf(pixels);
    std::vector<Figure::Shape> layers;
    for (const QRgb colour : palette) {
        layers.push_back({.fill = QColor(colour)});
        layers.back().path.setFillRule(Qt::WindingFill);
    }
    for (int y = 0; y < pixels.height(); ++y) {
        // Each layer lies under all later ones too, so that no seam shows between two colours.
        std::vector<int> starts;
        for (int x = 0; x <= pixels.width(); ++x) {
            std::size_t depth = 0;
            if (x < pixels.width() && isSolid(pixels.pixel(x, y))) {
                const auto away = [pixel = pixels.pixel(x, y)](QRgb colour) { return distance(colour, pixel); };
                depth = std::ranges::min_element(palette, {}, away) - palette.begin() + 1;
            }
            for (std::size_t layer = depth; layer < starts.size(); ++layer) {
                layers[layer].path.addRect(starts[layer], y, x - starts[layer], 1);
            }
            starts.resize(depth, x);
        }
    }
    return layers;
}

} // namespace newsglass::ui
