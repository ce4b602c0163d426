#include "core/recommend/event_log.h"

#include "core/store/shared_by_data.h"
#include "core/store/sql.h"
#include "core/store/tensor_blobs.h"
#include "core/values/bounded_json.h"

#include <algorithm>

namespace newsglass {

// The members' names are part of the workspace format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Visit, microsecond, passed, read)

namespace {

using Tally = Timelines::Tally;

/// What an excerpt keeps beside its timelines.
struct Kept {
    std::unordered_map<std::string, std::int32_t> places;
    std::unordered_map<std::string, std::vector<Visit>> visits; ///< By reader, oldest first.
};

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Kept, places, visits)

constexpr std::string_view keptName = "derived/events";
constexpr std::string_view keptTimelinesName = "derived/event_timelines";
constexpr double microsecondsInAMinute = 60e6;
/// An article's click rate is smoothed by so many more showings at the rate of all articles.
constexpr double priorShowings = 5;

EventLog wholeLog(const Workspace& workspace, const Progress& progress) {
    std::unordered_map<std::string, std::int32_t> places;
    for (auto rows = sql::query(workspace.database(), "SELECT key, id FROM articles"); rows.step();) {
        places[rows.text(1)] = static_cast<std::int32_t>(rows.integer(0));
    }
    return {std::move(places), loggedTimelines(workspace, progress), loggedVisits(workspace)};
}

EventLog keptLog(const SQLite::Database& database, std::string_view bytes) {
    auto [places, visits] = parseMessagePack(bytes).get<Kept>();
    Timelines timelines(store::readTensors(database, std::nullopt, keptTimelinesName).arrays);
    if (timelines.size() == 0) {
        throw Error("They have no totals.");
    }
    return {std::move(places), std::move(timelines), [all = std::move(visits)](const std::string& reader, Time before) {
                const auto found = all.find(reader);
                std::vector<Visit> earlier = found == all.end() ? std::vector<Visit>() : found->second;
                std::erase_if(earlier, [&](const Visit& visit) {
                    return visit.microsecond >= before.time_since_epoch().count();
                });
                return earlier;
            }};
}

/// A line's counts in the windows that end where the minute `end` begins.
std::array<SignalFacts::Window, trendHours.size()> windowsOf(const Timelines& timelines, std::size_t line,
                                                             std::int64_t end) {
    const Tally latest = timelines.totalsBefore(line, end);
    std::array<SignalFacts::Window, trendHours.size()> windows;
    std::ranges::transform(trendHours, windows.begin(), [&](std::int64_t hours) {
        const Tally earlier = timelines.totalsBefore(line, end - 60 * hours);
        return SignalFacts::Window{latest.shown - earlier.shown, latest.clicks - earlier.clicks};
    });
    return windows;
}

/// Notes what a reader had done with the candidates before `now`. `wanted` pairs their articles with their places.
void addFatigue(std::vector<SignalFacts>& facts, std::vector<std::pair<std::int32_t, std::size_t>> wanted,
                const std::vector<Visit>& visits, std::int64_t now) {
    std::ranges::sort(wanted);
    const auto placesOf = [&](std::int32_t article) {
        return std::ranges::equal_range(wanted, article, {}, &std::pair<std::int32_t, std::size_t>::first);
    };
    for (const Visit& visit : visits) {
        for (const std::int32_t article : visit.passed) {
            for (const auto& [same, place] : placesOf(article)) {
                ++facts[place].passes;
                facts[place].minutesSincePass =
                    (static_cast<double>(now) - static_cast<double>(visit.microsecond)) / microsecondsInAMinute;
            }
        }
        for (const std::int32_t article : visit.read) {
            for (const auto& [same, place] : placesOf(article)) {
                facts[place].read = true;
            }
        }
    }
}

/// Copies to a line the tallies that decide the counts between two minutes, and the first, which dates the article.
void copyBetween(const std::vector<Tally>& tallies, std::int64_t first, std::int64_t last, Timelines::Builder& kept,
                 std::size_t line) {
    Tally copied;
    for (auto each = tallies.begin(); each != tallies.end() && each->minute < last; ++each) {
        if (each == tallies.begin() || each + 1 == tallies.end() || (each + 1)->minute >= first) {
            kept.add(line, {each->minute, each->shown - copied.shown, each->clicks - copied.clicks});
            copied = *each;
        }
    }
}

} // namespace

