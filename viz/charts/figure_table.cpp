#include "viz/charts/figure_table.h"

#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

using Style = FigureTable::Column::Style;

constexpr double leastBar = 70;
constexpr double headingHeight = 28;

QString nameOf(const FigureTable::Row& row) {
    return row.detail.isEmpty() ? row.label : row.label + " (" + row.detail + ')';
}

} // namespace

void FigureTable::setData(Data data) {
    data_ = std::move(data);
    rearrange();
}

void FigureTable::setPickedRow(int row) {
    picked_ = row;
    update();
}

QString FigureTable::describe(int spot) const {
    const QPoint place = cellOf(spot);
    const Row& row = data_.rows.at(place.y());
    QStringList lines{nameOf(row)};
    for (int column = 0; column < std::ssize(row.cells); ++column) {
        if (const Cell& cell = row.cells[column]; !cell.text.isEmpty() && (place.x() < 0 || place.x() == column)) {
            lines.append(data_.columns[column].title + ": " + cell.text +
                         (cell.outOf ? tr(" of %1").arg(grouped(*cell.outOf)) : QString()) +
                         (cell.interval ? tr(" (95%: %1)").arg(cell.intervalText) : QString()));
        }
    }
    return lines.join('\n');
}

std::vector<Datum> FigureTable::numbers() const {
    std::vector<Datum> all;
    QString heading;
    for (const Row& row : data_.rows) {
        if (row.cells.empty()) {
            heading = row.label + ": ";
        }
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell& cell = row.cells[column];
            const QString name = heading + nameOf(row);
            const QString& title = data_.columns[column].title;
            if (!cell.text.isEmpty()) {
                all.push_back({name, title, cell.value});
            }
            if (cell.outOf) {
                all.push_back({name, title + tr(", out of"), static_cast<double>(*cell.outOf)});
            }
            if (cell.interval) {
                all.push_back({name, title + tr(", 95% low"), cell.interval->first});
                all.push_back({name, title + tr(", 95% high"), cell.interval->second});
            }
        }
    }
    return all;
}

void FigureTable::measure() {
    const QFont bold = viz::font(Type::Row, QFont::DemiBold);
    const QFont small = viz::font(Type::Caption, QFont::Medium);
    lanes_.clear();
    for (const Column& column : data_.columns) {
        lanes_.push_back({.axis = {column.origin, column.origin}});
    }
    labelWidth_ = 60;
    Axis common;
    std::vector<Axis> ends(lanes_.size(), {INFINITY, -INFINITY});
    for (const Row& row : data_.rows) {
        if (!row.cells.empty()) {
            labelWidth_ = std::max(labelWidth_, textWidth(row.label, bold) + textWidth(row.detail, small) + 10 +
                                                    (row.mark     ? 17
                                                     : row.stroke ? 28
                                                                  : 0));
        }
        for (std::size_t column = 0; column < row.cells.size(); ++column) {
            const Cell& cell = row.cells[column];
            Lane& lane = lanes_.at(column);
            lane.textWidth = std::max(lane.textWidth, textWidth(cell.text, bold) + 1);
            if (!cell.text.isEmpty() && data_.columns[column].style == Style::Bar) {
                lane.axis.include(cell.value);
                common.include(cell.value);
            }
            if (cell.interval) {
                ends[column].include(cell.interval->first);
                ends[column].include(cell.interval->second);
                lane.intervalWidth = std::max(lane.intervalWidth, textWidth(cell.intervalText, small) + 8);
            }
        }
    }
    for (std::size_t column = 0; Lane & lane : lanes_) {
        lane.axis = data_.oneAxis ? common : lane.axis;
        // The interval of a few readers would squeeze every other bar, so it is cut off.
        const double reach = std::max(lane.axis.high - lane.axis.low, 0.05);
        lane.axis.low = std::clamp(ends[column].low, lane.axis.low - reach, lane.axis.low);
        lane.axis.high = std::clamp(ends[column++].high, lane.axis.high, lane.axis.high + reach);
    }
}

