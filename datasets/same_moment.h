#pragma once

#include "datasets/dataset.h"

namespace newsglass {

/// Whether two exports may mean one moment by these times, as when one of them cuts or rounds it to the second.
inline bool isSameMoment(Time one, Time other) {
    const auto isWhole = [](Time time) { return time == std::chrono::floor<std::chrono::seconds>(time); };
    return one == other || (isWhole(one) != isWhole(other) && std::chrono::abs(one - other) < std::chrono::seconds(1));
}

} // namespace newsglass
