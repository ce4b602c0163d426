#include "core/analysis/editorial/divergence.h"

#include <cmath>

namespace newsglass::overview {
namespace {

template <class Weight>
Mix mixOf(std::span<const std::int32_t> kinds, Weight weightAt) {
    Mix mix;
    double all = 0;
    for (int rank = 0; const std::int32_t kind : kinds) {
        const double weight = weightAt(++rank);
        mix[kind] += weight;
        all += weight;
    }
    for (auto& [kind, share] : mix) {
        share /= all;
    }
    return mix;
}

/// One side's half of the Jensen-Shannon divergence, for one kind.
double termOf(double own, double other) {
    constexpr double smoothing = 0.001;
    const double smoothed = std::lerp(own, other, smoothing);
    return smoothed * std::log2(2 * smoothed / (own + other)) / 2;
}

} // namespace

Mix rankedMix(std::span<const std::int32_t> kinds) {
    return mixOf(kinds, [](int rank) { return 1.0 / rank; });
}

Mix evenMix(std::span<const std::int32_t> kinds) {
    return mixOf(kinds, [](int /*rank*/) { return 1.0; });
}

double divergence(const Mix& one, const Mix& other) {
    double sum = 0;
    for (const auto& [kind, share] : one) {
        const double theirs = other.contains(kind) ? other.at(kind) : 0;
        sum += termOf(share, theirs) + termOf(theirs, share);
    }
    for (const auto& [kind, share] : other) {
        sum += one.contains(kind) ? 0 : termOf(0, share) + termOf(share, 0);
    }
    return std::sqrt(std::max(sum, 0.0));
}

} // namespace newsglass::overview
