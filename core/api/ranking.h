#pragma once

#include "core/api/report.h"

namespace newsglass::api {

struct EvaluateRequest : ScoringRequest {
    Output predictions; ///< MIND's prediction.txt.
};
Verb<EvaluateRequest> evaluate;

/// Lists the whole ranking, or else its first `edits.rules.top` places.
Verb<CaseRequest> rank;

struct TraceRequest : CaseRequest {
    Output out;                 ///< The file for the tensors.
    bool contributions = false; ///< Traces the candidate beside its references, and adds each value's contribution.
};
Verb<TraceRequest> trace;

struct ScanRequest : ScoringRequest {
    int sample = 200;
    std::optional<std::string> against; ///< Another run's id, or "untrained".
};
Verb<ScanRequest> scan;

} // namespace newsglass::api
