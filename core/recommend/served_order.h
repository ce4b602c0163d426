#pragma once

#include "core/recommend/recommender.h"
#include "core/store/workspace.h"

namespace newsglass {

/// Scores that put an impression's candidates in the order in which they were served: by the log's positions, or else
/// by the other system's ranks. Empty where neither says.
std::vector<float> servedScores(const Workspace& workspace, const StoredImpression& impression);

/// Takes a held-out impression's scores into a stand-in's `fidelity`. It does nothing for any other run.
void noteFidelity(Run& run, const Workspace& workspace, const StoredImpression& impression,
                  std::span<const float> scores);

/// A recommender's agreement with the served order, on at most `most` evenly spread impressions of a split.
Agreement agreementWithServed(const Workspace& workspace, std::string_view split, Recommender& recommender, int most,
                              const Progress& progress);

} // namespace newsglass