std::shared_ptr<const EventLog> EventLog::of(const Workspace& workspace, const Progress& progress) {
    return store::sharedByData<EventLog>(workspace, {}, [&] {
        const std::string kept = store::readBlob(workspace.database(), std::nullopt, keptName);
        if (kept.empty()) {
            return wholeLog(workspace, progress);
        }
        return store::decoded(workspace.database(), "the events behind its signals",
                              [&] { return keptLog(workspace.database(), kept); });
    });
}

std::optional<std::int32_t> EventLog::lineOf(const std::string& article) const {
    const auto found = places_.find(article);
    const bool known =
        found != places_.end() && found->second >= 0 && std::cmp_less(found->second, timelines_.size() - 1);
    return known ? std::optional(found->second) : std::nullopt;
}

std::vector<SignalFacts> EventLog::factsOn(std::span<const ArticleRef> candidates, const std::string& reader, Time time,
                                           std::chrono::minutes delay) const {
    const std::int64_t now = time.time_since_epoch().count();
    const std::int64_t end = minuteOf(time - delay);
    const auto overall = windowsOf(timelines_, timelines_.size() - 1, end);
    const std::vector<Visit> visits = visits_(reader, time);
    std::vector<SignalFacts> all(candidates.size());
    std::vector<std::pair<std::int32_t, std::size_t>> wanted;
    for (std::size_t place = 0; place < candidates.size(); ++place) {
        SignalFacts& facts = all[place];
        if (const std::optional<std::int32_t> line = lineOf(candidates[place]->id)) {
            facts.windows = windowsOf(timelines_, *line, end);
            if (const std::int64_t first = timelines_.firstMinute(*line).value_or(end); first < end) {
                facts.ageHours = (static_cast<double>(now) / microsecondsInAMinute - static_cast<double>(first)) / 60;
            }
            wanted.emplace_back(*line, place);
        }
        for (std::size_t window = 0; window < overall.size(); ++window) {
            if (auto& own = facts.windows[window]; overall[window].clicks > 0) {
                const double expected =
                    static_cast<double>(overall[window].clicks) / static_cast<double>(overall[window].shown);
                own.relativeRate = (static_cast<double>(own.clicks) / expected + priorShowings) /
                                   (static_cast<double>(own.shown) + priorShowings);
            }
        }
        if (const std::optional<Time>& published = candidates[place]->published) {
            facts.ageHours = std::max(std::chrono::duration<double, std::ratio<3600>>(time - *published).count(), 0.0);
            facts.dated = true;
        }
    }
    if (!visits.empty()) {
        addFatigue(all, std::move(wanted), visits, now);
    }
    return all;
}

void EventLog::keepIn(const Workspace& excerpt, const std::set<std::string>& articles,
                      const std::map<std::string, std::string>& readers, Time first, Time last) const {
    // The longest window, after the longest delay.
    const std::int64_t from = minuteOf(first - std::chrono::hours(2 * trendHours.back()));
    Kept kept;
    Timelines::Builder lines(articles.size() + 1);
    copyBetween(timelines_.tallies(timelines_.size() - 1), from, minuteOf(last), lines, articles.size());
    std::unordered_map<std::int32_t, std::int32_t> keptPlaces;
    for (const std::string& id : articles) {
        if (const std::optional<std::int32_t> line = lineOf(id)) {
            const auto place = static_cast<std::int32_t>(kept.places.size());
            kept.places[id] = keptPlaces[*line] = place;
            copyBetween(timelines_.tallies(*line), from, minuteOf(last), lines, place);
        }
    }
    const auto keptOf = [&](const std::vector<std::int32_t>& all) {
        std::vector<std::int32_t> some;
        for (const std::int32_t article : all) {
            if (const auto found = keptPlaces.find(article); found != keptPlaces.end()) {
                some.push_back(found->second);
            }
        }
        return some;
    };
    for (const auto& [reader, name] : readers) {
        for (const Visit& visit : visits_(reader, last)) {
            Visit some{visit.microsecond, keptOf(visit.passed), keptOf(visit.read)};
            if (!some.passed.empty() || !some.read.empty()) {
                kept.visits[name].push_back(std::move(some));
            }
        }
    }
    std::string bytes;
    nlohmann::json::to_msgpack(kept, bytes);
    store::writeBlob(excerpt.database(), std::nullopt, keptName, bytes);
    store::writeTensors(excerpt.database(), std::nullopt, keptTimelinesName, viewsOf(lines.build().arrays()));
}

} // namespace newsglass
