#include "core/explain/shapley.h"

#include "core/explain/size_band.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numeric>

namespace newsglass {
namespace {

/// Coalitions played for each player, in all, by the end of each stage after the first.
constexpr std::array stageSamples{40, 100};
/// The first stage's samples per player in each band: enough to fit a term for each and to see what is left.
constexpr int firstSamples = 2;
/// The part of the samples that is shared evenly, since a band's first few may have missed what varies in it.
constexpr double evenShare = 0.25;
/// What scoring any coalition costs, in players.
constexpr double fixedCost = 8;
/// Beyond this many players, fitting the bands takes longer than a budget allows.
constexpr int mostInBands = 200;

ShapleyEstimate enumerate(int players, const Game& game) {
    std::vector<Coalition> coalitions(std::size_t{1} << players, Coalition(players));
    for (std::size_t bits = 0; bits < coalitions.size(); ++bits) {
        for (int player = 0; player < players; ++player) {
            coalitions[bits][player] = (bits >> player & 1) != 0;
        }
    }
    const std::vector<double> values = game(coalitions);
    std::vector<double> weights{1.0 / std::max(players, 1)}; // s! (n − s − 1)! / n!
    for (int size = 1; size < players; ++size) {
        weights.push_back(weights.back() * size / (players - size));
    }
    ShapleyEstimate estimate{std::vector<double>(players),
                             std::vector<double>(players),
                             values.front(),
                             values.back(),
                             true,
                             std::ssize(values)};
    for (std::size_t bits = 0; bits < values.size(); ++bits) {
        for (int player = 0; player < players; ++player) {
            if (!coalitions[bits][player]) {
                estimate.values[player] +=
                    weights[std::popcount(bits)] * (values[bits | std::size_t{1} << player] - values[bits]);
            }
        }
    }
    return estimate;
}

/// The bands of sizes: 1, 2, 3, 4–5, 6–8, 9–13 …, n − 1. They widen with s, as a click's share of a pool is 1 / s.
std::vector<SizeBand> bandsFor(int players) {
    std::vector<SizeBand> bands;
    for (int smallest = 1; smallest < players - 1;) {
        const int largest = smallest < 4 ? smallest : std::min(players - 2, smallest + (smallest - 1) / 2);
        bands.emplace_back(players, smallest, largest);
        smallest = largest + 1;
    }
    bands.emplace_back(players, players - 1, players - 1);
    return bands;
}

class Sampler {
public:
    Sampler(int players, const Game& game, std::uint64_t seed)
        : players_(players), game_(game), random_(seed), bands_(bandsFor(players)) {
        const std::vector<double> ends = game(std::array{Coalition(players, false), Coalition(players, true)});
        estimate_ = {.empty = ends[0], .full = ends[1], .evaluations = 2};
        for (SizeBand& band : bands_) {
            play(band, std::int64_t{firstSamples} * players);
        }
        refit();
    }

    const ShapleyEstimate& estimate() const { return estimate_; }

    /// Goes on to about `total` coalitions, shared among the bands so as to leave the least variance for their cost.
    void extendTo(double total) {
        const double needs = std::accumulate(needs_.begin(), needs_.end(), 1e-300);
        const auto open = static_cast<double>(std::ranges::count(bands_, false, &SizeBand::exhausted));
        for (std::size_t i = 0; i < bands_.size(); ++i) {
            const double share = evenShare / open + (1 - evenShare) * needs_[i] / needs;
            const std::int64_t more = static_cast<std::int64_t>(total * share) - bands_[i].samples();
            if (more > 0 && !bands_[i].exhausted()) {
                play(bands_[i], more);
            }
        }
        refit();
    }

private:
    void play(SizeBand& band, std::int64_t count) {
        const std::vector<Coalition> coalitions = band.draw(count, random_);
        band.add(coalitions, game_(coalitions));
        estimate_.evaluations += std::ssize(coalitions);
    }

