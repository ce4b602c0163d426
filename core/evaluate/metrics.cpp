#include "core/evaluate/metrics.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass {
namespace {

double discount(int rank, int cutOff) {
    return rank <= cutOff ? 1 / std::log2(rank + 1) : 0;
}

double ndcg(const std::vector<int>& clickRanks, int cutOff) {
    double gain = 0;
    double ideal = 0;
    for (int place = 0; const int rank : clickRanks) {
        gain += discount(rank, cutOff);
        ideal += discount(++place, cutOff);
    }
    return gain / ideal;
}

} // namespace

std::vector<int> orderOf(std::span<const float> scores) {
    std::vector<int> order(scores.size());
    std::iota(order.begin(), order.end(), 0);
    // NaN would break the sort, so it goes last.
    std::ranges::stable_sort(order, std::greater(),
                             [&](int i) { return std::isnan(scores[i]) ? -INFINITY : scores[i]; });
    return order;
}

std::vector<int> ranksOf(std::span<const float> scores) {
    std::vector<int> ranks(scores.size());
    for (int rank = 0; const int candidate : orderOf(scores)) {
        ranks[candidate] = ++rank;
    }
    return ranks;
}

std::optional<Metrics> measure(std::span<const float> scores, std::span<const std::uint8_t> clicked) {
    const std::vector<int> ranks = ranksOf(scores);
    std::vector<int> clickRanks;
    double wins = 0;
    double reciprocals = 0;
    for (std::size_t click = 0; click < clicked.size(); ++click) {
        if (clicked[click] == 0) {
            continue;
        }
        clickRanks.push_back(ranks[click]);
        reciprocals += 1.0 / ranks[click];
        for (std::size_t other = 0; other < clicked.size(); ++other) {
            if (clicked[other] == 0) {
                wins += scores[click] == scores[other] ? 0.5 : static_cast<double>(scores[click] > scores[other]);
            }
        }
    }
    const auto clicks = static_cast<double>(clickRanks.size());
    const double pairs = clicks * (static_cast<double>(clicked.size()) - clicks);
    if (pairs == 0) {
        return std::nullopt;
    }
    return Metrics{wins / pairs, reciprocals / clicks, ndcg(clickRanks, 5), ndcg(clickRanks, 10)};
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

std::string predictionLine(std::string_view impression, std::span<const float> scores) {
    std::string ranks;
    for (const int rank : ranksOf(scores)) {
        ranks += (ranks.empty() ? "" : ",") + std::to_string(rank);
    }
    return std::string(impression) + " [" + ranks + "]";
}

} // namespace newsglass
