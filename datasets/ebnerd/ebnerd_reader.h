#pragma once

#include "datasets/log_draft.h"

/// EB-NeRD's bundles: articles.parquet, and for each split a folder with behaviors.parquet and history.parquet.
namespace newsglass::ebnerd {

bool holdsLog(const std::filesystem::path& folder);
void read(const std::filesystem::path& folder, LogDraft& draft);
LogPreview preview(const std::filesystem::path& folder, const LogOptions& options);

} // namespace newsglass::ebnerd
