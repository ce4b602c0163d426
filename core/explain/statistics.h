#pragma once

#include <optional>
#include <span>

namespace newsglass {

/// A mean over impressions, with its 95% bootstrap interval.
struct Estimate {
    double mean = 0;
    double low = 0;
    double high = 0;
};

/// Percentiles of 2,000 seeded resamples. Zeros for no values.
Estimate bootstrap(std::span<const double> values);

/// τ-b and ρ. Nothing for fewer than three pairs, or when one side is constant.
std::optional<double> kendallTau(std::span<const double> a, std::span<const double> b);
std::optional<double> spearmanRho(std::span<const double> a, std::span<const double> b);

} // namespace newsglass
