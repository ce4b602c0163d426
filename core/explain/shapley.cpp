#include "core/explain/shapley.h"

#include "core/explain/size_band.h"

#include <algorithm>
#include <bit>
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

} // namespace

ShapleyEstimate shapleyValues(int players, const Game& game, const Sampling& sampling) {
    if (players <= exactPlayers) {
        return enumerate(players, game);
    }
    Sampler sampler(players, game, sampling.seed);
    for (const int samples : stageSamples) {
        if (sampling.onStage) {
            sampling.onStage(sampler.estimate());
        }
        sampler.extendTo(sampling.effort * samples * players);
    }
    return sampler.estimate();
}

} // namespace newsglass
