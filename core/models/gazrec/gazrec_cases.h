#pragma once

#include "core/values/run.h"
#include "core/values/statistics.h"

#include <array>

namespace newsglass {

/// The index of a warm/cold case, reader first: WW, WC, CW and CC are 0 to 3.
constexpr int gazrecCase(bool coldReader, bool coldArticle) {
    return (coldReader ? 2 : 0) + (coldArticle ? 1 : 0);
}

/// How a GAZRec run does on its test split in each of its four cases, beside two baselines.
struct GazrecCases {
    enum class Metric { Auc, Mrr, Ndcg5, Ndcg10 };

    /// Means over impressions, with 95% intervals by Student's t, in which a reader's impressions count as one case.
    struct Comparison {
        std::array<Estimate, 3> scorers; ///< GAZRec, the plain backbone and the category share.
        std::array<Estimate, 2> leads;   ///< GAZRec less each baseline, paired by impression.
    };

    struct Result {
        std::int64_t impressions = 0; ///< Impressions in the means.
        std::array<Comparison, 4> byMetric;
        std::int64_t readers = 0;
    };

    std::int64_t impressions = 0; ///< Impressions that were scored.
    std::int64_t population = 0;  ///< Impressions that they were sampled from.
    /// A finished run of the backbone's own model. With 0, the plain backbone is this run with both gates off.
    RunId plainRun = 0;
    std::array<double, 4> shares{}; ///< Each case's share of all reader-candidate pairs.
    /// Results by warmth, under the run's own gates: the clicked articles of a case against all that were not clicked.
    std::array<Result, 4> logged;
    /// Results of sending every impression with a history down each route. A cold reader keeps only its likings.
    std::array<Result, 4> simulated;
    std::int64_t candidates = 0; ///< The pairs that `shares` are of.

    /// Whether a case's lead, by its place in `leads`, is more than chance. One over a run of the backbone may come
    /// from the two runs' seeds, unless the reader is cold, for whom every backbone ties.
    bool isBeyondChance(const Result& result, int which, Metric metric, std::size_t baseline) const {
        const Estimate& lead = result.byMetric.at(static_cast<std::size_t>(metric)).leads.at(baseline);
        const bool overSeed = baseline == 0 && plainRun != 0 && which < gazrecCase(true, false);
        return result.readers >= fewestReadersCompared && !overSeed && (lead.low > 0 || lead.high < 0);
    }
};

} // namespace newsglass
