#pragma once

#include "datasets/log_draft.h"

namespace newsglass {

/// Reads a folder in MIND's layout: one split (news.tsv and behaviors.tsv), or a folder for each split.
/// Throws Error, naming the file, line and cause of a malformed row. docs/data.md has the rules.
Dataset readMind(const std::filesystem::path& folder, const Progress& progress = {});

namespace mind {

inline constexpr const char* newsFile = "news.tsv";
inline constexpr const char* behaviorsFile = "behaviors.tsv";

bool holdsLog(const std::filesystem::path& folder);
void read(const std::filesystem::path& folder, LogDraft& draft);
LogPreview preview(const std::filesystem::path& folder);

} // namespace mind
} // namespace newsglass
