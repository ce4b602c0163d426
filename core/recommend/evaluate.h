#pragma once

#include "core/recommend/recommender.h"
#include "core/store/workspace.h"

namespace newsglass {

/// One impression's scores, with and without the recommender's signals.
struct Scored {
    const StoredImpression& impression;
    std::span<const float> scores;
    std::span<const float> content;
};

using VisitScores = std::function<void(const Scored&)>;

/// Streams a split through a recommender, showing `visit` each impression. One that gets no scores is not counted.
Evaluation evaluateSplit(const Workspace& workspace, std::string_view split, Recommender& recommender,
                         const VisitScores& visit = {}, const Progress& progress = {},
                         ImpressionOrder order = ImpressionOrder::ByTime,
                         std::span<const Intervention> interventions = {});

} // namespace newsglass
