#pragma once

#include "core/nn/edges.h"
#include "datasets/progress.h"

#include <vector>

namespace newsglass {

/// A sparse symmetric matrix over words: how much more often two stand near each other than chance would have it.
struct Associations {
    Edges pairs;
    std::vector<float> strength; ///< Positive pointwise mutual information, for each pair.
};

/// Counts co-occurrences in `texts`, the word ids of each article. The rows of words marked in `skipped` stay empty.
Associations associate(const Edges& texts, const Progress& progress, const std::vector<bool>& skipped = {});

/// Word vectors, [words, width]: the matrix's leading singular vectors, each scaled by the root of its singular value.
std::vector<float> factorise(const Associations& associations, int width, const Progress& progress);

} // namespace newsglass
