#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/table.h"
#include "datasets/time_reader.h"

#include <set>

namespace newsglass {

/// Whether a time is blank: empty, a word such as "null", or the zeros that databases write for an unknown one.
bool isBlankTime(std::string_view text);
/// Whether a time is from 1980 to 2100, which leaves out the placeholders of 1970, 1900 and 9999.
bool isPlausible(const Stamp& stamp);
/// The text of a row's time, from a time and perhaps a date that stands apart.
std::string timeText(std::string time, const std::string& date);

/// The times of one column. Whether the day or the month comes first is settled by all of them together.
class TimeColumn {
public:
    /// Reads times as `options` say. `advice` ends the message for a value that is no time.
    explicit TimeColumn(const LogOptions& options, std::string advice = {})
        : m_zone(options.zone), m_order(options.dateOrder), m_stated(m_order), m_advice(std::move(advice)) {}

    /// Parses a time. Throws Error, at the table's present row, for what is no time or contradicts the earlier ones.
    Stamp read(const std::string& text, const Table& table);
    /// A stamp's time in UTC, once all have been read. Throws Error if they left the order of dates open.
    Time resolve(const Stamp& stamp) const;

    /// Gives the draft the log's zone, a note if times stated none, and the order of its dates. `typedZones` are those
    /// that the files' column types name.
    void describe(std::vector<std::string> typedZones, LogDraft& draft) const;

private:
    /// The offset that all the times state, such as "+02:00"; empty if they do not, or if it is UTC's.
    std::string statedOffset() const;

    Zone m_zone;
    std::optional<DateOrder> m_order;
    bool m_stated;
    std::string m_advice;
    std::string m_proof;     ///< Where the order of day and month showed.
    std::string m_ambiguity; ///< The cause to give, should that order never show.
    bool m_unzoned = false;
    std::set<std::chrono::minutes> m_offsets;
    std::string m_lastText; ///< The last text read, since an impression's rows repeat their time.
    Stamp m_lastStamp;
};

} // namespace newsglass
