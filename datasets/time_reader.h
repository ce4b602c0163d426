#pragma once

#include "datasets/log_reader.h"

#include <memory>

namespace newsglass {

/// A time as it was written. With a date such as 03/04/2024 the two readings differ; with 25/04/2024 one is absent.
struct Stamp {
    std::optional<Time> dayFirst;
    std::optional<Time> monthFirst;
    bool zoned = false; ///< It stated its zone, and is now in UTC.
};

/// Reads the spellings that docs/data.md lists. Both readings are absent for anything else.
Stamp parseStamp(std::string_view text);

/// Where the clocks hang whose times state no zone.
class Zone {
public:
    /// Takes a name of the IANA database, an offset, or nothing for UTC. Throws UsageError.
    explicit Zone(const std::string& name);

    /// Of the hour that occurs twice in autumn, the second is meant.
    Time utc(Time local) const { return m_utc(local); }
    const std::string& name() const { return m_name; }

private:
    std::string m_name;
    std::function<Time(Time)> m_utc;
};

} // namespace newsglass
