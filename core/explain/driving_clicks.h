#pragma once

#include "core/explain/effects.h"

namespace newsglass {

/// The clicks that moved a result the way it went from its baseline.
struct DrivingClicks {
    explicit DrivingClicks(const ClickEffects& effects);

    /// The share of all these clicks' effect that the first `count` of them make up.
    double shareOf(std::size_t count) const;
    /// The number of *driving clicks*: the fewest, up to three, that make up half of that effect.
    std::size_t driving() const;

    static constexpr std::size_t mostDriving = 3;

    bool up = true;
    std::vector<ClickEffect> clicks; ///< The strongest first.
};

} // namespace newsglass
