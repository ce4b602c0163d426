#pragma once

#include "core/nn/device.h"
#include "core/recommend/evaluate.h"
#include "core/store/other_store.h"

namespace newsglass {

// Both replace any former other system. When they throw, nothing has changed.

/// Takes MIND's prediction.txt, which must have a line for each impression of `split`.
void importPredictions(Workspace& workspace, const std::filesystem::path& file, const std::string& split,
                       const Progress& progress = {});
/// Takes the positions at which the log's candidates were served, in every split.
void importServedPositions(Workspace& workspace, const Progress& progress = {});

/// How the other system did on those impressions of a split that it ranks.
Evaluation evaluateOther(const Workspace& workspace, std::string_view split, const Progress& progress = {});

/// On at most 1,000 of the split's impressions that the other system ranks, evenly spread.
Agreement measureAgreement(const Workspace& workspace, std::string_view split, Recommender& recommender,
                           const Progress& progress = {});
/// Measures a run on the system's own split, and stores the result.
Agreement recordAgreement(Workspace& workspace, const OtherSystem& system, RunId run, Device device,
                          const Progress& progress = {});

} // namespace newsglass
