#pragma once

#include "datasets/dataset.h"

#include <string>

namespace newsglass {

/// "2019-11-14 07:01:48".
std::string isoTime(Time time);

} // namespace newsglass
