#include "core/values/metrics.h"

#include "core/values/checksum.h"
#include "core/values/random.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass {
namespace {

/// A score's sort key. NaN would break a sort, so it goes last.
float sortable(float score) {
    return std::isnan(score) ? -INFINITY : score;
}

double discount(int rank, int cutOff) {
    return rank <= cutOff ? 1 / std::log2(rank + 1) : 0;
}

/// The greatest discounted gain that this many clicks can have.
double idealGain(int clicks, int cutOff) {
    double gain = 0;
    for (int rank = 1; rank <= clicks; ++rank) {
        gain += discount(rank, cutOff);
    }
    return gain;
}

/// The lots that settle ties. Each depends on all the candidates, so that no article wins every tie that it is in.
std::vector<std::uint64_t> lotsOf(std::span<const ArticleRef> candidates) {
    std::vector<std::uint64_t> lots(candidates.size());
    std::ranges::transform(candidates, lots.begin(),
                           [](const ArticleRef& each) { return Random(checksum(each->id)).next(); });
    const std::uint64_t all = std::accumulate(lots.begin(), lots.end(), std::uint64_t{0});
    std::ranges::transform(lots, lots.begin(), [&](std::uint64_t own) { return Random(all, own).next(); });
    return lots;
}

} // namespace

std::vector<int> orderOf(std::span<const float> scores, std::span<const ArticleRef> candidates) {
    const std::vector<std::uint64_t> lots = lotsOf(candidates);
    std::vector<std::tuple<float, std::uint64_t, int>> sorted(scores.size());
    for (int place = 0; place < std::ssize(scores); ++place) {
        sorted[place] = {-sortable(scores[place]), lots.at(place), place};
    }
    std::ranges::sort(sorted);
    std::vector<int> order(sorted.size());
    std::ranges::transform(sorted, order.begin(), [](const auto& each) { return std::get<int>(each); });
    return order;
}

std::vector<int> ranksOf(std::span<const float> scores, std::span<const ArticleRef> candidates) {
    std::vector<int> ranks(scores.size());
    for (int rank = 0; const int candidate : orderOf(scores, candidates)) {
        ranks[candidate] = ++rank;
    }
    return ranks;
}

std::optional<Metrics> measure(std::span<const float> scores, std::span<const std::uint8_t> clicked) {
    std::vector<std::pair<float, bool>> ranked(clicked.size());
    for (std::size_t place = 0; place < clicked.size(); ++place) {
        ranked[place] = {sortable(scores[place]), clicked[place] != 0};
    }
    const auto clicks = static_cast<int>(std::ranges::count(ranked, true, &std::pair<float, bool>::second));
    const int unclicked = static_cast<int>(ranked.size()) - clicks;
    if (clicks == 0 || unclicked == 0) {
        return std::nullopt;
    }
    std::ranges::sort(ranked, std::greater());

    // Over the orders of a tie, each of its ranks holds an equal share of its clicks.
    Metrics sums;
    int unclickedBelow = unclicked;
    for (int first = 0, end = 0; first < std::ssize(ranked); first = end) {
        int tiedClicks = 0;
        for (; end < std::ssize(ranked) && ranked[end].first == ranked[first].first; ++end) {
            tiedClicks += ranked[end].second ? 1 : 0;
        }
        const int tiedUnclicked = end - first - tiedClicks;
        unclickedBelow -= tiedUnclicked;
        sums.auc += tiedClicks * (unclickedBelow + 0.5 * tiedUnclicked);
        const double share = static_cast<double>(tiedClicks) / (end - first);
        for (int rank = first + 1; tiedClicks > 0 && rank <= end; ++rank) {
            sums.mrr += share / rank;
            sums.ndcg5 += share * discount(rank, 5);
            sums.ndcg10 += share * discount(rank, 10);
        }
    }
    return Metrics{sums.auc / clicks / unclicked, sums.mrr / clicks, sums.ndcg5 / idealGain(clicks, 5),
                   sums.ndcg10 / idealGain(clicks, 10)};
}

void Evaluation::add(std::span<const float> scores, std::span<const std::uint8_t> clicked) {
    const std::optional<Metrics> one = measure(scores, clicked);
    ++(one || clicked.empty() ? impressions : skipped);
    if (one) {
        Metrics moved = mean.value_or(Metrics());
        for (const auto metric : {&Metrics::auc, &Metrics::mrr, &Metrics::ndcg5, &Metrics::ndcg10}) {
            moved.*metric += (*one.*metric - moved.*metric) / static_cast<double>(impressions);
        }
        mean = moved;
    }
}

std::string predictionLine(std::string_view impression, std::span<const float> scores,
                           std::span<const ArticleRef> candidates) {
    std::string ranks;
    for (const int rank : ranksOf(scores, candidates)) {
        ranks += (ranks.empty() ? "" : ",") + std::to_string(rank);
    }
    return std::string(impression) + " [" + ranks + "]";
}

} // namespace newsglass
