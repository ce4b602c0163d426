#pragma once

#include "core/analysis/editorial/inquiry.h"

namespace newsglass::overview {

/// What editorial rules change on the logged impressions. It is no forecast of what readers would do.
struct RuleCost {
    /// One measure of accuracy, over the impressions with a click.
    struct Measure {
        double before = 0;
        double after = 0;
        Estimate change;
    };

    std::int64_t lists = 0;
    std::int64_t brief = 0; ///< Those no longer than the top, which always holds their click unless a rule bars it.
    /// The lists whose top changes, each at the first article that comes in, or else leaves or moves.
    Picks changed;
    Picks shortened; ///< Those that the rules leave with empty places.
    Picks lost;      ///< Those whose top had a click and now has none, at that click.
    Picks gained;
    std::int64_t clicked = 0; ///< The lists in the measures.
    std::int64_t readers = 0;
    Measure hit; ///< The share with a click in the top.
    Measure ndcg5;
    std::vector<double> sharesBefore; ///< The shares of the top's places, by LogTable::categories.
    std::vector<double> sharesAfter;

    double changedShare() const {
        return static_cast<double>(changed.size()) / static_cast<double>(std::max<std::int64_t>(lists, 1));
    }
};

/// Tries rules on the same lists.
class RuleTrial {
public:
    RuleTrial(const Inquiry& inquiry, const Rows& rows);

    RuleCost costOf(const Rules& rules) const;
    /// The last rule at each of a range of amounts, with the others as they are.
    std::vector<std::pair<Rule, RuleCost>> curveOf(Rules rules) const;

private:
    const LogTable& log_;
    SplitRanks ranks_;
    Rows rows_;
    std::vector<ArticleRef> articles_; ///< By ArticleIndex; only those on offer.
    std::vector<Time> times_;          ///< For each of `rows_`.
};

} // namespace newsglass::overview
