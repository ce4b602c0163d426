#pragma once

#include "core/store/workspace.h"

namespace newsglass {

/// Gives a score to each candidate of each case.
using ScoreCases = std::function<std::vector<std::vector<float>>(std::span<const Case>)>;
using VisitScores = std::function<void(const StoredImpression&, std::span<const float> scores)>;

/// Streams a split through a scorer, showing `visit` each impression.
Evaluation evaluateSplit(const Workspace& workspace, std::string_view split, const ScoreCases& score,
                         const VisitScores& visit = {}, const Progress& progress = {},
                         ImpressionOrder order = ImpressionOrder::ByTime);

/// The simple baseline: a candidate's score is its category's share of the latest 50 clicks.
std::vector<std::vector<float>> categoryShare(std::span<const Case> cases);

} // namespace newsglass
