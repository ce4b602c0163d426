#include "core/recommend/evaluate.h"

#include "core/recommend/signal_layer.h"

#include <algorithm>

namespace newsglass {

Evaluation evaluateSplit(const Workspace& workspace, std::string_view split, Recommender& recommender,
                         const VisitScores& visit, const Progress& progress, ImpressionOrder order,
                         std::span<const Intervention> interventions) {
    constexpr std::size_t impressionsAtOnce = 256;
    const auto total = static_cast<double>(workspace.split(split).impressions);
    double done = 0;
    Evaluation evaluation;
    Evaluation byContent;
    std::vector<StoredImpression> impressions;
    std::vector<Case> cases;
    const auto flush = [&] {
        progress.report("Evaluating", done / std::max(total, 1.0));
        const Scores content = recommender.scoreContent(cases, {{}, progress.stop});
        Scores scores = content;
        if (const SignalLayer* signals = recommender.signalLayer()) {
            signals->addTo(cases, scores);
        }
        done += static_cast<double>(cases.size());
        for (std::size_t i = 0; i < cases.size(); ++i) {
            if (!scores[i].empty()) {
                evaluation.add(scores[i], impressions[i].clicked);
                byContent.add(content[i], impressions[i].clicked);
            }
            if (visit) {
                visit({impressions[i], scores[i], content[i]});
            }
        }
        impressions.clear();
        cases.clear();
    };
    workspace.forEachImpression(
        split,
        [&](StoredImpression impression) {
            Conditions& conditions = cases.emplace_back(workspace.caseOf(impression)).conditions;
            conditions.impression = impression.key;
            conditions.interventions.assign(interventions.begin(), interventions.end());
            impressions.push_back(std::move(impression));
            if (cases.size() == impressionsAtOnce) {
                flush();
            }
        },
        order);
    flush();
    evaluation.contentAuc = byContent.mean ? std::optional(byContent.mean->auc) : std::nullopt;
    return evaluation;
}

} // namespace newsglass
