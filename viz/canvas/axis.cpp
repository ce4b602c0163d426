#include "viz/canvas/axis.h"

#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

void Axis::include(double value) {
    if (std::isfinite(value)) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
}

void Axis::pad(double share) {
    const double margin = high - low > 1e-9 ? share * (high - low) : 1;
    low -= margin;
    high += margin;
}

double Axis::place(double value) const {
    return high > low && std::isfinite(value) ? from + (to - from) * (value - low) / (high - low) : from;
}

std::vector<Axis::Tick> Axis::ticks(double spacing, bool withSign) const {
    if (high <= low) {
        return {};
    }
    const double rough = (high - low) / std::max(std::abs(to - from) / spacing, 2.0);
    const double power = std::pow(10.0, std::floor(std::log10(rough)));
    const double digit = rough / power;
    const double step = power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10);
    const int decimals = std::max(0, static_cast<int>(std::ceil(-std::log10(step) - 1e-9)));
    std::vector<Tick> result;
    for (auto index = std::llround(std::ceil(low / step)); static_cast<double>(index) * step <= high; ++index) {
        const double value = static_cast<double>(index) * step;
        result.push_back({value, index == 0 ? "0"
                                 : withSign ? signedNumber(value, decimals)
                                            : number(value, decimals)});
    }
    return result;
}

} // namespace newsglass::viz
