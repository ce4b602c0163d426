#pragma once

#include "core/store/run_store.h"

/// The stored metrics that `remeasureOutdated` has yet to replace.
namespace newsglass::store {

struct OutdatedMetrics {
    std::vector<RunId> runs;
    bool otherSystem = false;
};

OutdatedMetrics outdatedMetrics(const Workspace& workspace);
/// Marks all stored metrics as outdated, for when stored impressions have changed.
void markOutdated(Workspace& workspace);
void markRemeasured(Workspace& workspace, RunId run);
/// Replaces the other system's metrics, and marks it as measured again.
void replaceOtherMetrics(Workspace& workspace, std::int64_t system, const std::optional<Metrics>& metrics);

} // namespace newsglass::store
