#pragma once

#include "core/api/report.h"

namespace newsglass::api {

struct ExplainRequest : CaseRequest {
    std::string method = "shapley";
    std::optional<std::string> target; ///< The counterfactual's target, as `parseTarget` reads it.
};
Verb<ExplainRequest> explain;

struct AuditRequest : ScoringRequest {
    int sample = 200;
};
Verb<AuditRequest> audit;

} // namespace newsglass::api
