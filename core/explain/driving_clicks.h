#pragma once

#include "core/explain/effects.h"

namespace newsglass {

/// The clicks that moved a result the way it went from its baseline.
struct DrivingClicks {
    explicit DrivingClicks(const ClickEffects& effects);

    /// Their part of the whole push, for the first `count` of them.
    double shareOf(std::size_t count) const;
    /// How many are the *driving clicks*: the fewest, up to three, that make up half of it.
    std::size_t driving() const;

    static constexpr std::size_t mostDriving = 3;

    bool up = true;
    std::vector<ClickEffect> clicks; ///< The strongest first.
};

} // namespace newsglass
