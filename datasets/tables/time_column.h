#pragma once

#include "datasets/tables/table.h"
#include "datasets/time_reader.h"

namespace newsglass {

/// The times of one column. Whether the day or the month comes first is settled by all of them together.
class TimeColumn {
public:
    /// `advice` ends the message for a value that is no time.
    explicit TimeColumn(const LogOptions& options, std::string advice = {})
        : m_zone(options.zone), m_order(options.dateOrder), m_stated(m_order), m_advice(std::move(advice)) {}

    /// Throws Error, at the table's present row, for what is no time or contradicts the earlier ones.
    Stamp read(const std::string& text, const Table& table);
    /// Call it once all have been read. Throws Error if they left the order open.
    Time resolve(const Stamp& stamp) const;

    /// A sentence on the zone, if any time stated none.
    std::optional<std::string> zoneNote() const;

private:
    Zone m_zone;
    std::optional<DateOrder> m_order;
    bool m_stated;
    std::string m_advice;
    std::string m_proof;     ///< Where the order showed.
    std::string m_ambiguity; ///< The message, should it never show.
    bool m_unzoned = false;
};

} // namespace newsglass
