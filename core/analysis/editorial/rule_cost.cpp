#include "core/analysis/editorial/rule_cost.h"

#include "core/analysis/overview/overview_store.h"
#include "core/recommend/ruling.h"

#include <numeric>

namespace newsglass::overview {
namespace {

/// The sums of one side of the comparison.
struct Side {
    explicit Side(const LogTable& log) : places(log.categories.size()) {}

    std::vector<double> shares() const {
        const double all = std::max(std::accumulate(places.begin(), places.end(), 0.0), 1.0);
        std::vector<double> shares(places.size());
        std::ranges::transform(places, shares.begin(), [&](double each) { return each / all; });
        return shares;
    }

    std::vector<double> places;
    double hits = 0;
    double ndcg5 = 0;
};

/// One list, and how it did.
struct Listed {
    Listed(const LogTable& log, std::int32_t row, std::span<const int> ranks, int top, Side& side)
        : articles(topOf(log.candidatesOf(row), ranks, top)) {
        constexpr int cutOff = 5;
        const auto gainAt = [](int rank) { return rank <= cutOff ? 1 / std::log2(rank + 1) : 0; };
        double ideal = 0;
        for (std::size_t place = 0; place < ranks.size(); ++place) {
            if (log.clicked[log.offsets[row] + place] != 0) {
                ideal += gainAt(++clicks);
                ndcg5 += gainAt(ranks[place]);
                click = ranks[place] <= top ? log.candidatesOf(row)[place] : click;
            }
        }
        ndcg5 = clicks > 0 ? ndcg5 / ideal : 0;
        for (const ArticleIndex article : articles) {
            ++side.places[log.categoryOf[article]];
        }
        side.hits += hit();
        side.ndcg5 += ndcg5;
    }

    double hit() const { return click == noArticle ? 0 : 1; }
    /// The first of its articles that the other list lacks.
    std::optional<ArticleIndex> beyond(const Listed& other) const {
        const auto found = std::ranges::find_if(
            articles, [&](ArticleIndex each) { return std::ranges::count(other.articles, each) == 0; });
        return found == articles.end() ? std::nullopt : std::optional(*found);
    }

    std::vector<ArticleIndex> articles;
    ArticleIndex click = noArticle;
    int clicks = 0;
    double ndcg5 = 0;
};

void noteChange(RuleCost& cost, std::int32_t row, const Listed& before, const Listed& after) {
    const auto moved = std::ranges::mismatch(before.articles, after.articles).in1;
    if (moved == before.articles.end()) {
        return;
    }
    const Pick pick{row, after.beyond(before).value_or(before.beyond(after).value_or(*moved))};
    cost.changed.push_back(pick);
    if (after.articles.size() < before.articles.size()) {
        cost.shortened.push_back(pick);
    }
    if (before.hit() != after.hit()) {
        (after.hit() > 0 ? cost.gained : cost.lost).push_back({row, std::max(before.click, after.click)});
    }
}

} // namespace

RuleTrial::RuleTrial(const Inquiry& inquiry, const Rows& rows)
    : log_(inquiry.log), ranks_(splitRanksOf(inquiry)), rows_(ranks_.among(rows)), articles_(log_.categoryOf.size()) {
    const std::vector<Time> times = store::impressionTimes(inquiry.workspace, log_);
    for (const std::int32_t row : rows_) {
        times_.push_back(times.at(row));
        for (const ArticleIndex article : log_.candidatesOf(row)) {
            if (!articles_[article]) {
                articles_[article] = dated(inquiry.workspace, inquiry.workspace.article(article));
            }
        }
    }
}

RuleCost RuleTrial::costOf(const Rules& rules) const {
    RuleCost cost{.lists = std::ssize(rows_)};
    Side without(log_);
    Side with(log_);
    ReaderMean hit;
    ReaderMean ndcg5;
    std::vector<ArticleRef> candidates;
    for (auto time = times_.begin(); const std::int32_t row : rows_) {
        candidates.clear();
        std::ranges::transform(log_.candidatesOf(row), std::back_inserter(candidates),
                               [this](ArticleIndex each) { return articles_[each]; });
        const Listed before(log_, row, ranks_.of(row), rules.top, without);
        const Listed after(log_, row, underRules(rules, ranks_.of(row), candidates, *time++).ranks, rules.top, with);
        cost.brief += std::ssize(candidates) <= rules.top ? 1 : 0;
        noteChange(cost, row, before, after);
        if (before.clicks > 0) {
            hit.add(after.hit() - before.hit(), log_.readerOf[row]);
            ndcg5.add(after.ndcg5 - before.ndcg5, log_.readerOf[row]);
        }
    }
    cost.clicked = hit.count();
    cost.readers = hit.readers();
    const auto count = static_cast<double>(std::max<std::int64_t>(cost.clicked, 1));
    cost.hit = {without.hits / count, with.hits / count, hit.estimate().value_or(Estimate())};
    cost.ndcg5 = {without.ndcg5 / count, with.ndcg5 / count, ndcg5.estimate().value_or(Estimate())};
    cost.sharesBefore = without.shares();
    cost.sharesAfter = with.shares();
    return cost;
}

std::vector<std::pair<Rule, RuleCost>> RuleTrial::curveOf(Rules rules) const {
    if (rules.list.empty()) {
        return {};
    }
    Rule& last = rules.list.back();
    std::vector amounts{168, 48, 24, 12, 6, 3, 1};
    if (last.kind != Rule::Kind::MaxAge) {
        // From the loosest to the strictest.
        amounts.resize(std::min(rules.top, longestList));
        std::iota(amounts.begin(), amounts.end(), last.kind == Rule::Kind::Cap ? 0 : 1);
        if (last.kind != Rule::Kind::Floor) {
            std::ranges::reverse(amounts);
        }
    }
    std::vector<std::pair<Rule, RuleCost>> curve;
    for (const int amount : amounts) {
        last.amount = amount;
        curve.emplace_back(last, costOf(rules));
    }
    return curve;
}

} // namespace newsglass::overview
