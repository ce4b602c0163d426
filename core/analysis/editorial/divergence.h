#pragma once

#include <cstdint>
#include <map>
#include <span>

namespace newsglass::overview {

/// The shares that some kinds, such as categories or articles, have of a list.
using Mix = std::map<std::int32_t, double>;

/// A ranked list's mix, in which rank r weighs 1/r.
Mix rankedMix(std::span<const std::int32_t> kinds);
/// The mix of a list without an order.
Mix evenMix(std::span<const std::int32_t> kinds);

/// RADio's divergence (Vrijenhoek et al., 2022), from 0 for equal mixes to nearly 1: the square root of the base-2
/// Jensen-Shannon divergence, once each mix is smoothed with 0.001 of the other.
double divergence(const Mix& one, const Mix& other);

} // namespace newsglass::overview
