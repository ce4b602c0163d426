#include "viz/canvas/spacing.h"

#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

SpacedAxis::SpacedAxis(Spacing spacing, const std::vector<double>& values) : spacing_(spacing) {
    axis_.high = warp(1);
    if (spacing == Spacing::Count) {
        std::ranges::for_each(values, [this](double value) { axis_.include(value); });
    } else if (spacing == Spacing::Logarithmic && !values.empty()) {
        const auto [least, most] = std::ranges::minmax(values);
        axis_.low = std::floor(warp(least));
        axis_.high = std::max(std::ceil(warp(most)), axis_.low + 1);
    }
}

void SpacedAxis::layAlong(double from, double to) {
    axis_.from = from;
    axis_.to = to;
}

double SpacedAxis::warp(double value) const {
    if (spacing_ == Spacing::Share) {
        return std::asin(std::sqrt(std::clamp(value, 0.0, 1.0)));
    }
    return spacing_ == Spacing::Logarithmic ? std::log10(std::max(value, 1e-12)) : value;
}

std::vector<Axis::Tick> SpacedAxis::ticks(double apart) const {
    std::vector<Axis::Tick> ticks;
    if (spacing_ == Spacing::Share) {
        for (const double value : {0.0, 1.0, 0.5, 0.05, 0.9, 0.99, 0.25, 0.75}) {
            if (std::ranges::none_of(
                    ticks, [&](const auto& tick) { return std::abs(place(tick.value) - place(value)) < apart; })) {
                ticks.push_back({value, shortNumber(value)});
            }
        }
        return ticks;
    }
    for (const Axis::Tick& tick : axis_.ticks(apart, false)) {
        if (const double whole = std::round(tick.value); std::abs(tick.value - whole) < 1e-6) {
            const double value = spacing_ == Spacing::Count ? whole : std::pow(10.0, whole);
            const bool tiny = spacing_ == Spacing::Logarithmic && whole < -3;
            ticks.push_back({value, tiny ? "1e" + number(whole, 0) : shortNumber(value)});
        }
    }
    return ticks;
}

} // namespace newsglass::viz
