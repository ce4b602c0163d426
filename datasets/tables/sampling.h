#pragma once

#include "datasets/log_draft.h"

namespace newsglass::tables {

inline constexpr std::size_t sampledCandidates = 19;

/// For impressions whose candidates are so far only their clicks: adds unclicked ones, drawn from the articles that
/// were live at the time and that the reader never clicks, and shuffles them. One log gives one result.
void sampleCandidates(std::vector<Impression*> impressions,
                      const std::unordered_map<std::string, std::vector<LoggedClick>>& clicks, LogDraft& draft);

} // namespace newsglass::tables
