#pragma once

#include "core/analysis/projection/pca.h"
#include "core/recommend/recommender.h"
#include "core/store/workspace.h"

namespace newsglass {

/// One candidate among the reader's clicks and other articles, by the vectors that a recommender has for them.
struct ArticleMap {
    std::vector<ArticleRef> articles; ///< The candidate, then the distinct clicks, then a sample of the catalogue.
    std::size_t clicks = 0;
    Layout layout;
    std::array<float, 2> variance{}; ///< The share of the variance that each axis holds.
    /// The places in `articles` of the three clicks nearest to the candidate, with their cosines in the full space.
    std::vector<std::pair<std::size_t, double>> nearest;
};

/// Maps a candidate with PCA. The recommender must have Ability::Vectors.
ArticleMap mapAround(Recommender& recommender, const Workspace& workspace, const Case& shown, std::size_t candidate,
                     const Progress& progress);

} // namespace newsglass
