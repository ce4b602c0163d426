#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace newsglass {

/// A mean over impressions, with its 95% bootstrap interval.
struct Estimate {
    double mean = 0;
    double low = 0;
    double high = 0;
};

/// The fewest cases on which an audit gives a verdict, or something is said of nearly all readers.
inline constexpr int fewestCases = 10;
/// The fewest readers on which a difference in accuracy counts. One reader's metrics take few values, so it takes more.
inline constexpr int fewestReadersCompared = 30;

/// The 97.5th percentile of Student's t.
double studentT(std::int64_t degreesOfFreedom);
/// The factor by which a bootstrap's interval from this many cases is too narrow.
double smallSampleWidening(std::int64_t cases);

/// A mean with its interval: percentiles of 2,000 seeded resamples, widened for few values. Zeros for no values.
Estimate bootstrap(std::span<const double> values);

/// A mean with its 95% interval, where the values of one group, such as a reader, go together. Groups count from 0.
/// The interval is Student's, from the spread of the groups' sums; with fewer than two groups it has no width.
Estimate groupedMean(std::span<const double> values, std::span<const std::int32_t> groups);

/// Kendall's τ-b and Spearman's ρ. Nothing for fewer than three pairs, or when one side is constant.
std::optional<double> kendallTau(std::span<const double> a, std::span<const double> b);
std::optional<double> spearmanRho(std::span<const double> a, std::span<const double> b);

} // namespace newsglass
