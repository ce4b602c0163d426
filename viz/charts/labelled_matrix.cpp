#include "viz/charts/labelled_matrix.h"

#include "viz/canvas/paint.h"

#include <QPaintEngine>

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

/// Paints a grid of magnitudes, row by row, where a negative one is a blank.
void paintSizes(QPainter& painter, const QRectF& box, const std::vector<float>& sizes, QSize grid, const Scale& scale) {
    constexpr int shades = 64;
    std::array<QColor, shades + 1> fills;
    for (int shade = 0; shade <= shades; ++shade) {
        fills[shade] = scale.ramp().at(static_cast<double>(shade) / shades);
    }
    const auto fillOf = [&](float size) -> const QColor& {
        return fills[qRound(std::min(size / scale.maximum, 1.0) * shades)];
    };
    const double gap = box.width() / grid.width() >= 9 && box.height() / grid.height() >= 9 ? 1 : 0;
    if (gap == 0 && painter.paintEngine()->type() == QPaintEngine::Raster) {
        QImage image(grid, QImage::Format_ARGB32_Premultiplied);
        std::ranges::transform(sizes, reinterpret_cast<QRgb*>(image.bits()),
                               [&](float size) { return size < 0 ? 0 : fillOf(size).rgb(); });
        painter.drawImage(box, image);
        return;
    }
    // On whole pixels, so that no seam shows between two cells.
    const auto corner = [&](int x, int y) {
        return QPointF(std::round(box.left() + (box.width() + gap) * x / grid.width()),
                       std::round(box.top() + (box.height() + gap) * y / grid.height()));
    };
    for (int place = 0; place < std::ssize(sizes); ++place) {
        if (const auto [y, x] = std::div(place, grid.width()); sizes[place] >= 0) {
            painter.fillRect(QRectF(corner(x, y), corner(x + 1, y + 1) - QPointF(gap, gap)), fillOf(sizes[place]));
        }
    }
}

} // namespace

double Plane::reach() const {
    float largest = 0;
    for (const float value : values) {
        largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
    }
    return largest;
}

void Plane::appendNumbers(std::vector<Datum>& numbers, const QString& prefix) const {
    QStringList columns;
    for (const LabelledMatrix::Label& column : matrix->columns) {
        columns.append(prefix + column.whole);
    }
    for (std::size_t place = 0; const auto& [row, column] : matrix->cells) {
        numbers.push_back({matrix->rows[row].whole, columns[column], values[place++]});
    }
}

QString describeLabel(const LabelledMatrix::Label& label) {
    return label.note.isEmpty() ? label.whole : label.whole + " (" + label.note + ")";
}

void paintLabel(QPainter& painter, QRectF box, const LabelledMatrix::Label& label, Type type) {
    if (label.mark) {
        label.mark->paint(painter, {box.left() + 5, box.center().y()}, 8);
        box.setLeft(box.left() + 15);
    }
    paintText(painter, box, label.text, font(type), theme().secondary, label.mark ? Qt::AlignLeft : Qt::AlignRight);
}

void paintThumbnail(QPainter& painter, const QRectF& box, const Plane& plane, const Scale& scale) {
    const LabelledMatrix& matrix = *plane.matrix;
    std::vector<LabelledMatrix::Cell> places = matrix.cells;
    int columns = 1;
    for (std::size_t cell = 0; cell < places.size(); ++cell) {
        if (matrix.form == LabelledMatrix::Form::Flow) {
            places[cell].column =
                cell > 0 && places[cell - 1].row == places[cell].row ? places[cell - 1].column + 1 : 0;
        }
        columns = std::max(columns, places[cell].column + 1);
    }
    const int rows = std::max(static_cast<int>(matrix.rows.size()), 1);
    const int across = std::clamp(static_cast<int>(box.width()), 1, columns);
    const int down = std::clamp(static_cast<int>(box.height()), 1, rows);
    std::vector<float> sizes(static_cast<std::size_t>(across) * down, -1);
    for (std::size_t cell = 0; const auto& [row, column] : places) {
        float& size = sizes[row * down / rows * across + column * across / columns];
        const float value = plane.values[cell++];
        size = std::isfinite(value) ? std::max(size, std::abs(value)) : size;
    }

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    paintSizes(painter, box, sizes, {across, down}, scale);
    painter.restore();
}

} // namespace newsglass::viz
