#include "viz/charts/waterfall.h"

#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

using Kind = Waterfall::Row::Kind;

constexpr double leastPitch = 19;
constexpr double widestPitch = 30;
constexpr double axisHeight = 32;
constexpr double asideGap = 5;
constexpr double notesWidth = 78;

} // namespace

void Waterfall::setData(Data data) {
    data_ = std::move(data);
    largest_.assign(data_.columns.size(), 0);
    double largest = 0;
    for (const auto* steps : {&data_.leading, &data_.steps}) {
        for (const Row& step : *steps) {
            largest = std::max(largest, std::abs(step.value));
            for (std::size_t column = 0; column < step.beside.size(); ++column) {
                largest_.at(column) = std::max(largest_[column], std::abs(step.beside[column].value_or(0)));
            }
        }
    }
    decimals_ = largest >= 0.2 || largest == 0 ? 2 : largest >= 0.02 ? 3 : 4;
    rearrange();
}

void Waterfall::setExpanded(bool expanded) {
    expanded_ = expanded;
    reveal(-1);
    rearrange();
}

void Waterfall::setOpened(const QString& key) {
    opened_ = key;
    rearrange();
}

void Waterfall::setPicked(const QString& key) {
    if (key == std::exchange(picked_, key)) {
        return;
    }
    for (const Row& step : data_.steps) {
        if (std::ranges::count(step.parts, key, &Row::key) > 0) {
            opened_ = step.key;
        }
    }
    rearrange();
    if (const auto row = std::ranges::find(rows_, key, &Row::key); !key.isEmpty() && row != rows_.end()) {
        reveal(static_cast<int>(row - rows_.begin()));
    }
}

QString Waterfall::format(double value) const {
    return signedNumber(value, decimals_);
}

int Waterfall::roomiestHeight() const {
    std::size_t rows = 2 + data_.leading.size() + data_.asides.size();
    for (const Row& step : data_.steps) {
        rows += 1 + step.parts.size();
    }
    return static_cast<int>(static_cast<double>(rows) * widestPitch + asideGap + axisHeight);
}

QString Waterfall::describe(int spot) const {
    const Row& row = rows_.at(spot);
    QStringList lines{row.tooltip.isEmpty() ? (row.label + '\n' + row.detail).trimmed() : row.tooltip};
    if (row.kind != Kind::Sample) {
        lines << signedNumber(row.value, decimals_ + 1);
    }
    if (!row.note.isEmpty()) {
        lines << data_.noteTitle + ": " + row.note;
    }
    for (std::size_t column = 0; column < row.beside.size(); ++column) {
        if (row.beside[column]) {
            lines << data_.columns[column].name + ' ' + signedNumber(*row.beside[column], decimals_ + 1);
        }
    }
    return lines.join('\n');
}

void Waterfall::chooseRows() {
    rows_.assign(data_.start.label.isEmpty() ? 0 : 1, data_.start);
    rows_.insert(rows_.end(), data_.leading.begin(), data_.leading.end());
    for (const Row& step : data_.steps) {
        rows_.push_back(step);
        if (isOpen(step)) {
            rows_.insert(rows_.end(), step.parts.begin(), step.parts.end());
        }
    }
    rows_.push_back(data_.end);
    rows_.insert(rows_.end(), data_.asides.begin(), data_.asides.end());
}

