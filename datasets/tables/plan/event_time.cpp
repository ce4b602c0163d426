#include "datasets/tables/plan/event_time.h"

#include "datasets/plain_text.h"
#include "datasets/tables/time_column.h"

#include <algorithm>
#include <set>

namespace newsglass::tables {
namespace {

using Role = ColumnRole;

/// How much a column's values look like the times of events.
enum class Timing { None, DayNumbers, Dates, Times };

Timing timingOf(const Layout& layout, int column, int date = -1) {
    std::size_t plausible = 0;
    bool clock = false;
    std::vector<int> numbers;
    for (std::size_t row = 0; row < layout.rows(); ++row) {
        const std::string text =
            timeText(layout.sample[column][row].text, date < 0 ? "" : layout.sample[date][row].text);
        if (const Stamp stamp = parseStamp(text); isPlausible(stamp)) {
            ++plausible;
            const Time time = stamp.dayFirst ? *stamp.dayFirst : *stamp.monthFirst;
            clock |= time != std::chrono::floor<std::chrono::days>(time);
            if (const auto number = numberIn<double>(text); number && *number < 100'000) {
                numbers.push_back(static_cast<int>(*number));
            }
        }
    }
    if (2 * plausible <= layout.rows()) {
        return Timing::None;
    }
    if (numbers.size() == plausible) {
        // A spreadsheet's day numbers, unless they span decades, as milliseconds of reading would.
        const auto [least, most] = std::ranges::minmax(numbers);
        return most - least > 3650 ? Timing::None : clock ? Timing::Times : Timing::DayNumbers;
    }
    return clock ? Timing::Times : Timing::Dates;
}

/// In nine rows of ten, at least.
bool agree(const Layout& layout, int one, int other, Time::duration within) {
    std::size_t apart = 0;
    for (std::size_t row = 0; row < layout.rows(); ++row) {
        const auto first = parseStamp(layout.sample[one][row].text).dayFirst;
        const auto second = parseStamp(layout.sample[other][row].text).dayFirst;
        apart += first && second && std::chrono::abs(*first - *second) > within ? 1 : 0;
    }
    return 10 * apart <= layout.rows();
}

bool hasColon(const Cell& cell) {
    return cell.text.find(':') <= 2;
}

/// A time, or else a date with a clock beside it.
bool takeTimes(Layout& layout, std::span<const int> candidates, int date) {
    for (const int beside : {-1, date}) {
        for (const int column : candidates) {
            // Small numbers are more often a duration than a clock.
            const bool clocks = layout.count(column, hasColon) > 0 || hasWord(layout.names[column], "hourmin hhmm");
            if (column != beside && (beside < 0 || clocks) && timingOf(layout, column, beside) == Timing::Times) {
                layout.columns.set(Role::Time, column);
                if (beside >= 0) {
                    layout.columns.set(Role::Date, beside);
                }
                return true;
            }
        }
    }
    return false;
}

void doubtTime(Layout& layout, int rival) {
    layout.doubt.emplace(OpenQuestion::Topic::Columns,
                         "In " + layout.path() + ", " + excerpt(layout.names[layout.columns[Role::Time]]) + " and " +
                             excerpt(layout.names[rival]) + " could each be the time of the event.",
                         "Name one with --map time=COLUMN.");
}

void doubtRivals(Layout& layout, std::span<const int> rivals, Time::duration within) {
    for (const int rival : rivals) {
        if (timingOf(layout, rival) == Timing::Times && !agree(layout, layout.columns[Role::Time], rival, within)) {
            doubtTime(layout, rival);
        }
    }
}

bool namesAnotherTime(std::string_view name) {
    return hasWord(name, "publish published publication pub first updated modified signup registered");
}

/// Among columns whose names only hint at a time. Two that disagree are for the user to choose between.
bool takeHintedTimes(Layout& layout, int date) {
    std::vector<int> hinted = layout.freeFor(Role::Time);
    std::erase_if(hinted, [&](int column) {
        const std::string& name = layout.names[column];
        return !hasWord(name, "time timestamp tstamp ts datetime date at when hourmin hhmm clock") ||
               namesAnotherTime(name);
    });
    if (!takeTimes(layout, hinted, date)) {
        return false;
    }
    doubtRivals(layout, hinted, std::chrono::minutes(1));
    return true;
}

/// The chosen time may be when the rows were loaded, if its name says so or readers share it. Then a column of any name
/// that tells a reader's events apart may be the true one.
void doubtLoadTime(Layout& layout) {
    const int time = layout.columns[Role::Time];
    const bool ofArticles = layout.has(Role::Title) && layout.distinct(layout.columns[Role::Title]) == layout.rows();
    if (!layout.has(Role::Reader) || layout.has(Role::Date) || ofArticles) {
        return;
    }
    const int reader = layout.columns[Role::Reader];
    const auto moments = [&](int column) {
        std::set<std::pair<std::string_view, std::string_view>> pairs;
        for (std::size_t row = 0; row < layout.rows(); ++row) {
            pairs.emplace(layout.sample[reader][row].text, layout.sample[column][row].text);
        }
        return pairs.size();
    };
    const bool named = hasWord(layout.names[time], "created load loaded ingest ingested ingestion inserted imported "
                                                   "exported processed synced batch etl");
    if (!named && moments(time) < 2 * layout.distinct(time)) {
        return;
    }
    for (int rival = 0; rival < std::ssize(layout.names); ++rival) {
        const std::string& name = layout.names[rival];
        // A long number is a time only if it falls near the other.
        const auto isNumber = [](const Cell& cell) { return numberIn<double>(cell.text).has_value(); };
        if (layout.columns.rolesOf(rival).empty() && !namesAnotherTime(name) && !hasWord(name, "id") &&
            moments(rival) > moments(named ? reader : time) &&
            (layout.count(rival, isNumber) == 0 || agree(layout, time, rival, std::chrono::years(1)))) {
            doubtRivals(layout, {&rival, 1}, std::chrono::minutes(1));
        }
    }
}

} // namespace

void chooseTime(Layout& layout) {
    const std::vector<int> dates = layout.namedFor(Role::Date);
    const int date = layout.has(Role::Date) || dates.empty() ? layout.columns[Role::Date] : dates.front();
    if (layout.has(Role::Time)) {
        const int stated = layout.columns[Role::Time];
        // An hour alone would pass for minutes after midnight.
        if (timingOf(layout, stated) == Timing::None &&
            layout.count(stated, [](const Cell& cell) { return cell.text.size() > 2; }) > 0) {
            layout.columns.set(Role::Date, date);
        }
        return;
    }
    std::vector<int> named = layout.namedFor(Role::Time);
    if (takeTimes(layout, named, date)) {
        // Usual names may differ by a zone or by a click's delay. What was created may be the article or the account.
        std::erase_if(named, [&](int column) { return hasWord(layout.names[column], "created"); });
        doubtRivals(layout, named, std::chrono::hours(15));
        doubtLoadTime(layout);
        return;
    }
    if (takeHintedTimes(layout, date)) {
        doubtLoadTime(layout);
        return;
    }
    // Days will do. Failing those too, the reading says what is wrong with the likeliest column.
    if (date >= 0 && !layout.isStated(Role::Time)) {
        named.push_back(date);
    }
    const auto timing = [&](int column) { return timingOf(layout, column); };
    if (!named.empty()) {
        const int best = *std::ranges::max_element(named, {}, timing);
        const bool clocks = date >= 0 && named[0] != date && layout.count(named[0], hasColon) > 0;
        layout.columns.set(Role::Time, clocks ? named[0] : best);
        layout.columns.set(Role::Date, clocks ? date : -1);
        layout.daysOnly = !clocks && timing(best) != Timing::None;
    }
    for (int rival = 0; layout.daysOnly && rival < std::ssize(layout.names); ++rival) {
        const std::string& name = layout.names[rival];
        if (layout.columns.rolesOf(rival).empty() && !hasWord(name, "id first updated modified") &&
            timingOf(layout, rival, layout.count(rival, hasColon) > 0 ? layout.columns[Role::Time] : -1) ==
                Timing::Times) {
            doubtTime(layout, rival);
        } else if (isAmong(normalised(name), "hour hr") && layout.count(rival) > 0) {
            layout.doubt.emplace(
                OpenQuestion::Topic::Columns,
                "In " + layout.path() + " the hour stands apart from the date; export them as one column.",
                "To go by days alone, add --map time=" + layout.names[layout.columns[Role::Time]] + ".");
        }
    }
}

} // namespace newsglass::tables
