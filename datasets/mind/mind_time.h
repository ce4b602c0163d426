#pragma once

#include "datasets/dataset.h"

namespace newsglass::mind {

/// Reads MIND's "11/9/2019 9:05:58 AM" or ISO 8601's "2019-11-09T09:05:58.25+01:00", converting a zone to UTC.
/// Slashes need AM or PM: without it, nothing says that the month comes first.
std::optional<Time> parseTime(std::string_view text);

} // namespace newsglass::mind
