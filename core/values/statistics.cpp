#include "core/values/statistics.h"

#include "core/values/random.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <vector>

namespace newsglass {
namespace {

/// The cosine between two series' pairwise differences: of signs it is Kendall's τ, and of ranks Spearman's ρ.
std::optional<double> pairwiseCosine(std::span<const double> a, std::span<const double> b, double (*shape)(double)) {
    double ab = 0;
    double aa = 0;
    double bb = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            const double da = shape(a[i] - a[j]);
            const double db = shape(b[i] - b[j]);
            ab += da * db;
            aa += da * da;
            bb += db * db;
        }
    }
    return a.size() < 3 || aa * bb == 0 ? std::nullopt : std::optional(ab / std::sqrt(aa * bb));
}

double sign(double value) {
    return value == 0 ? 0 : std::copysign(1, value);
}

/// The values' ranks, up to a scale and a shift. Ties share their mean rank.
std::vector<double> midRanks(std::span<const double> values) {
    std::vector<double> ranks;
    for (const double value : values) {
        ranks.push_back(std::transform_reduce(values.begin(), values.end(), 0.0, std::plus(),
                                              [&](double other) { return sign(value - other); }));
    }
    return ranks;
}

} // namespace

double studentT(std::int64_t degreesOfFreedom) {
    constexpr std::array exact{12.706, 4.303, 3.182, 2.776};
    if (degreesOfFreedom <= std::ssize(exact)) {
        return exact.at(std::max<std::int64_t>(degreesOfFreedom, 1) - 1);
    }
    // The Cornish-Fisher expansion, which from here on is right to 0.1%.
    const double inverse = 1 / static_cast<double>(degreesOfFreedom);
    return 1.96 + inverse * (2.372 + inverse * (2.823 + inverse * 2.556));
}

double smallSampleWidening(std::int64_t cases) {
    return cases < 2
               ? 1
               : std::sqrt(static_cast<double>(cases) / static_cast<double>(cases - 1)) * studentT(cases - 1) / 1.96;
}

Estimate bootstrap(std::span<const double> values) {
    constexpr std::size_t resamples = 2000;
    if (values.empty()) {
        return {};
    }
    const auto count = static_cast<double>(values.size());
    Random random(1);
    std::vector<double> means(resamples);
    for (double& mean : means) {
        for (std::size_t i = 0; i < values.size(); ++i) {
            mean += values[random.below(values.size())] / count;
        }
    }
    std::ranges::sort(means);
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    const auto widened = [&](double end) { return mean + (end - mean) * smallSampleWidening(std::ssize(values)); };
    return {mean, widened(means[resamples / 40]), widened(means[resamples - 1 - resamples / 40])};
}

Estimate groupedMean(std::span<const double> values, std::span<const std::int32_t> groups) {
    if (values.empty()) {
        return {};
    }
    const auto count = static_cast<double>(values.size());
    const double mean = std::accumulate(values.begin(), values.end(), 0.0) / count;
    std::vector<std::optional<double>> sums(std::ranges::max(groups) + 1);
    for (std::size_t place = 0; place < values.size(); ++place) {
        sums[groups[place]] = sums[groups[place]].value_or(0) + values[place] - mean;
    }
    std::erase(sums, std::nullopt);
    const double squares =
        std::transform_reduce(sums.begin(), sums.end(), 0.0, std::plus(), [](auto sum) { return *sum * *sum; });
    const auto used = static_cast<double>(sums.size());
    const double reach = used < 2 ? 0 : studentT(std::ssize(sums) - 1) * std::sqrt(squares * used / (used - 1)) / count;
    return {mean, mean - reach, mean + reach};
}

std::optional<double> kendallTau(std::span<const double> a, std::span<const double> b) {
    return pairwiseCosine(a, b, sign);
}

std::optional<double> spearmanRho(std::span<const double> a, std::span<const double> b) {
    return pairwiseCosine(midRanks(a), midRanks(b), [](double difference) { return difference; });
}

} // namespace newsglass
