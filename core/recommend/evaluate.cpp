#include "core/recommend/evaluate.h"

#include <algorithm>

namespace newsglass {

Evaluation evaluateSplit(const Workspace& workspace, std::string_view split, const ScoreCases& score,
                         const VisitScores& visit, const Progress& progress, ImpressionOrder order) {
    constexpr std::size_t impressionsAtOnce = 256;
    const auto total = static_cast<double>(workspace.split(split).impressions);
    Evaluation evaluation;
    std::vector<StoredImpression> impressions;
    std::vector<Case> cases;
    const auto flush = [&] {
        progress.report("Evaluating",
                        static_cast<double>(evaluation.impressions + evaluation.skipped) / std::max(total, 1.0));
        const std::vector<std::vector<float>> scores = score(cases);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            evaluation.add(scores[i], impressions[i].clicked);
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
            cases.push_back(workspace.caseOf(impression));
            impressions.push_back(std::move(impression));
            if (cases.size() == impressionsAtOnce) {
                flush();
            }
        },
        order);
    flush();
    return evaluation;
}

std::vector<std::vector<float>> categoryShare(std::span<const Case> cases) {
    constexpr int window = 50;
    std::vector<std::vector<float>> scores;
    for (const Case& scored : cases) {
        const std::vector<ArticleRef> history = historyWithout(scored.history, window);
        std::vector<float>& shares = scores.emplace_back();
        for (const ArticleRef& candidate : scored.candidates) {
            const auto clicks = std::ranges::count(history, candidate->category, &Article::category);
            shares.push_back(static_cast<float>(clicks) / static_cast<float>(std::max<std::size_t>(history.size(), 1)));
        }
    }
    return scores;
}

} // namespace newsglass
