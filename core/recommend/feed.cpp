#include "core/recommend/feed.h"

#include "core/store/sql.h"

#include "core/store/dataset_store.h"
#include "core/store/id_order.h"

#include <algorithm>

namespace newsglass {
namespace {

bool holds(const std::vector<ArticleIndex>& history, ArticleIndex article) {
    return std::ranges::find(history, article) != history.end();
}

std::vector<ArticleIndex> clicksOf(const Workspace& workspace, Impression impression) {
    sortCandidates(workspace, impression);
    std::vector<ArticleIndex> clicks;
    for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
        if (impression.clicked[place] != 0 && !workspace.article(impression.candidates[place])->missing) {
            clicks.push_back(impression.candidates[place]);
        }
    }
    return clicks;
}

/// The time up to which an impression's history has taken in the log's clicks. MIND's never take in any.
Time historyReach(const Impression& impression, std::span<const StoredImpression> earlier) {
    if (!impression.historyTimes.empty()) {
        return impression.historyTimes.back();
    }
    Time reach = Time::min();
    for (const Impression& other : earlier) {
        for (std::size_t place = 0; place < other.clicked.size(); ++place) {
            if (other.clicked[place] != 0 && holds(impression.history, other.candidates[place]) &&
                other.history != impression.history) {
                reach = other.time;
            }
        }
    }
    return reach;
}

/// Keeps the latest reading, or else the latest showing.
void note(ReaderPast& past, ArticleIndex article, Encounter encounter) {
    Encounter& kept = past.encounters.try_emplace(article, encounter).first->second;
    if (std::tie(encounter.read, encounter.time) > std::tie(kept.read, kept.time)) {
        kept = encounter;
    }
}

void noteHistory(ReaderPast& past, const Impression& impression) {
    const std::vector<Time>& times = impression.historyTimes;
    for (std::size_t place = 0; place < impression.history.size(); ++place) {
        note(past, impression.history[place], {true, times.empty() ? std::nullopt : std::optional(times[place])});
    }
}

void noteCandidates(ReaderPast& past, const Impression& impression) {
    for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
        const bool read = !impression.clicked.empty() && impression.clicked[place] != 0;
        if (read || !impression.sampled) {
            note(past, impression.candidates[place], {read, impression.time});
        }
    }
}

} // namespace

std::vector<StoredImpression> impressionsSoFar(const Workspace& workspace, const StoredImpression& impression,
                                               Moment moment) {
    std::vector<StoredImpression> found;
    for (const ImpressionKey key : store::impressionsOf(workspace, impression.reader)) {
        StoredImpression other = workspace.impression(key);
        if (other.time > impression.time || (other.time == impression.time && moment == Moment::Before)) {
            break;
        }
        found.push_back(std::move(other));
    }
    return found;
}

std::optional<Encounter> ReaderPast::encounterWith(ArticleIndex article) const {
    const auto found = encounters.find(article);
    return found == encounters.end() ? std::nullopt : std::optional(found->second);
}

ReaderPast pastOf(const Workspace& workspace, const StoredImpression& impression, Moment moment) {
    const std::vector<StoredImpression> earlier = impressionsSoFar(workspace, impression, moment);
    const Time reach = historyReach(impression, earlier);
    const bool timed = impression.historyTimes.size() == impression.history.size();
    ReaderPast past{impression.history, impression.historyTimes};
    noteHistory(past, impression);
    for (const StoredImpression& other : earlier) {
        noteHistory(past, other);
        noteCandidates(past, other);
        if (other.time < reach) {
            continue;
        }
        for (const ArticleIndex click : clicksOf(workspace, other)) {
            if (other.time > reach || !holds(impression.history, click)) {
                past.history.push_back(click);
                past.historyTimes.resize(timed ? past.history.size() : 0, other.time);
            }
        }
    }
    return past;
}

Impression feedOf(const Workspace& workspace, const Impression& impression, const ReaderPast& past) {
    Impression feed{.id = impression.id,
                    .reader = impression.reader,
                    .time = impression.time,
                    .history = past.history,
                    .historyTimes = past.historyTimes,
                    .candidates = workspace.catalogue(impression.time),
                    .interests = impression.interests};
    std::erase_if(feed.candidates,
                  [&](ArticleIndex article) { return past.encounterWith(article).value_or(Encounter()).read; });
    return feed;
}

std::optional<Time> outSince(const Workspace& workspace, ArticleIndex article) {
    auto row = sql::query(workspace.database(),
                          "SELECT coalesce(published, first_shown) AS out FROM articles WHERE key = ? AND out NOTNULL",
                          article);
    return row.step() ? std::optional(row.time(0)) : std::nullopt;
}

std::string absenceText(const std::optional<Encounter>& earlier, const std::function<std::string(Time)>& when) {
    const std::string absent = "It was not shown in this impression";
    if (!earlier) {
        return absent + ".";
    }
    return absent + (earlier->read ? "; this reader had already read it" : "; this reader had last been shown it") +
           (earlier->time ? " on " + when(*earlier->time) : "") + ".";
}

} // namespace newsglass
