#pragma once

#include "core/recommend/recommender.h"
#include "core/store/workspace.h"

namespace newsglass {

using VisitScores = std::function<void(const StoredImpression&, std::span<const float> scores)>;

/// Streams a split through a recommender, showing `visit` each impression. One that gets no scores is not counted.
Evaluation evaluateSplit(const Workspace& workspace, std::string_view split, Recommender& recommender,
                         const VisitScores& visit = {}, const Progress& progress = {},
                         ImpressionOrder order = ImpressionOrder::ByTime);

} // namespace newsglass
