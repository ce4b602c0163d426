#pragma once

#include "core/nn/device.h"
#include "core/recommend/evaluate.h"
#include "core/store/other_store.h"

namespace newsglass {

// Both replace any former other system. When they throw, nothing has changed.

/// Imports MIND's prediction.txt as the other system. It must have a line for each impression of `split`.
void importPredictions(Workspace& workspace, const std::filesystem::path& file, const std::string& split,
                       const Progress& progress = {});
/// Imports the positions at which the log's candidates were served, in every split, as the other system.
void importServedPositions(Workspace& workspace, const Progress& progress = {});

/// How the other system did on those impressions of a split that it ranks.
Evaluation evaluateOther(const Workspace& workspace, std::string_view split, const Progress& progress = {});

/// A recommender's agreement with the other system, on at most 1,000 evenly spread impressions that the system ranks.
Agreement measureAgreement(const Workspace& workspace, std::string_view split, Recommender& recommender,
                           const Progress& progress = {});
/// Measures a run's agreement with the other system on that system's own split, and stores it.
Agreement recordAgreement(Workspace& workspace, const OtherSystem& system, RunId run, Device device,
                          const Progress& progress = {});

} // namespace newsglass
