#include "core/recommend/served_order.h"

#include "core/recommend/recorded_ranking.h"

namespace newsglass {

std::vector<float> servedScores(const Workspace& workspace, const StoredImpression& impression) {
    return RecordedRanking::scoresOfRanks(
        impression.positions.empty() ? store::otherRanks(workspace, impression.key, impression.candidates.size())
                                     : impression.positions);
}

void noteFidelity(Run& run, const Workspace& workspace, const StoredImpression& impression,
                  std::span<const float> scores) {
    if (const auto served = run.data.imitatesServed ? servedScores(workspace, impression) : std::vector<float>();
        !served.empty()) {
        run.fidelity.add(scores, served);
    }
}

Agreement agreementWithServed(const Workspace& workspace, std::string_view split, Recommender& recommender, int most,
                              const Progress& progress) {
    std::vector<Case> cases;
    Scores served;
    for (const ImpressionKey key : workspace.sampleImpressions(split, most)) {
        progress.check();
        const StoredImpression impression = workspace.impression(key);
        if (std::vector<float> order = servedScores(workspace, impression); !order.empty()) {
            cases.push_back(workspace.caseOf(impression));
            served.push_back(std::move(order));
        }
    }
    const Scores own = recommender.score(cases, {{}, progress.stop});
    Agreement agreement;
    for (std::size_t place = 0; place < cases.size(); ++place) {
        agreement.add(served[place], own[place]);
    }
    return agreement;
}

} // namespace newsglass
