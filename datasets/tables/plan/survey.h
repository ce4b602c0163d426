#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/plan/layout.h"

namespace newsglass::tables {

/// The ledger's reason for a file that holds nothing.
inline constexpr const char* emptyFile = "empty";

/// Sorts the draft's files into tables, and samples those. A file that is no table gets its reason in the ledger.
/// Throws Error for a table that cannot be read.
std::vector<Layout> surveyTables(LogDraft& draft);

} // namespace newsglass::tables
