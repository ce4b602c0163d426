#pragma once

#include "core/explain/shapley.h"
#include "core/values/random.h"

namespace newsglass {

/// The coalitions of some neighbouring sizes, and a linear fit of their values with an intercept for each size.
class SizeBand {
public:
    struct Fit {
        std::vector<double> terms; ///< Σ c(s) over the band's sizes, for each player.
        std::vector<double> variances;
    };

    SizeBand(int players, int smallest, int largest) : players_(players), smallest_(smallest), largest_(largest) {}

    /// Draws at least `count` random coalitions, or each one once where the band has no more than that. Pass their
    /// values to `add` before drawing again.
    std::vector<Coalition> draw(std::int64_t count, Random& random);
    void add(std::span<const Coalition> coalitions, std::span<const double> values);
    Fit fit() const;

    std::int64_t samples() const { return std::ssize(samples_); }
    bool exhausted() const { return exhausted_; }
    double meanSize() const { return (smallest_ + largest_) / 2.0; }

private:
    struct Sample {
        std::vector<int> members;
        double value = 0;
    };

    int drawSize(Random& random) const;
    int blocks(int size) const { return players_ / std::min(size, players_ - size); }

    int players_;
    int smallest_;
    int largest_;
    bool exhausted_ = false;
    std::vector<Sample> samples_;
};

} // namespace newsglass
