#pragma once

#include "core/recommend/logged_events.h"
#include "core/values/signals.h"

#include <map>
#include <set>

namespace newsglass {

/// Every showing and click of a workspace, for asking what was known at some moment. It never changes.
///
/// An unlabelled impression only dates its articles, and one with sampled candidates counts only its clicks.
class EventLog {
public:
    /// The workspace's events, which all its users in this process share.
    static std::shared_ptr<const EventLog> of(const Workspace& workspace, const Progress& progress = {});

    /// `places` gives each article's timeline by its id. The last timeline is that of all articles.
    EventLog(std::unordered_map<std::string, std::int32_t> places, Timelines timelines, VisitSource visits)
        : places_(std::move(places)), timelines_(std::move(timelines)), visits_(std::move(visits)) {}

    /// The facts on each candidate at `time`. Other readers count only in whole minutes that ended at least `delay`
    /// before it, and this reader in every earlier impression.
    std::vector<SignalFacts> factsOn(std::span<const ArticleRef> candidates, const std::string& reader, Time time,
                                     std::chrono::minutes delay) const;

    /// Stores in an excerpt the events that its articles' facts rest on between two times, as it has too few
    /// impressions of its own. `readers` gives each of its readers' names there.
    void keepIn(const Workspace& excerpt, const std::set<std::string>& articles,
                const std::map<std::string, std::string>& readers, Time first, Time last) const;

private:
    std::optional<std::int32_t> lineOf(const std::string& article) const;

    std::unordered_map<std::string, std::int32_t> places_;
    Timelines timelines_;
    VisitSource visits_;
};

} // namespace newsglass
