#pragma once

#include "core/store/fitted_clicks.h"
#include "core/store/search_index.h"
#include "core/store/tally.h"
#include "datasets/spool.h"

#include <set>

namespace newsglass::store {

/// A change to a workspace's articles and impressions, within the caller's transaction. It carries the summary and the
/// search's indices forward by what changed, without reading the other impressions.
class Amendment {
public:
    /// Where no FittedClicks vouch for the summary, as after a migration, this first counts and indexes everything.
    explicit Amendment(Workspace& workspace, const Progress& progress = {});

    Workspace& workspace() const { return workspace_; }
    /// Whether an impression was stored before this began.
    bool wasStored(ImpressionKey key) const { return key <= lastStored_; }

    /// Writes further splits, which are held out. `added` has the stored articles in their places. It must be the first
    /// change. Returns how many missing articles it filled in.
    std::int64_t add(const SpooledLog& added, const Progress& progress);
    /// Replaces an impression's history, candidates and clicks.
    void rewrite(const StoredImpression& impression);
    /// Deletes a reader's impressions, with the rows that refer to them.
    void removeImpressionsOf(const std::string& reader);

    /// Brings the indices up to date and writes the summary, taking all that is not counted from `described`.
    void finish(const DatasetSummary& described, const Progress& progress = {});

private:
    void recount(const DatasetSummary& stored, const Progress& progress);
    void count(const StoredImpression& impression, int sign);

    Workspace& workspace_;
    ImpressionKey lastStored_;
    Tally tally_;
    FittedClicks fitted_;
    ChangedImpressions changed_;
    std::set<ArticleIndex> shownLess_; ///< The candidates of removed impressions.
};

} // namespace newsglass::store