void FigureTable::shareOut(double width) {
    const double wholeLabel = labelWidth_;
    const bool shaded = isShaded();
    labelWidth_ = std::min(labelWidth_, std::round(width * (shaded ? 0.25 : 0.42)));
    const bool spelt = data_.spelt && width >= 680;
    double left = width - labelWidth_;
    int stretching = 0;
    for (const bool spare : {false, true}) {
        for (std::size_t column = 0; column < lanes_.size(); ++column) {
            const Style style = data_.columns[column].style;
            const double title = textWidth(data_.columns[column].title, viz::font(Type::Caption, QFont::Medium)) + 1;
            const Lane& lane = lanes_[column];
            const double figure = lane.textWidth + (spelt ? lane.intervalWidth + gap : 0);
            const double least =
                shaded ? 1 : gap + (style == Style::Bar ? lane.textWidth + leastBar : std::max(figure, title));
            if (data_.columns[column].spare == spare && (!spare || least + 20 + (spelt ? 2 * figure : 0) <= left)) {
                lanes_[column].width = least;
                left -= least;
                stretching += style == Style::Number ? 0 : 1;
            }
        }
    }
    const double forLabel = stretching == 0 ? left : shaded ? 0 : std::clamp(left - 60, 0.0, wholeLabel - labelWidth_);
    labelWidth_ += forLabel;
    double next = labelWidth_;
    for (std::size_t column = 0; column < lanes_.size(); ++column) {
        Lane& lane = lanes_[column];
        if (lane.width > 0 && data_.columns[column].style != Style::Number) {
            lane.width += std::floor((left - forLabel) / stretching);
        }
        lane.left = std::exchange(next, next + lane.width);
        if ((data_.columns[column].style != Style::Number || !spelt) &&
            lane.width - gap - lane.textWidth - lane.intervalWidth < leastBar + 20) {
            lane.intervalWidth = 0;
        }
    }
}

void FigureTable::addFrames(double bottom) {
    for (std::size_t column = 0, frames = 0; column < lanes_.size(); ++column) {
        if (Lane& lane = lanes_[column]; lane.width > 0 && data_.columns[column].style == Style::Bar) {
            const double width = lane.width - gap - lane.textWidth - lane.intervalWidth - 8;
            lane.axis.numbers = Axis::Numbers::Above;
            lane.axis.apart = width < 200 ? 30 : 48;
            lane.axis.gridded = false;
            lane.axis.percent = data_.columns[column].shares;
            lane.frame = frames++;
            addRowFrame({lane.left + gap, headerHeight_ - 3, width, bottom}, lane.axis);
        }
    }
}

Canvas::Arrangement FigureTable::plot(QSizeF room) {
    measure();
    shareOut(room.width());
    headerHeight_ = std::ranges::count(data_.columns, Style::Number, &Column::style) == std::ssize(lanes_) ? 20 : 34;
    const auto rows = static_cast<double>(std::max<std::size_t>(data_.rows.size(), 1));
    const double leastPitch = rows <= 6 ? 19 : 22; // A short table is better dense than scrolled.
    const double pitch =
        std::clamp(std::floor((room.height() - headerHeight_) / rows), leastPitch, isShaded() ? 64.0 : 36.0);
    Arrangement result{.height = headerHeight_};
    rowBoxes_.clear();
    for (const Row& row : data_.rows) {
        const double height = row.cells.empty() ? headingHeight : pitch;
        rowBoxes_.emplace_back(-6, result.height, room.width() + 8, height);
        result.spots.emplace_back(-6, result.height, row.cells.empty() ? 0 : labelWidth_ + 6, height);
        for (std::size_t column = 0; column < lanes_.size(); ++column) {
            const bool filled = column < row.cells.size() && !row.cells[column].text.isEmpty();
            result.spots.emplace_back(lanes_[column].left, result.height, filled ? lanes_[column].width : 0, height);
        }
        result.height += height;
    }
    addFrames(result.height);
    return result;
}

} // namespace newsglass::viz
