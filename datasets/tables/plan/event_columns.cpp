#include "datasets/tables/plan/event_columns.h"

#include "datasets/plain_text.h"
#include "datasets/tables/article_ids.h"
#include "datasets/tables/plan/label_words.h"
#include "datasets/tables/time_column.h"

#include <algorithm>
#include <set>

namespace newsglass::tables {
namespace {

using Role = ColumnRole;

/// Chooses the first column that names nearly as many readers as any does. An account's id is empty for most visitors.
void chooseReader(Layout& layout) {
    std::vector<int> named = layout.namedFor(Role::Reader);
    const auto filled = [&](int column) {
        return layout.count(column, [](const Cell& cell) { return !isNoReader(cell.text); });
    };
    const std::size_t most = named.empty() ? 0 : filled(std::ranges::max(named, {}, filled));
    std::erase_if(named, [&](int column) { return 20 * filled(column) < 19 * most; });
    layout.give(Role::Reader, named);
}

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

/// Whether two columns' times agree `within` that much, in at least nine rows of ten.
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

/// Chooses a time column, or else a date with a clock beside it.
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

/// Chooses among columns whose names only hint at a time. Two that disagree are for the user to choose between.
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

/// Doubts the chosen time as a load time, if its name says so or readers share it. Then a column of any name that tells
/// a reader's events apart may be the true one.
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

std::set<LabelWord> wordsIn(const Layout& layout, int column) {
    std::set<std::string_view> values;
    std::ranges::for_each(layout.sample[column], [&](const Cell& cell) { values.insert(cell.text); });
    std::set<LabelWord> words;
    std::ranges::for_each(values, [&](std::string_view value) { words.insert(wordOfLabel(value)); });
    return words;
}

/// A label column's strength: 2 if its values tell clicks from showings, 1 if they say either, and otherwise 0.
int strengthOf(const std::set<LabelWord>& words) {
    const bool shown = std::ranges::any_of(words, saysShown) || words.contains(LabelWord::View) ||
                       (words.contains(LabelWord::Blank) && words.contains(LabelWord::Yes));
    return (shown ? 1 : 0) + (std::ranges::any_of(words, saysClick) ? 1 : 0);
}

bool listsFlags(const Layout& layout, int column) {
    const auto areFlags = [](const Cell& cell) {
        return std::ranges::all_of(cell.list(idSeparators), [](auto& item) { return isAmong(labelOf(item), "0 1"); });
    };
    return layout.has(Role::Shown) && holdsLists(layout, column) &&
           layout.count(column, areFlags) == layout.count(column);
}

/// Whether a column's values are articles from the row's own list.
bool picksFromList(const Layout& layout, int column) {
    std::size_t picked = 0;
    for (std::size_t row = 0; layout.has(Role::Shown) && row < layout.rows(); ++row) {
        const auto ids = layout.sample[column][row].list(idSeparators);
        const auto shown = layout.sample[layout.columns[Role::Shown]][row].list(idSeparators);
        picked += !ids.empty() && std::ranges::count(shown, plainId(ids[0]), plainId) > 0 ? 1 : 0;
    }
    const auto isFlag = [](const Cell& cell) { return !cell.items && isAmong(labelOf(cell.text), "0 1"); };
    return 2 * picked > layout.count(column) && layout.count(column, isFlag) < layout.count(column);
}

/// Whether a column's values number the rows, so a 0 and a 1 among them are no flags.
bool numbersRows(const Layout& layout, int column) {
    const bool named = hasWord(layout.names[column], "id key");
    const bool unique = layout.distinct(column) == layout.rows();
    return wordsIn(layout, column).contains(LabelWord::Number) ? named || (unique && layout.rows() > 3)
                                                               : named && unique;
}

void chooseLabel(Layout& layout) {
    for (const int column : layout.namedFor(Role::Clicked)) {
        if (listsFlags(layout, column)) {
            layout.give(Role::Clicked, {&column, 1});
            return;
        }
        if (layout.mayGive(Role::ClickedIds, column) && picksFromList(layout, column)) {
            layout.give(Role::ClickedIds, {&column, 1});
        }
    }
    std::vector<int> candidates = layout.namedFor(Role::Clicked);
    std::erase_if(candidates, [&](int column) { return numbersRows(layout, column); });
    const auto strength = [&](int column) { return strengthOf(wordsIn(layout, column)); };
    if (!candidates.empty() && hasWord(layout.names[candidates[0]], "click clicked") && strength(candidates[0]) > 0) {
        layout.give(Role::Clicked, candidates);
        return;
    }
    // Under any name, a few words for showings and clicks are a label, and so is a time that only clicks have.
    std::ranges::copy_if(layout.freeFor(Role::Clicked), std::back_inserter(candidates), [&](int column) {
        const std::set<LabelWord> words = wordsIn(layout, column);
        const bool events = (words.contains(LabelWord::Click) || words.contains(LabelWord::Read)) &&
                            !words.contains(LabelWord::No) && strengthOf(words) == 2 && layout.distinct(column) <= 30 &&
                            layout.count(column, [](const Cell& cell) { return cell.text.size() > 40; }) == 0 &&
                            columnsNamedFor(Role::Title, {&layout.names[column], 1}).empty();
        return events || (hasWord(layout.names[column], "click clicked") && strengthOf(words) == 2 &&
                          words.contains(LabelWord::Yes) && !hasWord(layout.names[column], "rank position count") &&
                          !numbersRows(layout, column));
    });
    if (candidates.empty()) {
        return;
    }
    const int best = *std::ranges::max_element(candidates, {}, strength);
    layout.columns.set(Role::Clicked, best);
    const auto isClick = [](const Cell& cell) { return saysClick(wordOfLabel(cell.text)); };
    for (const int rival : candidates) {
        if (strength(rival) == 2 &&
            !std::ranges::equal(layout.sample[best], layout.sample[rival], {}, isClick, isClick) &&
            !wordsIn(layout, best).contains(LabelWord::Click)) {
            layout.doubt.emplace(OpenQuestion::Topic::Columns,
                                 "In " + layout.path() + ", " + excerpt(layout.names[best]) + " and " +
                                     excerpt(layout.names[rival]) +
                                     " could each say what was clicked, and they differ.",
                                 "Name one with --map clicked=COLUMN.");
        }
    }
}

} // namespace

bool isNoReader(std::string_view id) {
    if (id.empty() || (id.size() > 12 && id.find_first_not_of("0-") == std::string_view::npos)) {
        return true;
    }
    static const std::set<std::string, std::less<>> words{"-",     "-1",        "na",        "n/a",     "nan",
                                                          "nil",   "null",      "none",      "<na>",    "anon",
                                                          "guest", "anonymous", "undefined", "unknown", "(not set)"};
    return id.size() <= 9 && (!isDigit(id.back()) || id[0] == '-') && words.contains(asciiLower(id));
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

bool holdsLists(const Layout& layout, int column) {
    const auto several = [](const Cell& cell) { return cell.list(idSeparators).size() > 1; };
    const bool real = layout.count(column, [](const Cell& cell) { return cell.items || cell.text[0] == '['; }) > 0;
    return layout.count(column, several) > (real ? 0 : layout.count(column) / 2);
}

void chooseReaderAndTime(Layout& layout) {
    chooseReader(layout);
    chooseTime(layout);
    std::vector<int> impressions = layout.namedFor(Role::Impression);
    std::erase_if(impressions, [&](int column) {
        return sameName(layout.names[column], "impression") && holdsLists(layout, column);
    });
    std::ranges::stable_partition(impressions, [&](int column) { return layout.count(column) > 0; });
    layout.give(Role::Impression, impressions);
    layout.give(Role::History, layout.namedFor(Role::History));
    layout.give(Role::Interests, layout.namedFor(Role::Interests));
    layout.give(Role::Split, layout.namedFor(Role::Split));
}

void chooseDetails(Layout& layout) {
    std::vector<int> positions = layout.namedFor(Role::Position);
    // A slot may as well be a place on the page, such as "sidebar".
    std::erase_if(positions, [&](int column) {
        const auto isNumber = [](const Cell& cell) { return isDigit(cell.text[cell.text[0] == '[' ? 1 : 0]); };
        return layout.count(column) > 0 && layout.count(column, isNumber) == 0;
    });
    layout.give(Role::Position, positions);
    chooseLabel(layout);
    // Where each article that is shown has an id of its own, it is the moment that holds a slate together.
    if (const int id = layout.columns[Role::Impression];
        id >= 0 && !layout.isStated(Role::Impression) && layout.has(Role::Clicked) && !layout.has(Role::Shown) &&
        !layout.needsJoin() && layout.distinct(id) == layout.rows() && layout.hasSlates()) {
        layout.columns.set(Role::Impression, -1);
    }
    layout.listsLabels = layout.has(Role::Clicked) && listsFlags(layout, layout.columns[Role::Clicked]);
}

} // namespace newsglass::tables
