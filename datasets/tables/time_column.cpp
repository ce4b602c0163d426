#include "datasets/tables/time_column.h"

#include "datasets/plain_text.h"

#include <algorithm>

namespace newsglass {

bool isBlankTime(std::string_view text) {
    return text.find_first_not_of("0-/:. TZ+") == std::string_view::npos ||
           (text.size() <= 4 && isAmong(asciiLower(text), "nat na n/a none null nan -1"));
}

std::string timeText(std::string time, const std::string& date) {
    if (date.empty() || time.empty()) {
        return time;
    }
    if (time.size() <= 4 && std::ranges::all_of(time, isDigit)) {
        return date + " " + time.insert(0, 4 - time.size(), '0'); // Such as 805 for 08:05.
    }
    return time.find_first_of(":.") <= 2 ? date + " " + time : time;
}

bool isPlausible(const Stamp& stamp) {
    using namespace std::chrono;
    const std::optional<Time> time = stamp.dayFirst ? stamp.dayFirst : stamp.monthFirst;
    return time && *time >= sys_days(1980y / January / 1) && *time < sys_days(2100y / January / 1);
}

Stamp TimeColumn::read(const std::string& text, const Table& table) {
    if (text == m_lastText && !text.empty()) {
        return m_lastStamp;
    }
    const Stamp stamp = parseStamp(text);
    if (!stamp.dayFirst && !stamp.monthFirst) {
        table.fail(text.empty() ? "the time is empty"
                                : excerpt(text) + " is not a valid time, such as 2024-04-03 09:05:58+02:00" + m_advice);
    }
    m_lastText = text;
    m_lastStamp = stamp;
    m_unzoned |= !stamp.zoned;
    m_offsets.insert(stamp.offset);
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
                      " the day or the month could come first, and no other date settles it.";
    }
    return stamp;
}

Time TimeColumn::resolve(const Stamp& stamp) const {
    if (!m_order && !m_ambiguity.empty()) {
        throw OpenQuestion(OpenQuestion::Topic::DateOrder, m_ambiguity, "Add --date-order dmy or --date-order mdy.");
    }
    const Time time = *(m_order == DateOrder::MonthFirst ? stamp.monthFirst : stamp.dayFirst);
    return stamp.zoned ? time : m_zone.utc(time);
}

std::string TimeColumn::statedOffset() const {
    const auto minutes = m_offsets.size() == 1 ? m_offsets.begin()->count() : 0;
    const auto twoDigits = [](auto number) { return std::to_string(100 + std::abs(number)).substr(1); };
    return minutes == 0 ? "" : (minutes < 0 ? "-" : "+") + twoDigits(minutes / 60) + ":" + twoDigits(minutes % 60);
}

void TimeColumn::describe(std::vector<std::string> typedZones, LogDraft& draft) const {
    if (m_unzoned) {
        draft.note("Times that state no zone were taken to be in " + m_zone.name() + ".");
    }
    keepDistinct(typedZones);
    if (draft.dataset.zone.empty() && !m_unzoned) {
        const std::string stated = typedZones.size() == 1 && typedZones[0] != "UTC" ? typedZones[0] : statedOffset();
        try {
            draft.dataset.zone = stated.empty() ? "" : Zone(stated).name();
        } catch (const UsageError&) { // NOLINT(bugprone-empty-catch): such a zone only leaves the times shown in UTC
        }
    }
    draft.recipe.dateOrder = m_order;
}

} // namespace newsglass
