#pragma once

#include "core/recommend/recommender.h"

namespace newsglass {

/// Where a candidate stands among those of its case.
struct Placing {
    float score = 0;
    int rank = 0;
    bool tied = false; ///< Every score is the same, so the rank says nothing.
};

/// A candidate's placing with none of the case's interventions on this model, the first, the first two, and so on.
std::vector<Placing> interventionSteps(Recommender& recommender, const Case& shown, std::size_t candidate,
                                       const Progress& progress = {});

} // namespace newsglass
