#pragma once

#include "core/models/gazrec/gazrec_findings.h"

namespace newsglass {

/// The stored maps, or else new ones, made in one go.
inline std::shared_ptr<const GazrecMaps> gazrecMaps(TrainedRecommender& gazrec, const Workspace& workspace) {
    GazrecFindings findings = recallFindings(gazrec, workspace);
    if (!findings.maps) {
        mappingTask()->advance({gazrec, workspace, findings});
    }
    return findings.maps;
}

} // namespace newsglass
