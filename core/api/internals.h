#pragma once

#include "core/api/report.h"

namespace newsglass::api {

Verb<CaseRequest> flow;

/// Patches the logged case into the one that the request's edits make.
Verb<CaseRequest> patch;

struct AblateRequest : ScoringRequest {
    std::optional<int> sample;
    Output csv;
};
Verb<AblateRequest> ablate;

} // namespace newsglass::api
