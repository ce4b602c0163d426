#include "viz/lattice.h"

#include "viz/paint.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

double Plane::reach() const {
    float largest = 0;
    for (const float value : values) {
        largest = std::isfinite(value) ? std::max(largest, std::abs(value)) : largest;
    }
    return largest;
}

void Plane::appendNumbers(std::vector<Datum>& numbers, const QString& prefix) const {
    QStringList columns;
    for (const Lattice::Label& column : lattice->columns) {
        columns.append(prefix + column.whole);
    }
    for (std::size_t place = 0; const auto& [row, column] : lattice->cells) {
        numbers.push_back({lattice->rows[row].whole, columns[column], values[place++]});
    }
}

QString describeLabel(const Lattice::Label& label) {
    return label.note.isEmpty() ? label.whole : label.whole + " (" + label.note + ")";
}

void paintLabel(QPainter& painter, QRectF box, const Lattice::Label& label, const QFont& font) {
    if (label.mark) {
        label.mark->paint(painter, {box.left() + 5, box.center().y()}, 8);
        box.setLeft(box.left() + 15);
    }
    paintText(painter, box, label.text, font, theme().secondary, label.mark ? Qt::AlignLeft : Qt::AlignRight);
}

void paintThumbnail(QPainter& painter, const QRectF& box, const Plane& plane, const Scale& scale) {
    const Lattice& lattice = *plane.lattice;
    std::vector<Lattice::Cell> places = lattice.cells;
    int columns = 1;
    for (std::size_t cell = 0; cell < places.size(); ++cell) {
        if (lattice.form == Lattice::Form::Flow) {
            places[cell].column =
                cell > 0 && places[cell - 1].row == places[cell].row ? places[cell - 1].column + 1 : 0;
        }
        columns = std::max(columns, places[cell].column + 1);
    }
    const int rows = std::max(static_cast<int>(lattice.rows.size()), 1);
    const int across = std::clamp(static_cast<int>(box.width()), 1, columns);
    const int down = std::clamp(static_cast<int>(box.height()), 1, rows);
    std::vector<float> sizes(static_cast<std::size_t>(across) * down, -1);
    for (std::size_t cell = 0; const auto& [row, column] : places) {
        float& size = sizes[row * down / rows * across + column * across / columns];
        const float value = plane.values[cell++];
        size = std::isfinite(value) ? std::max(size, std::abs(value)) : size;
    }

    // On whole pixels, so that no seam shows between two cells.
    const auto edge = [](double start, double length, int step, int steps) {
        return std::round(start + length * step / steps);
    };
    const double gap = box.width() / across >= 9 && box.height() / down >= 9 ? 1 : 0;
    constexpr int shades = 128;
    std::vector<QColor> fills(shades + 1);
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing, false);
    for (int y = 0; y < down; ++y) {
        const double top = edge(box.top(), box.height() + gap, y, down);
        const double bottom = edge(box.top(), box.height() + gap, y + 1, down) - gap;
        for (int x = 0; x < across; ++x) {
            if (const float size = sizes[y * across + x]; size >= 0) {
                const int shade = qRound(scale.position(size) * shades);
                if (!fills[shade].isValid()) {
                    fills[shade] = scale.ramp().at(static_cast<double>(shade) / shades);
                }
                painter.fillRect(QRectF(QPointF(edge(box.left(), box.width() + gap, x, across), top),
                                        QPointF(edge(box.left(), box.width() + gap, x + 1, across) - gap, bottom)),
                                 fills[shade]);
            }
        }
    }
    painter.restore();
}

} // namespace newsglass::viz
