#pragma once

#include "datasets/dataset.h"

#include <cstdint>

namespace newsglass {

inline constexpr std::uint64_t defaultDemoSeed = 1;

/// A fictional newspaper and its simulated readers; docs/reference/data.md says what is planted in it.
/// One seed gives one dataset on every machine.
Dataset makeDemo(std::uint64_t seed = defaultDemoSeed);

} // namespace newsglass
