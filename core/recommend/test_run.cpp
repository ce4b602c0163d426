#include "core/recommend/test_run.h"

#include "core/recommend/evaluate.h"
#include "core/recommend/served_order.h"

namespace newsglass {

std::vector<store::SearchFacts> testRun(Run& run, const Workspace& workspace, Recommender& recommender,
                                        const Progress& progress) {
    std::vector<store::SearchFacts> outcomes;
    if (workspace.sampleImpressions(run.data.testOn, 1).empty()) {
        return outcomes;
    }
    const auto note = [&](const Scored& scored) {
        outcomes.push_back(store::searchFactsOf(workspace, scored.impression, scored.scores));
        noteFidelity(run, workspace, scored.impression, scored.scores);
    };
    const Evaluation evaluation = evaluateSplit(workspace, run.data.testOn, recommender, note, progress);
    run.test = evaluation.mean;
    run.contentAuc = evaluation.contentAuc;
    return outcomes;
}

} // namespace newsglass
