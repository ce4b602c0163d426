#pragma once

#include "datasets/tables/read/event_rows.h"

namespace newsglass::tables {

/// Turns a log's rows into the draft's splits, with histories from each reader's earlier clicks, and enters every row
/// in the ledger. Throws OpenQuestion where the rows do not fit the plan.
void makeImpressions(EventRows& events, LogDraft& draft);

} // namespace newsglass::tables
