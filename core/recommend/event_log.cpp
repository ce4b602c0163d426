#include "core/recommend/event_log.h"

#include "core/store/blobs.h"
#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"
#include "core/store/shared_by_data.h"
#include "core/values/bounded_json.h"

#include <algorithm>

namespace newsglass {

// The members' names are part of the workspace format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EventLog::Tally, minute, shown, clicks)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EventLog::Visit, microsecond, passed, read)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(EventLog::Events, places, tallies, overall, visits)

namespace {

using Tally = EventLog::Tally;
using Visit = EventLog::Visit;
using Events = EventLog::Events;

constexpr std::string_view keptName = "derived/events";
constexpr double microsecondsInAMinute = 60e6;
/// An article's click rate is smoothed by so many more showings at the rate of all articles.
constexpr double priorShowings = 5;

std::int64_t minuteOf(Time time) {
    return std::chrono::floor<std::chrono::minutes>(time).time_since_epoch().count();
}

void count(std::vector<Tally>& tallies, std::int64_t minute, std::size_t shown, std::size_t clicks) {
    if (tallies.empty() || tallies.back().minute != minute) {
        tallies.push_back(tallies.empty() ? Tally() : tallies.back());
        tallies.back().minute = minute;
    }
    tallies.back().shown += static_cast<std::int32_t>(shown);
    tallies.back().clicks += static_cast<std::int32_t>(clicks);
}

Events readEvents(const Workspace& workspace, const Progress& progress) {
    struct Logged {
        Visit visit;
        std::vector<Visit>* ofReader = nullptr; ///< Null for an unlabelled impression.
    };
    Events events;
    std::vector<Logged> log;
    for (auto rows = sql::query(workspace.database(), store::selectImpressions); rows.step();) {
        progress.check();
        const StoredImpression impression = store::impressionIn(rows);
        const bool labelled = !impression.clicked.empty();
        Logged& logged = log.emplace_back(Logged{{impression.time.time_since_epoch().count()},
                                                 labelled ? &events.visits[impression.reader] : nullptr});
        for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
            if (const bool read = labelled && impression.clicked[place] != 0; read || !impression.sampled) {
                (read ? logged.visit.read : logged.visit.passed).push_back(impression.candidates[place]);
            }
        }
    }
    for (auto rows = sql::query(workspace.database(), "SELECT key, id FROM articles"); rows.step();) {
        events.places[rows.text(1)] = static_cast<std::int32_t>(rows.integer(0));
    }
    events.tallies.resize(store::articleCount(workspace.database()));
    std::ranges::sort(log, {}, [](const Logged& logged) { return logged.visit.microsecond; });
    for (auto& [visit, ofReader] : log) {
        const std::int64_t minute = minuteOf(Time(Time::duration(visit.microsecond)));
        for (const std::int32_t article : visit.passed) {
            count(events.tallies.at(article), minute, ofReader != nullptr ? 1 : 0, 0);
        }
        for (const std::int32_t article : visit.read) {
            count(events.tallies.at(article), minute, 1, 1);
        }
        if (ofReader != nullptr) {
            count(events.overall, minute, visit.passed.size() + visit.read.size(), visit.read.size());
            ofReader->push_back(std::move(visit));
        }
    }
    return events;
}

/// The counts in the windows that end where the minute `end` begins.
std::array<SignalFacts::Window, trendHours.size()> windowsOf(const std::vector<Tally>& tallies, std::int64_t end) {
    auto bound = tallies.end();
    const auto totalsBefore = [&](std::int64_t minute) {
        bound = std::partition_point(tallies.begin(), bound, [=](const Tally& each) { return each.minute < minute; });
        return bound == tallies.begin() ? Tally() : *(bound - 1);
    };
    const Tally latest = totalsBefore(end);
    std::array<SignalFacts::Window, trendHours.size()> windows;
    std::ranges::transform(trendHours, windows.begin(), [&](std::int64_t hours) {
        const Tally earlier = totalsBefore(end - 60 * hours);
        return SignalFacts::Window{std::max<std::int64_t>(std::int64_t{latest.shown} - earlier.shown, 0),
                                   std::max<std::int64_t>(std::int64_t{latest.clicks} - earlier.clicks, 0)};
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
    for (auto visit = visits.begin(); visit != visits.end() && visit->microsecond < now; ++visit) {
        for (const std::int32_t article : visit->passed) {
            for (const auto& [same, place] : placesOf(article)) {
                ++facts[place].passes;
                facts[place].minutesSincePass =
                    (static_cast<double>(now) - static_cast<double>(visit->microsecond)) / microsecondsInAMinute;
            }
        }
        for (const std::int32_t article : visit->read) {
            for (const auto& [same, place] : placesOf(article)) {
                facts[place].read = true;
            }
        }
    }
}

/// The tallies that decide the counts between two minutes, and the first, which dates the article.
std::vector<Tally> between(const std::vector<Tally>& tallies, std::int64_t first, std::int64_t last) {
    std::vector<Tally> kept;
    for (auto each = tallies.begin(); each != tallies.end() && each->minute < last; ++each) {
        if (each == tallies.begin() || each + 1 == tallies.end() || (each + 1)->minute >= first) {
            kept.push_back(*each);
        }
    }
    return kept;
}

} // namespace

std::shared_ptr<const EventLog> EventLog::of(const Workspace& workspace, const Progress& progress) {
    return store::sharedByData<EventLog>(workspace, {}, [&] {
        const std::string kept = store::readBlob(workspace.database(), std::nullopt, keptName);
        if (kept.empty()) {
            return EventLog(readEvents(workspace, progress));
        }
        return store::decoded(workspace.database(), "the events behind its signals",
                              [&] { return EventLog(parseMessagePack(kept).get<Events>()); });
    });
}

std::vector<SignalFacts> EventLog::factsOn(std::span<const ArticleRef> candidates, const std::string& reader, Time time,
                                           std::chrono::minutes delay) const {
    const std::int64_t now = time.time_since_epoch().count();
    const std::int64_t end = minuteOf(time - delay);
    const auto overall = windowsOf(events_.overall, end);
    const auto visits = events_.visits.find(reader);
    const bool returns =
        visits != events_.visits.end() && !visits->second.empty() && visits->second[0].microsecond < now;
    std::vector<SignalFacts> all(candidates.size());
    std::vector<std::pair<std::int32_t, std::size_t>> wanted;
    for (std::size_t place = 0; place < candidates.size(); ++place) {
        SignalFacts& facts = all[place];
        const auto found = events_.places.find(candidates[place]->id);
        if (found != events_.places.end() && std::cmp_less(std::uint32_t(found->second), events_.tallies.size())) {
            const std::vector<Tally>& tallies = events_.tallies[found->second];
            facts.windows = windowsOf(tallies, end);
            if (!tallies.empty() && tallies.front().minute < end) {
                facts.ageHours =
                    (static_cast<double>(now) / microsecondsInAMinute - static_cast<double>(tallies.front().minute)) /
                    60;
            }
            if (returns) {
                wanted.emplace_back(found->second, place);
            }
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
    if (returns) {
        addFatigue(all, std::move(wanted), visits->second, now);
    }
    return all;
}

void EventLog::keepIn(const Workspace& excerpt, const std::set<std::string>& articles,
                      const std::map<std::string, std::string>& readers, Time first, Time last) const {
    // The longest window, after the longest delay.
    const std::int64_t from = minuteOf(first - std::chrono::hours(2 * trendHours.back()));
    Events kept{.overall = between(events_.overall, from, minuteOf(last))};
    std::unordered_map<std::int32_t, std::int32_t> keptPlaces;
    for (const std::string& id : articles) {
        if (const auto found = events_.places.find(id); found != events_.places.end()) {
            kept.places[id] = keptPlaces[found->second] = static_cast<std::int32_t>(kept.tallies.size());
            kept.tallies.push_back(between(events_.tallies.at(found->second), from, minuteOf(last)));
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
        const auto found = events_.visits.find(reader);
        for (const Visit& visit : found == events_.visits.end() ? std::span<const Visit>() : found->second) {
            Visit some{visit.microsecond, keptOf(visit.passed), keptOf(visit.read)};
            if (visit.microsecond < last.time_since_epoch().count() && (!some.passed.empty() || !some.read.empty())) {
                kept.visits[name].push_back(std::move(some));
            }
        }
    }
    std::string bytes;
    nlohmann::json::to_msgpack(kept, bytes);
    store::writeBlob(excerpt.database(), std::nullopt, keptName, bytes);
}

} // namespace newsglass
