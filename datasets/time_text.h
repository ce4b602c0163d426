#pragma once

#include "datasets/dataset.h"

#include <memory>
#include <string>

namespace newsglass {

/// Formats a time in UTC, or one from `Zone::local`, as "2019-11-14 07:01:48".
std::string isoTime(Time time);
/// Formats a time as "2019-11-14 07:01:48.250000", without a fraction that is zero.
std::string preciseTime(Time time);

/// A log's time zone: that of its timestamps which state none, and the one in which its times are shown.
class Zone {
public:
    /// Takes a name of the IANA database, an offset, or nothing for UTC. Throws UsageError.
    explicit Zone(const std::string& name);

    /// Converts a local time to UTC. Of the hour that occurs twice in autumn, the second is meant.
    Time utc(Time local) const;
    /// What the zone's clocks show at that moment.
    Time local(Time utc) const;

    /// The zone's name: "Europe/Copenhagen", "+02:00" or "UTC".
    const std::string& name() const { return m_name; }
    /// The zone's abbreviation, such as "CEST" or "GMT-5", for where the name would not fit.
    std::string shortName(Time utc) const;

    /// A moment's local date, such as "2019-11-14".
    std::string day(Time utc) const;
    /// A moment's local time with the zone, such as "2019-11-14 07:01:48 Europe/Copenhagen".
    std::string text(Time utc) const;

private:
    struct Rules;

    std::string m_name;
    std::shared_ptr<const Rules> m_rules;
};

} // namespace newsglass
