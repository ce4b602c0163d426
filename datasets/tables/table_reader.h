#pragma once

#include "datasets/log_draft.h"

/// Ordinary tables: articles, and a log of events. plan/ decides from samples what each table and column is, and read/
/// streams the rows and checks them against that.
namespace newsglass::tables {

void read(LogDraft& draft, PlanDepth depth);

} // namespace newsglass::tables
