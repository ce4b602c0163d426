#pragma once

#include "datasets/dataset.h"

#include <string>

namespace newsglass {

/// "2019-11-14 07:01:48".
std::string isoTime(Time time);
/// "2019-11-14 07:01:48.250000", without a fraction that is zero.
std::string preciseTime(Time time);

} // namespace newsglass
