#include "core/runtime/shortlist.h"

#include <ATen/ops/linalg_solve.h>

#include <algorithm>

namespace newsglass::catalogue {
namespace {

constexpr std::size_t rounds = 6;

/// An estimate for every row of `vectors`: ridge regression, in which the best scores count most.
std::vector<float> estimate(const Tensor& vectors, std::span<const int> places, std::span<const float> scores) {
    const Tensor given = rowsOf(vectors, places).to(at::kCPU, at::kDouble);
    const Tensor y = tensorOf(scores, {std::ssize(scores)}).to(at::kDouble);
    const Tensor weights = ((y - y.max()) / (y.std() + 1e-12)).softmax(0);
    const Tensor centre = weights.matmul(given);
    const Tensor x = given - centre;
    const Tensor weighted = x.t() * weights;
    const Tensor spread = weighted.mm(x);
    spread.diagonal().add_(spread.diagonal().mean() * 1e-3 + 1e-12);
    const Tensor slope = at::linalg_solve(spread, weighted.mv(y));
    return valuesOf(vectors.mv(slope.to(vectors.options())) + (weights.dot(y) - centre.dot(slope)).item<double>());
}

} // namespace

CatalogueScores scoreShortlist(const ShortlistRequest& request, const Progress& progress) {
    const std::size_t candidates = request.vectors.size(0);
    const std::size_t each = request.size / rounds;
    Shortlist shortlist{.holds = std::vector<bool>(candidates)};
    std::vector<int> places;
    std::vector<float> scores; // The model's own, until the last round.
    const auto add = [&](std::size_t place) {
        if (!shortlist.holds.at(place)) {
            shortlist.holds[place] = true;
            places.push_back(static_cast<int>(place));
        }
    };
    std::ranges::for_each(request.wanted, add);
    for (std::size_t i = 0; i < each; ++i) {
        add(i * candidates / each);
    }

    std::vector<float> all;
    for (std::size_t round = 1;; ++round) {
        progress.report("Ranking", static_cast<double>(round - 1) / rounds);
        std::ranges::copy(request.score(std::span(places).subspan(scores.size())), std::back_inserter(scores));
        if (round == rounds) {
            break;
        }
        all = estimate(request.vectors, places, scores);
        std::ranges::transform(all, request.added, all.begin(), std::plus());
        for (const int place : places) {
            all[place] = -INFINITY;
        }
        std::ranges::for_each(bestOf(all, each), add);
    }

    for (std::size_t i = 0; i < places.size(); ++i) {
        scores[i] += request.added[places[i]];
    }
    // Where every score is the same, as without clicks, the estimates stay a part of that tie.
    const float lowest = scores[bestOf(scores, request.top).back()];
    const bool tied = std::ranges::count(scores, lowest) == std::ssize(scores);
    const float bar = std::nextafter(lowest, -INFINITY) - std::numeric_limits<float>::min();
    std::ranges::transform(all, all.begin(), [&](float score) { return tied ? lowest : std::min(score, bar); });
    for (std::size_t i = 0; i < places.size(); ++i) {
        all[places[i]] = scores[i];
    }
    shortlist.size = places.size();
    return {std::move(all), std::move(shortlist)};
}

} // namespace newsglass::catalogue
