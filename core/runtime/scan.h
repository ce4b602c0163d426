#pragma once

#include "core/runtime/trained_recommender.h"
#include "core/values/scan.h"

namespace newsglass {

/// The normalised entropy of one row of an attention, or nothing for a row that is left out.
std::optional<double> entropyOf(const Recording& attention, int row, int head);

/// Scans one trace of all taps.
Scan scanTrace(const Trace& trace, std::span<const Check> checks);

/// Scans cases, tracing each with its first three candidates.
Scan scanCases(Scorer& scorer, std::span<const Case> cases, const Progress& progress = {});

/// Scans at most `sample` impressions, evenly spread over a split. Throws Error for an unknown split.
Scan scanRun(Recommender& recommender, const Workspace& workspace, std::string_view split, int sample,
             const std::vector<Intervention>& interventions = {}, const Progress& progress = {});

} // namespace newsglass
