#include "datasets/tables/time_column.h"

#include "datasets/plain_text.h"

namespace newsglass {

Stamp TimeColumn::read(const std::string& text, const Table& table) {
    const Stamp stamp = parseStamp(text);
    if (!stamp.dayFirst && !stamp.monthFirst) {
        table.fail(text.empty() ? "the time is empty"
                                : excerpt(text) + " is not a valid time, such as 2024-04-03 09:05:58+02:00" + m_advice);
    }
    m_unzoned |= !stamp.zoned;
    if (!stamp.dayFirst || !stamp.monthFirst) {
        const DateOrder order = stamp.dayFirst ? DateOrder::DayFirst : DateOrder::MonthFirst;
        if (m_order && order != m_order) {
            table.fail(excerpt(text) + (stamp.dayFirst ? " has the day first" : " has the month first") + ", unlike " +
                       (m_stated ? "what --date-order says" : m_proof));
        }
        if (!m_order) {
            m_order = order;
            m_proof = excerpt(text) + " in " + table.place();
        }
    } else if (stamp.dayFirst != stamp.monthFirst && m_ambiguity.empty()) {
        m_ambiguity = table.place() + ": in " + excerpt(text) +
                      " the day or the month could come first, and no other date settles it; add --date-order dmy or "
                      "--date-order mdy.";
    }
    return stamp;
}

Time TimeColumn::resolve(const Stamp& stamp) const {
    if (!m_order && !m_ambiguity.empty()) {
        throw Error(m_ambiguity);
    }
    const Time time = *(m_order == DateOrder::MonthFirst ? stamp.monthFirst : stamp.dayFirst);
    return stamp.zoned ? time : m_zone.utc(time);
}

std::optional<std::string> TimeColumn::zoneNote() const {
    return m_unzoned ? std::optional("Times that state no zone were taken to be in " + m_zone.name() +
                                     ". All are shown in UTC.")
                     : std::nullopt;
}

} // namespace newsglass
