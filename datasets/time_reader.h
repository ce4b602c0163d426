#pragma once

#include "datasets/log_reader.h"
#include "datasets/time_text.h"

namespace newsglass {

/// A time as it was written. With a date such as 03/04/2024 the two readings differ; with 25/04/2024 one is absent.
struct Stamp {
    std::optional<Time> dayFirst;
    std::optional<Time> monthFirst;
    bool zoned = false;            ///< The time stated its zone, and is now in UTC.
    std::chrono::minutes offset{}; ///< The offset of the zone that it stated.

    bool operator==(const Stamp&) const = default;
};

/// Reads a time in the spellings that docs/reference/data.md lists. Both readings are absent for anything else.
Stamp parseStamp(std::string_view text);

} // namespace newsglass
