#pragma once

#include "core/values/vector_set.h"

#include <array>

namespace newsglass {

/// The first two principal components of some vectors.
struct Pca {
    std::vector<float> centre;
    std::array<std::vector<float>, 2> axes;
    std::array<float, 2> variance{}; ///< The share of the variance that each axis holds.

    /// Projects vectors onto the two axes. They need not be those that it was fitted to.
    Layout place(const VectorSet& vectors) const;
};

/// Fits the two components. There must be a vector, and all must be finite.
Pca fitPca(const VectorSet& vectors);

} // namespace newsglass
