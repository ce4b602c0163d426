#pragma once

#include "datasets/log_draft.h"
#include "datasets/tables/plan/layout.h"

namespace newsglass::tables {

/// Whether an unused table comes nearer to being a log than to being the articles.
bool isNearerLog(const Layout& table);

/// Throws Error unless the tables give both articles and a log, leave no doubt, and pass over no part of the log.
void checkPlan(std::span<const Layout> layouts, const LogDraft& draft);

} // namespace newsglass::tables
