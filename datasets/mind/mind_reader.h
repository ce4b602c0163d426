#pragma once

#include "datasets/log_draft.h"

/// MIND's layout: one split (news.tsv and behaviors.tsv), or a folder for each split.
namespace newsglass::mind {

inline constexpr const char* newsFile = "news.tsv";
inline constexpr const char* behaviorsFile = "behaviors.tsv";

bool holdsLog(std::span<const SourceFile> files);
void read(LogDraft& draft, PlanDepth depth);

} // namespace newsglass::mind
