#pragma once

#include "core/values/vector_set.h"

#include <optional>

namespace newsglass {

/// How well generated vectors match real ones, where each real one has a generated twin. Ties count as half.
struct VectorMatch {
    /// The nearest-neighbour two-sample test: the share of all vectors whose nearest other, its twin aside, is of its
    /// own kind. It is ½ when the two kinds are alike in distribution, and 1 when they lie apart.
    double toldApart = 0;
    /// How often a generated vector is nearer to its twin than to another real one: ½ by chance, and 1 at best.
    double nearerItsOwn = 0;
};

/// `distances` are those within a set of real vectors followed by their twins. Nothing for fewer than two pairs.
std::optional<VectorMatch> matchOf(const VectorSet& distances);

} // namespace newsglass
