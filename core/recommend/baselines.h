#pragma once

#include "core/recommend/evaluate.h"

/// Scorers that learn nothing. `categoryShare` is the third.
namespace newsglass::overview {

/// An article's clicks for each showing in the train split, with 20 more showings at the mean rate.
ScoreCases clickRate(const Workspace& workspace, const Progress& progress = {});

/// The cosine between a candidate's title and the sum of the latest 50 clicks' titles, each a unit TF-IDF vector.
ScoreCases titleTfIdf(const Workspace& workspace, const Progress& progress = {});

} // namespace newsglass::overview
