#pragma once

#include "datasets/dataset.h"

#include <memory>
#include <string>

namespace newsglass {

/// "2019-11-14 07:01:48", of a time in UTC or of one from `Zone::local`.
std::string isoTime(Time time);
/// "2019-11-14 07:01:48.250000", without a fraction that is zero.
std::string preciseTime(Time time);

/// A log's time zone: that of its timestamps which state none, and the one in which its times are shown.
class Zone {
public:
    /// Takes a name of the IANA database, an offset, or nothing for UTC. Throws UsageError.
    explicit Zone(const std::string& name);

    /// Of the hour that occurs twice in autumn, the second is meant.
    Time utc(Time local) const;
    /// What the zone's clocks show at that moment.
    Time local(Time utc) const;

    /// "Europe/Copenhagen", "+02:00" or "UTC".
    const std::string& name() const { return m_name; }
    /// "CEST" or "GMT-5", for where the name would not fit.
    std::string shortName(Time utc) const;

    /// "2019-11-14".
    std::string day(Time utc) const;
    /// "2019-11-14 07:01:48 Europe/Copenhagen".
    std::string text(Time utc) const;

private:
    struct Rules;

    std::string m_name;
    std::shared_ptr<const Rules> m_rules;
};

} // namespace newsglass
