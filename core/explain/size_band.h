#pragma once

#include "core/explain/shapley.h"
#include "core/random.h"

namespace newsglass {

/// The coalitions of some neighbouring sizes, and a linear fit of their values with an intercept for each size.
class SizeBand {
public:
    struct Fit {
        std::vector<double> terms; ///< Σ c(s) over the band's sizes, for each player.
        std::vector<double> variances;
    };

    SizeBand(int players, int smallest, int largest);

    /// At least `count` random coalitions, or each one once where the band has no more than that. Pass their values to
    /// `add` before drawing again.
    std::vector<Coalition> draw(std::int64_t count, Random& random);
    void add(std::span<const Coalition> coalitions, std::span<const double> values);
    Fit fit() const;

    std::int64_t samples() const { return samples_; }
    bool exhausted() const { return exhausted_; }
    double meanSize() const { return (smallest_ + largest_) / 2.0; }

private:
    /// Sums over the samples of one size.
    struct Sums {
        double count = 0;
        double values = 0;
        std::vector<double> members;
    };

    int drawSize(Random& random) const;
    int blocks(int size) const { return players_ / std::min(size, players_ - size); }

    int players_;
    int smallest_;
    int largest_;
    bool exhausted_ = false;
    std::int64_t samples_ = 0;
    std::vector<Sums> bySize_;
    std::vector<double> together_; ///< [players, players]: how often both took part.
    std::vector<double> valuesWith_;
    double squares_ = 0;
};

} // namespace newsglass
