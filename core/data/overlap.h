#pragma once

#include "core/store/sql.h"
#include "core/store/workspace.h"

#include <unordered_set>

namespace newsglass {

/// Tells which impressions of a log a workspace already has.
///
/// An impression is known by its reader, its time and its candidates, in any order, and not by its id: exports number
/// theirs afresh. The id only joins the two parts of an impression that an export's first or last moment cut through.
class Overlap {
public:
    Overlap(const Workspace& workspace, const DatasetSummary& dataset);

    /// Whether the workspace has this impression. Call it once for each: a stored one matches only one of the log's.
    bool isStored(const Impression& impression);
    std::int64_t matched() const { return std::ssize(matched_); }
    /// The stored impressions for which the log has further clicks or candidates, with those.
    const std::vector<StoredImpression>& completed() const { return completed_; }

private:
    const Workspace& workspace_;
    Time last_; ///< The latest time of any stored impression.
    sql::Statement near_;
    std::unordered_set<ImpressionKey> matched_;
    std::vector<StoredImpression> completed_;
};

} // namespace newsglass
