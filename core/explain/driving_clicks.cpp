#include "core/explain/driving_clicks.h"

#include <algorithm>
#include <functional>
#include <numeric>

namespace newsglass {

DrivingClicks::DrivingClicks(const ClickEffects& effects)
    : up(effects.advantage >= effects.baseline), clicks(effects.clicks) {
    const double rounding = std::min(1e-6, 1e-3 * std::abs(effects.advantage - effects.baseline));
    const auto strength = [this](const ClickEffect& click) { return up ? click.effect : -click.effect; };
    std::erase_if(clicks, [&](const ClickEffect& click) { return strength(click) <= rounding; });
    std::ranges::stable_sort(clicks, std::greater(), strength);
}

double DrivingClicks::shareOf(std::size_t count) const {
    const auto sumOf = [](std::span<const ClickEffect> some) {
        return std::transform_reduce(some.begin(), some.end(), 0.0, std::plus(), std::mem_fn(&ClickEffect::effect));
    };
    return sumOf(std::span(clicks).first(count)) / sumOf(clicks);
}

std::size_t DrivingClicks::driving() const {
    std::size_t count = 0;
    while (count < std::min(clicks.size(), mostDriving) && shareOf(count) < 0.5) {
        ++count;
    }
    return count;
}

} // namespace newsglass
