#pragma once

#include "core/store/workspace.h"
#include "core/values/signals.h"

#include <map>
#include <set>

namespace newsglass {

/// Every showing and click of a workspace, for asking what was known at some moment. It never changes.
///
/// An unlabelled impression only dates its articles, and one with sampled candidates counts only its clicks.
class EventLog {
public:
    /// An article's totals by the end of a minute in which it was shown.
    struct Tally {
        std::int64_t minute = 0;
        std::int32_t shown = 0;
        std::int32_t clicks = 0;
    };

    /// One impression of a reader's, with articles as places in `Events::tallies`.
    struct Visit {
        std::int64_t microsecond = 0;
        std::vector<std::int32_t> passed;
        std::vector<std::int32_t> read;
    };

    struct Events {
        std::unordered_map<std::string, std::int32_t> places; ///< By article id.
        std::vector<std::vector<Tally>> tallies;
        std::vector<Tally> overall;
        std::unordered_map<std::string, std::vector<Visit>> visits; ///< By reader, oldest first.
    };

    /// The workspace's events, which all its users in this process share.
    static std::shared_ptr<const EventLog> of(const Workspace& workspace, const Progress& progress = {});

    explicit EventLog(Events events) : events_(std::move(events)) {}

    /// The facts on each candidate at `time`. Other readers count only in whole minutes that ended at least `delay`
    /// before it, and this reader in every earlier impression.
    std::vector<SignalFacts> factsOn(std::span<const ArticleRef> candidates, const std::string& reader, Time time,
                                     std::chrono::minutes delay) const;

    /// Stores in an excerpt the events that its articles' facts rest on between two times, as it has too few
    /// impressions of its own. `readers` gives each of its readers' names there.
    void keepIn(const Workspace& excerpt, const std::set<std::string>& articles,
                const std::map<std::string, std::string>& readers, Time first, Time last) const;

private:
    Events events_;
};

} // namespace newsglass
