#pragma once

#include "core/recommend/recommender.h"
#include "core/store/other_store.h"

namespace newsglass {

/// The workspace's other system. It knows only logged impressions, and gives no scores for any case but those it
/// ranked.
class RecordedRanking : public Recommender {
public:
    /// Reads the ranking from `workspace`, which must outlive it.
    explicit RecordedRanking(const Workspace& workspace)
        : Recommender({.origin = Origin::OtherSystem}), workspace_(workspace) {}

    std::string name() const override { return "The other system"; }
    int window() const override { return 0; }

    Scores score(std::span<const Case> cases, const Progress& /*progress*/) override {
        Scores scores;
        for (const Case& logged : cases) {
            scores.push_back(
                scoresOfRanks(store::otherRanks(workspace_, logged.conditions.impression, logged.candidates.size())));
        }
        return scores;
    }

    static std::vector<float> scoresOfRanks(std::span<const std::int32_t> ranks) {
        std::vector<float> scores(ranks.size());
        std::ranges::transform(ranks, scores.begin(), [](std::int32_t rank) { return -static_cast<float>(rank); });
        return scores;
    }

private:
    const Workspace& workspace_;
};

} // namespace newsglass
