#pragma once

#include "datasets/article_table.h"
#include "datasets/line_reader.h"

namespace newsglass::mind {

inline constexpr std::size_t maxCandidates = 10'000;
inline constexpr std::size_t maxHistory = 100'000;

/// The impressions of a behaviors.tsv, as a split with no name yet.
Split readBehaviors(LineReader& lines, ArticleTable& articles);

} // namespace newsglass::mind
