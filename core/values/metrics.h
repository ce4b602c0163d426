#pragma once

#include "datasets/dataset.h"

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

/// The candidates' places, best first. Ties are settled by lots that are drawn from the candidates' ids, so the same
/// articles get the same order however they are listed.
std::vector<int> orderOf(std::span<const float> scores, std::span<const ArticleRef> candidates);
/// Each candidate's rank in that order, from 1.
std::vector<int> ranksOf(std::span<const float> scores, std::span<const ArticleRef> candidates);

/// An impression's metrics, each as its mean over all orders of tied candidates.
/// Nothing when no candidate, or every candidate, was clicked.
std::optional<Metrics> measure(std::span<const float> scores, std::span<const std::uint8_t> clicked);

/// How a scorer did on a split.
struct Evaluation {
    std::optional<Metrics> mean;      ///< Nothing for an unlabelled split.
    std::int64_t impressions = 0;     ///< Impressions in the mean; in an unlabelled split, all that were ranked.
    std::int64_t skipped = 0;         ///< Labelled impressions with no clicked or no unclicked candidate.
    std::optional<double> contentAuc; ///< The AUC without the scorer's signals, where `evaluateSplit` measured it.

    void add(std::span<const float> scores, std::span<const std::uint8_t> clicked);
};

/// An impression's line of MIND's prediction.txt, such as "7 [3,1,2]".
std::string predictionLine(std::string_view impression, std::span<const float> scores,
                           std::span<const ArticleRef> candidates);

} // namespace newsglass
