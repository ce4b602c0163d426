#include "core/models/gazrec/gazrec_findings.h"

#include "core/models/common_settings.h"
#include "core/models/gazrec/gazrec.h"
#include "core/models/gazrec/gazrec_store.h"
#include "core/runtime/run_title.h"
#include "core/store/workspace.h"

namespace newsglass {

GazrecFindings::Basis basisOf(const TrainedRecommender& gazrec, const Workspace& workspace) {
    GazrecFindings::Basis basis{gazrec.run().id, gazrec.run().bestEpoch};
    for (const Run& run : workspace.runs()) {
        if (run.model == gazrec.settings()[gazrec::backbone] && run.preset == gazrec.run().preset &&
            run.data.trainOn == gazrec.run().data.trainOn && run.state == RunState::Finished && run.bestEpoch > 0) {
            basis.plainRun = run.id;
            basis.plainTitle = titleOf(run);
            if (run.active) {
                break;
            }
        }
    }
    return basis;
}

GazrecFindings recallFindings(const TrainedRecommender& gazrec, const Workspace& workspace, GazrecFindings known) {
    const GazrecFindings::Basis basis = basisOf(gazrec, workspace);
    if (basis == known.basis) {
        return known;
    }
    GazrecFindings stored{basis, store::gazrecMaps(workspace, basis), store::gazrecCases(workspace, basis)};
    for (const MapSide side : {MapSide::Readers, MapSide::Articles}) {
        const GazrecMap* map = stored.maps ? &(*stored.maps)[side] : nullptr;
        if (map && !map->members.empty() && map->vectors.width != gazrec.settings()[setting::width]) {
            stored.maps.reset();
        }
    }
    return stored;
}

double GazrecTask::advance(const Context& context, const Progress& progress,
                           std::optional<std::chrono::milliseconds> slice) {
    const auto began = std::chrono::steady_clock::now();
    while (done_ < 1) {
        progress.report("Studying GAZRec", done_);
        done_ = step(context);
        if (slice && std::chrono::steady_clock::now() - began >= *slice) {
            break;
        }
    }
    return done_;
}

} // namespace newsglass
