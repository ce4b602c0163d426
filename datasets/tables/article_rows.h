#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/table.h"

namespace newsglass::tables {

/// Adds a table's rows to the draft's articles. The table must have the columns that articles need.
void readArticles(Table& table, LogDraft& draft);

} // namespace newsglass::tables
