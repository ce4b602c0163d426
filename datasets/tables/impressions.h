#pragma once

#include "datasets/tables/event_rows.h"

namespace newsglass::tables {

/// Turns a log's moments into the draft's splits, with histories from each reader's earlier clicks.
/// Where the log does not say what was shown and passed over, candidates are sampled.
void makeImpressions(std::deque<Moment> moments, LogDraft& draft);

} // namespace newsglass::tables
