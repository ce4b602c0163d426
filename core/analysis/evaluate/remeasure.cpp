#include "core/analysis/evaluate/remeasure.h"

#include "core/analysis/evaluate/other_system.h"
#include "core/recommend/test_run.h"
#include "core/runtime/trained_recommender.h"
#include "core/store/faults.h"
#include "core/store/outdated_store.h"

namespace newsglass {
namespace {

void remeasure(Workspace& workspace, RunId id, Device device, const Progress& progress) {
    TrainedRecommender recommender = TrainedRecommender::load(workspace, id, device);
    Run run = recommender.run();
    const auto listener = [&](std::string_view /*stage*/, double fraction) {
        progress.report("Measuring run " + std::to_string(id) + " again", fraction);
    };
    const std::vector<store::SearchFacts> outcomes = testRun(run, workspace, recommender, {listener, progress.stop});
    store::finishRun(workspace, run, outcomes);
    store::markRemeasured(workspace, id);
}

} // namespace

bool remeasureOutdated(Workspace& workspace, const std::function<Device()>& device, const Progress& progress) {
    const store::OutdatedMetrics outdated = store::outdatedMetrics(workspace);
    bool any = false;
    store::ifWritable([&] {
        if (outdated.otherSystem || !outdated.runs.empty()) {
            store::requireWritable(workspace.file());
        }
        if (const auto system = store::otherSystem(workspace); system && outdated.otherSystem) {
            store::replaceOtherMetrics(workspace, system->id, evaluateOther(workspace, system->split, progress).mean);
            any = true;
        }
        for (const RunId run : outdated.runs) {
            try {
                remeasure(workspace, run, device(), progress);
                any = true;
            } catch (const Cancelled&) {
                throw;
            } catch (const Error&) { // NOLINT(bugprone-empty-catch): a damaged run says so when it is used.
            }
        }
    });
    return any;
}

} // namespace newsglass
