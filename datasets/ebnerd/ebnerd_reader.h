#pragma once

#include "datasets/log_draft.h"

/// EB-NeRD's bundles: articles.parquet, and for each split a folder with behaviors.parquet and history.parquet.
namespace newsglass::ebnerd {

bool holdsLog(std::span<const SourceFile> files);
void read(LogDraft& draft, PlanDepth depth);

} // namespace newsglass::ebnerd