void Waterfall::fitAxis(double width, double bottom) {
    origins_.clear();
    Axis axis{.margin = 0.004, .apart = 56, .withSign = true, .title = data_.axisTitle};
    double reached = data_.start.value;
    double withinStep = 0;
    double widestLabel = 0;
    double widestNumber = 0;
    for (const Row& row : rows_) {
        if (row.kind == Kind::Part) {
            origins_.push_back(std::exchange(withinStep, withinStep + row.value));
        } else {
            origins_.push_back(withinStep = row.kind == Kind::Step ? std::exchange(reached, reached + row.value) : 0);
        }
        axis.include(origins_.back() + row.value);
        // A few far values must not squeeze the bars.
        std::vector<double> sample = row.sample;
        std::ranges::sort(sample);
        for (std::size_t place = sample.size() / 10; place < sample.size() - sample.size() / 10; ++place) {
            axis.include(sample[place]);
        }
        const QFont bold = viz::font(Type::Row, QFont::DemiBold);
        widestLabel = std::max(widestLabel, textWidth(row.label + "  " + row.detail, bold) + 38);
        widestNumber = std::max(widestNumber, textWidth(format(row.value), bold));
    }
    noteWidth_ = data_.noteTitle.isEmpty() ? 0 : notesWidth;
    columnsLeft_ = width - static_cast<double>(data_.columns.size()) * columnWidth;
    if (data_.stacked) {
        addRowFrame({0, 0, width, bottom},
                    {.low = axis.low, .high = axis.high, .numbers = Axis::Numbers::None, .gridded = false});
        return;
    }
    labelWidth_ = std::round(std::min(std::max(widestLabel, 200.0), (columnsLeft_ - noteWidth_) * 0.56));
    // A number that finds no room at the left of its bar goes to the right, where there always is some.
    addRowFrame(
        {labelWidth_ + 10, 0, std::max(columnsLeft_ - noteWidth_ - widestNumber - labelWidth_ - 30, 20.0), bottom},
        axis);
}

void Waterfall::addSample(const Row& row, double middle) {
    QPolygonF dots;
    for (const double value : row.sample) {
        // Staggered, so that near values do not hide each other.
        dots << QPointF(value, middle + 4 * (static_cast<double>(dots.size() % 3) - 1));
    }
    addDots(dots, {circle(2.6), withAlpha(theme().muted, 0.55)});
    if (row.kind == Kind::Generated) {
        addDots({{row.value, middle}}, {circle(4), theme().card, QPen(theme().ink, 1.5)});
    }
}

std::vector<Datum> Waterfall::numbers() const {
    std::vector<Datum> all;
    const auto add = [&](const Row& row, const QString& quantity) {
        if (row.kind != Kind::Sample && !row.label.isEmpty()) {
            all.push_back({row.label, quantity, row.value});
        }
        for (const Datum& noted : row.noted) {
            all.push_back({row.label, noted.column, noted.value});
        }
        for (const double value : row.sample) {
            all.push_back({row.label, quantity, value});
        }
        for (std::size_t column = 0; column < row.beside.size(); ++column) {
            if (row.beside[column]) {
                all.push_back({row.label, data_.columns[column].name, *row.beside[column]});
            }
        }
    };
    if (!data_.end.label.isEmpty()) {
        add(data_.start, data_.axisTitle);
        std::ranges::for_each(data_.leading, [&](const Row& step) { add(step, tr("Effect")); });
        for (const Row& step : data_.steps) {
            add(step, tr("Effect"));
            std::ranges::for_each(step.parts, [&](const Row& part) { add(part, tr("Effect")); });
        }
        add(data_.end, data_.axisTitle);
        std::ranges::for_each(data_.asides, [&](const Row& aside) { add(aside, data_.axisTitle); });
    }
    return all;
}

Canvas::Arrangement Waterfall::plot(QSizeF room) {
    if (data_.end.label.isEmpty()) {
        rows_.clear();
        return {};
    }
    const double forRows = room.height() - axisHeight - asideGap;
    chooseRows();
    const auto count = static_cast<double>(rows_.size());
    const double pitch = data_.stacked ? std::clamp(std::floor(room.height() / count), 32.0, 42.0)
                                       : std::clamp(forRows / count, leastPitch, widestPitch);
    Arrangement result;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const bool aside = index + data_.asides.size() >= rows_.size();
        const double top = std::floor(static_cast<double>(index) * pitch);
        result.spots.emplace_back(-6, top + (aside ? asideGap : 0), (aside ? columnsLeft_ : room.width()) + 8,
                                  std::floor(static_cast<double>(index + 1) * pitch) - top);
    }
    fitAxis(room.width(), result.spots.back().bottom());
    for (std::size_t index = rows_.size() - data_.asides.size(); index < rows_.size(); ++index) {
        addSample(rows_[index], result.spots[index].center().y());
    }
    result.height = result.spots.back().bottom() + (data_.stacked ? 0 : axisHeight);
    return result;
}

} // namespace newsglass::viz
