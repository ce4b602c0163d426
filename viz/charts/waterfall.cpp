#include "viz/charts/waterfall.h"

#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass::viz {
namespace {

using Kind = Waterfall::Row::Kind;

constexpr double leastPitch = 19;
constexpr double widestPitch = 30;
constexpr double axisHeight = 32;
constexpr double asideGap = 5;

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

void Waterfall::setPicked(const QString& key) {
    if (key != picked_) {
        picked_ = key;
        rearrange();
        if (const auto row = std::ranges::find(rows_, key, &Row::key); !key.isEmpty() && row != rows_.end()) {
            reveal(static_cast<int>(row - rows_.begin()));
        }
    }
}

QString Waterfall::format(double value) const {
    return signedNumber(value, decimals_);
}

int Waterfall::roomiestHeight() const {
    const auto rows = static_cast<double>(2 + data_.leading.size() + data_.steps.size() + data_.asides.size());
    return static_cast<int>(rows * widestPitch + asideGap + axisHeight);
}

QString Waterfall::errorText(const Row& row) const {
    return row.error >= 0.5 * std::pow(10.0, -decimals_) ? "±" + number(row.error, decimals_) : QString();
}

QString Waterfall::describe(int spot) const {
    const Row& row = rows_.at(spot);
    QStringList lines{row.tooltip.isEmpty() ? (row.label + '\n' + row.detail).trimmed() : row.tooltip};
    if (row.kind != Kind::Sample) {
        const QString value = signedNumber(row.value, decimals_ + 1);
        lines << (row.error > 0 ? tr("%1, standard error %2").arg(value, number(row.error, decimals_ + 1)) : value);
    }
    for (std::size_t column = 0; column < row.beside.size(); ++column) {
        if (row.beside[column]) {
            lines << data_.columns[column].name + ' ' + signedNumber(*row.beside[column], decimals_ + 1);
        }
    }
    return lines.join('\n');
}

void Waterfall::chooseRows(std::size_t places) {
    const auto& steps = data_.steps;
    std::vector<std::size_t> bySize(steps.size());
    std::iota(bySize.begin(), bySize.end(), 0);
    std::ranges::sort(bySize, {}, [&](std::size_t step) {
        return std::tuple(picked_.isEmpty() || steps[step].key != picked_, -std::abs(steps[step].value), step);
    });
    const std::size_t kept = steps.size() > places ? places - 1 : steps.size();
    std::sort(bySize.begin(), bySize.begin() + static_cast<std::ptrdiff_t>(kept));

    rows_.assign(data_.start.label.isEmpty() ? 0 : 1, data_.start);
    Row group{.kind = Kind::Group};
    group.beside.resize(data_.columns.size());
    for (std::size_t place = 0; place < steps.size(); ++place) {
        const Row& step = steps[bySize[place]];
        if (place < kept) {
            rows_.push_back(step);
            continue;
        }
        group.value += step.value;
        for (std::size_t column = 0; column < step.beside.size(); ++column) {
            if (step.beside[column]) {
                group.beside[column] = group.beside[column].value_or(0) + *step.beside[column];
            }
        }
    }
    if (kept < steps.size()) {
        group.label = data_.groupLabel.arg(steps.size() - kept);
        // Where its members would stand: between the steps up and the steps down.
        rows_.insert(std::find_if(rows_.begin() + 1, rows_.end(), [](const Row& row) { return row.value < 0; }), group);
    }
    rows_.insert(rows_.begin() + (data_.start.label.isEmpty() ? 0 : 1), data_.leading.begin(), data_.leading.end());
    rows_.push_back(data_.end);
    rows_.insert(rows_.end(), data_.asides.begin(), data_.asides.end());
}

void Waterfall::fitAxis(double width, double bottom) {
    origins_.clear();
    Axis axis{.margin = 0.004, .apart = 56, .withSign = true, .title = data_.axisTitle};
    double reached = data_.start.value;
    double widestLabel = 0;
    double widestNumber = 0;
    for (const Row& row : rows_) {
        const bool chained = data_.addsUp && (row.kind == Kind::Step || row.kind == Kind::Group);
        origins_.push_back(chained ? std::exchange(reached, reached + row.value) : 0);
        axis.include(origins_.back() + row.value + row.error);
        axis.include(origins_.back() + row.value - row.error);
        for (const double value : row.sample) {
            axis.include(value);
        }
        widestLabel = std::max(widestLabel, textWidth(row.label, viz::font(Type::Row, QFont::DemiBold)) + 24);
        widestNumber = std::max(widestNumber, textWidth(format(row.value), viz::font(Type::Row, QFont::DemiBold)) +
                                                  textWidth(errorText(row), viz::font(Type::Tick)));
    }
    columnsLeft_ = width - static_cast<double>(data_.columns.size()) * columnWidth;
    if (data_.stacked) {
        addRowFrame({0, 0, width, bottom},
                    {.low = axis.low, .high = axis.high, .numbers = Axis::Numbers::None, .gridded = false});
        return;
    }
    labelWidth_ = std::round(std::min(std::max(widestLabel, 200.0), columnsLeft_ * 0.46));
    // A number that finds no room at the left of its bar goes to the right, where there always is some.
    addRowFrame({labelWidth_ + 10, 0, std::max(columnsLeft_ - widestNumber - labelWidth_ - 30, 20.0), bottom}, axis);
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
        if (row.error > 0) {
            all.push_back({row.label, tr("Standard error"), row.error});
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
        std::ranges::for_each(data_.steps, [&](const Row& step) { add(step, tr("Effect")); });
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
    const double fixedRows = 2.0 + static_cast<double>(data_.leading.size() + data_.asides.size());
    const auto places = static_cast<std::size_t>(std::max(std::floor(forRows / leastPitch) - fixedRows, 3.0));
    chooseRows(expanded_ ? data_.steps.size() : places);
    if (const bool crowded = data_.steps.size() > places; crowded != std::exchange(crowded_, crowded)) {
        emit crowdedChanged(crowded);
    }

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
