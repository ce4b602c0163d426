#pragma once

#include <algorithm>
#include <cmath>
#include <string>

namespace newsglass {

/// A share as a whole percentage. Neither a few nor nearly all are rounded to none or all.
inline std::string percent(double share) {
    constexpr double rounding = 1e-9;
    return share < rounding       ? "0%"
           : share < 0.005        ? "under 1%"
           : share > 1 - rounding ? "100%"
                                  : std::to_string(std::min(99L, std::lround(100 * share))) + "%";
}

} // namespace newsglass
