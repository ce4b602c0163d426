#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

namespace newsglass {

/// MIND's official measures, for one impression or as a mean over many.
struct Metrics {
    double auc = 0;
    double mrr = 0;
    double ndcg5 = 0;
    double ndcg10 = 0;
};

/// The candidates' places, best first. Ties keep their order.
std::vector<int> orderOf(std::span<const float> scores);
/// Each candidate's rank, from 1. Ties keep their order.
std::vector<int> ranksOf(std::span<const float> scores);

/// Nothing when no candidate, or every candidate, was clicked. AUC counts a tie as half.
std::optional<Metrics> measure(std::span<const float> scores, std::span<const std::uint8_t> clicked);

/// How a scorer did on a split.
struct Evaluation {
    std::optional<Metrics> mean;  ///< Nothing for an unlabelled split.
    std::int64_t impressions = 0; ///< Those in the mean; in an unlabelled split, all that were ranked.
    std::int64_t skipped = 0;     ///< Labelled ones with no clicked or no unclicked candidate.

    void add(std::span<const float> scores, std::span<const std::uint8_t> clicked);
};

/// An impression's line of MIND's prediction.txt, such as "7 [3,1,2]".
std::string predictionLine(std::string_view impression, std::span<const float> scores);

} // namespace newsglass
