#pragma once

#include "core/api/report.h"

namespace newsglass::api {

struct ExplainRequest : CaseRequest {
    std::string method = "shapley";
    std::optional<std::string> words; ///< The method for words; by default integrated gradients only where `method` is.
    std::optional<std::string> target; ///< The counterfactual's target, as `parseTarget` reads it.
    /// Explains many impressions' first choices in place of one candidate: a number of them, "all", or a file of ids.
    std::optional<std::string> impressions;
    Output out; ///< The CSV or Parquet file for those.
};
Verb<ExplainRequest> explain;
/// The part of `explain` that serves `impressions`.
Verb<ExplainRequest> explainMany;

struct AuditRequest : ScoringRequest {
    int sample = 200;
    int fewestClicks = 3;
};
Verb<AuditRequest> audit;

} // namespace newsglass::api
