#pragma once

#include "core/values/vector_set.h"

namespace newsglass {

/// For each of `from`, its squared Euclidean distance to each of `to`.
VectorSet squaredDistances(const VectorSet& from, const VectorSet& to);

/// The places of at most `count` least distances, nearest first, leaving out the place `self`.
std::vector<int> nearest(std::span<const float> distances, int count, int self = -1);

inline constexpr int neighboursJudged = 10;

/// How far a layout can be trusted: the mean share of a vector's ten nearest that are among its point's ten nearest.
/// `distances` are those within the set.
double neighboursKept(const VectorSet& distances, const Layout& layout);

} // namespace newsglass
