#pragma once

#include "core/recommend/recommender.h"
#include "core/store/run_store.h"

namespace newsglass {

/// Measures a run on its test split, if the workspace has that, and notes the results in `run`. Returns what the search
/// keeps of each impression.
std::vector<store::SearchFacts> testRun(Run& run, const Workspace& workspace, Recommender& recommender,
                                        const Progress& progress);

} // namespace newsglass
