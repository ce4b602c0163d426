#include "viz/charts/tensor_map.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

using Form = LabelledMatrix::Form;

void TensorMap::setData(Data data) {
    const bool relabelled = data.plane.matrix != data_.plane.matrix;
    data_ = std::move(data);
    if (relabelled) {
        picked_ = lit_ = {};

        widestRow_ = 0;
        for (const LabelledMatrix::Label& row : matrix().rows) {
            widestRow_ =
                std::max(widestRow_, std::ceil(textWidth(row.text, viz::font(Type::Caption))) + (row.mark ? 15 : 0));
        }
        columnWidths_.clear();
        for (const LabelledMatrix::Label& column : matrix().columns) {
            columnWidths_.push_back(std::ceil(textWidth(column.text, viz::font(Type::Caption))));
        }
    }
    anyNegative_ = std::ranges::any_of(data_.plane.values, [](float value) { return value < 0; });
    numberWidth_ = textWidth(format(anyNegative_ ? -data_.scale.maximum : data_.scale.maximum), viz::font(Type::Tick));
    rearrange();
}

TensorMap::Columns TensorMap::columnsIn(double width) const {
    const bool list = matrix().form == Form::List;
    const double left = std::round(std::min(widestRow_, list ? 0.5 * width : std::min(0.28 * width, 340.0))) + 8;
    const auto count = static_cast<double>(std::max<std::size_t>(columnWidths_.size(), 1));
    const double pitch = std::min((width - left) / count, list ? 900.0 : 150.0);
    const double widest = columnWidths_.empty() ? 0 : std::ranges::max(columnWidths_);
    // Numbered channels are thinned out instead, and a headline is broken into lines.
    if (matrix().form != Form::Matrix || widest <= 24 || widest * 0.92 + 2 <= pitch || pitch >= 76) {
        return {left, pitch};
    }
    return {left, std::min(pitch, (width - left - 24) / count), true};
}

LabelledMatrix::Cell TensorMap::cellOf(int spot) const {
    const auto cells = static_cast<int>(matrix().cells.size());
    return spot < cells ? matrix().cells.at(spot) : LabelledMatrix::Cell{spot - cells, -1};
}

void TensorMap::setPicked(LabelledMatrix::Lines lines) {
    if (lines != picked_) {
        picked_ = std::move(lines);
        // What is picked here must not slide from under the pointer.
        if (!picked_.rows.empty() && !underMouse() && !hasFocus()) {
            reveal(static_cast<int>(matrix().cells.size()) + picked_.rows.front());
        }
        update();
    }
}

void TensorMap::setLitLines(LabelledMatrix::Lines lines) {
    if (lines != lit_) {
        repaintLines(std::exchange(lit_, std::move(lines)));
        repaintLines(lit_);
    }
}

void TensorMap::repaintLines(const LabelledMatrix::Lines& lines) {
    if (!isVisible() || spotCount() == 0) {
        return;
    }
    for (const QRectF& box : boxesOf(lines)) {
        if (const QRect part = grown(box.translated(-toContent({})), 3).toAlignedRect(); part.intersects(rect())) {
            update(part);
        }
    }
}

QString TensorMap::describe(int spot) const {
    const auto [row, column] = cellOf(spot);
    if (column < 0) {
        return describeLabel(matrix().rows.at(row));
    }
    const double value = data_.plane.values[spot];
    const QString digits = data_.withPlus ? signedNumber(value, 4) : number(value, 4);
    return QString("%1: %2\n%3: %4\n%5: %6")
        .arg(matrix().rowRole, describeLabel(matrix().rows[row]), matrix().columnRole,
             describeLabel(matrix().columns[column]), data_.quantity,
             std::isfinite(value) ? digits : tr("not a finite number"));
}

std::vector<Datum> TensorMap::numbers() const {
    std::vector<Datum> all;
    data_.plane.appendNumbers(all);
    return all;
}

QString TensorMap::format(double value) const {
    const QString text = data_.scale.format(value);
    return data_.withPlus && value > 0 && text != data_.scale.format(0) ? '+' + text : text;
}

Canvas::Arrangement TensorMap::arrange(QSizeF room) {
    if (matrix().cells.empty()) {
        return {};
    }
    if (matrix().form != Form::Flow) {
        return arrangeGrid(room);
    }
    // Lines that are tall enough hold each word's number too.
    Arrangement tall = arrangeFlow(room, 32);
    return tall.height <= room.height() ? tall : arrangeFlow(room, 19);
}

Canvas::Arrangement TensorMap::arrangeGrid(QSizeF room) {
    const auto [left, pitch, slanted] = columnsIn(room.width());
    const auto rows = static_cast<double>(matrix().rows.size());
    const Form form = matrix().form;
    const double tallest = form == Form::Profile ? 480 : form == Form::List ? 34 : 76;
    const double step = std::clamp(std::floor((room.height() - 6) / rows), form == Form::List ? 17.0 : 13.0, tallest);
    const double gap = pitch >= 24 && step >= 20 ? 2 : pitch >= 5 ? 1 : 0;
    cellWidth_ = std::floor(pitch) - gap;
    const auto edge = [&, left = left, pitch = pitch](int column) {
        return pitch >= 2 ? std::round(left + column * pitch) : left + column * pitch;
    };
    Arrangement result{.height = 6 + rows * step};
    result.spots.reserve(matrix().cells.size() + matrix().rows.size());
    for (const auto& [row, column] : matrix().cells) {
        result.spots.emplace_back(edge(column), 3 + row * step, edge(column + 1) - edge(column) - gap,
                                  step - std::max(gap, 1.0));
    }
    for (int row = 0; row < rows; ++row) {
        result.spots.emplace_back(0, 3 + row * step, left - 6, step - std::max(gap, 1.0));
    }
    return result;
}

Canvas::Arrangement TensorMap::arrangeFlow(QSizeF room, double lineHeight) const {
    const double left = columnsIn(room.width()).left;
    const double least = lineHeight > 24 ? numberWidth_ : 4;
    Arrangement result;
    std::vector<QRectF> labels(matrix().rows.size());
    QPointF next(left, -lineHeight - 2);
    for (const auto& [row, column] : matrix().cells) {
        const double width = std::min(std::ceil(std::max(columnWidths_[column], least)) + 8, room.width() - left);
        if (labels[row].isNull()) {
            next = {left, next.y() + lineHeight + 5};
            labels[row] = {0, next.y(), left - 6, lineHeight - 2};
        } else if (next.x() + width > room.width()) {
            next = {left, next.y() + lineHeight};
        }
        result.spots.emplace_back(next, QSizeF(width, lineHeight - 2));
        next.rx() += width + 2;
    }
    result.spots.insert(result.spots.end(), labels.begin(), labels.end());
    result.height = next.y() + lineHeight + 2;
    return result;
}

} // namespace newsglass::viz
