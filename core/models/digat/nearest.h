#pragma once

#include <array>
#include <span>
#include <vector>

namespace newsglass::digat {

struct Match {
    int row = 0;
    float similarity = 0;
};

/// Vectors no longer than 1, each under a row of the corpus.
struct Shelf {
    std::vector<int> rows;
    std::vector<float> vectors; ///< [rows, width]
};

struct Sought {
    std::vector<float> vector;
    std::array<int, 2> excluded{-1, -1}; ///< Rows that must not be returned.
};

/// For each sought vector, the `count` rows with the highest dot product, best first and ties in the shelf's order. The
/// result does not depend on what else is sought, but many at once take far less time each.
std::vector<std::vector<Match>> nearestOn(const Shelf& shelf, std::span<const Sought> sought, int count);

} // namespace newsglass::digat