    void refit() {
        std::vector<double> terms(players_);
        std::vector<double> variances(players_);
        needs_.clear();
        for (const SizeBand& band : bands_) {
            const SizeBand::Fit fit = band.fit();
            std::ranges::transform(terms, fit.terms, terms.begin(), std::plus());
            std::ranges::transform(variances, fit.variances, variances.begin(), std::plus());
            const double perSample =
                std::accumulate(fit.variances.begin(), fit.variances.end(), 0.0) * static_cast<double>(band.samples());
            needs_.push_back(std::sqrt(perSample / (fixedCost + band.meanSize())));
        }
        estimate_.values.clear();
        estimate_.errors.clear();
        for (int player = 0; player < players_; ++player) {
            estimate_.values.push_back((estimate_.full - estimate_.empty) / players_ + terms[player] / (players_ - 1));
            estimate_.errors.push_back(std::sqrt(variances[player]) / (players_ - 1));
        }
    }

    int players_;
    const Game& game_;
    Random random_;
    std::vector<SizeBand> bands_;
    std::vector<double> needs_;
    ShapleyEstimate estimate_;
};

/// Each player's mean gain over random orders of joining, each followed by its reverse.
ShapleyEstimate sampleOrders(int players, const Game& game, const Sampling& sampling, std::int64_t pairs) {
    const std::vector<double> ends = game(std::array{Coalition(players, false), Coalition(players, true)});
    ShapleyEstimate estimate{std::vector<double>(players), std::vector<double>(players), ends[0], ends[1], false, 2};
    Random random(sampling.seed);
    std::vector<int> order(players);
    std::iota(order.begin(), order.end(), 0);
    const auto gainsInOrder = [&] {
        std::vector<Coalition> joined;
        Coalition present(players);
        for (const int player : std::span(order).first(players - 1)) {
            present[player] = true;
            joined.push_back(present);
        }
        std::vector<double> values = game(joined);
        values.push_back(estimate.full);
        estimate.evaluations += players - 1;
        std::vector<double> gains(players);
        for (int place = 0; place < players; ++place) {
            gains[order[place]] = values[place] - (place == 0 ? estimate.empty : values[place - 1]);
        }
        return gains;
    };
    std::vector<double> squares(players);
    for (std::int64_t pair = 1;; ++pair) {
        random.shuffle(order);
        const std::vector<double> forth = gainsInOrder();
        std::ranges::reverse(order);
        const std::vector<double> back = gainsInOrder();
        const auto count = static_cast<double>(pair);
        for (int player = 0; player < players; ++player) {
            const double gain = (forth[player] + back[player]) / 2;
            const double step = gain - estimate.values[player];
            estimate.values[player] += step / count;
            squares[player] += step * (gain - estimate.values[player]);
            estimate.errors[player] = pair == 1 ? std::abs(forth[player] - back[player]) / 2
                                                : std::sqrt(squares[player] / (count - 1) / count);
        }
        if (pair >= pairs) {
            return estimate;
        }
        if (sampling.onStage && std::has_single_bit(static_cast<std::uint64_t>(pair))) {
            sampling.onStage(estimate);
        }
    }
}

} // namespace

ShapleyEstimate shapleyValues(int players, const Game& game, const Sampling& sampling) {
    const std::int64_t budget = sampling.budget.value_or(std::numeric_limits<std::int64_t>::max());
    if (players <= exactPlayers && (players <= 3 || std::int64_t{1} << players <= budget)) {
        return enumerate(players, game);
    }
    if (sampling.budget &&
        (players <= exactPlayers || players > mostInBands || budget / players < stageSamples.front())) {
        return sampleOrders(players, game, sampling,
                            std::min<std::int64_t>(budget / players / 2, players > mostInBands ? 10 : 50));
    }
    Sampler sampler(players, game, sampling.seed);
    for (const int samples : stageSamples) {
        if (sampling.onStage) {
            sampling.onStage(sampler.estimate());
        }
        sampler.extendTo(std::min(sampling.effort * samples * players, static_cast<double>(budget)));
    }
    return sampler.estimate();
}

} // namespace newsglass
