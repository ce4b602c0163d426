#pragma once

#include "datasets/log_draft.h"

/// Ordinary tables: articles, and a log of events. `root` is one table, or a folder of them.
namespace newsglass::tables {

void read(const std::filesystem::path& root, LogDraft& draft);
LogPreview preview(const std::filesystem::path& root, const LogOptions& options);

} // namespace newsglass::tables
