#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/plan/layout.h"

namespace newsglass::tables {

/// Decides each table's use and each column's role, and puts them in the draft's plan and recipe, in the same order.
/// Throws Error where the tables make no log, and OpenQuestion where two readings remain.
std::vector<Layout> planTables(LogDraft& draft);

} // namespace newsglass::tables
