#include "core/recommend/evaluate.h"

#include <algorithm>

namespace newsglass {

Evaluation evaluateSplit(const Workspace& workspace, std::string_view split, Recommender& recommender,
                         const VisitScores& visit, const Progress& progress, ImpressionOrder order) {
    constexpr std::size_t impressionsAtOnce = 256;
    const auto total = static_cast<double>(workspace.split(split).impressions);
    double done = 0;
    Evaluation evaluation;
    std::vector<StoredImpression> impressions;
    std::vector<Case> cases;
    const auto flush = [&] {
        progress.report("Evaluating", done / std::max(total, 1.0));
        const Scores scores = recommender.score(cases, {{}, progress.stop});
        done += static_cast<double>(cases.size());
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (!scores[i].empty()) {
                evaluation.add(scores[i], impressions[i].clicked);
            }
            if (visit) {
                visit(impressions[i], scores[i]);
            }
        }
        impressions.clear();
        cases.clear();
    };
    workspace.forEachImpression(
        split,
        [&](StoredImpression impression) {
            cases.emplace_back(workspace.caseOf(impression)).conditions.impression = impression.key;
            impressions.push_back(std::move(impression));
            if (cases.size() == impressionsAtOnce) {
                flush();
            }
        },
        order);
    flush();
    return evaluation;
}

} // namespace newsglass
