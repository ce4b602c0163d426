#pragma once

#include "core/models/digat/retrieval.h"
#include "core/runtime/scorer.h"

namespace newsglass::catalogue {

/// A run's articles and its readers, each apart from the other as far as its model allows.
class TowerVectors {
public:
    explicit TowerVectors(Scorer& scorer);

    /// Whether a score is the dot product of `reader` and a row of `articles`.
    bool isProduct() const { return isProduct_; }

    std::vector<PreparedRef> prepare(std::span<const ArticleRef> articles);
    /// [articles, width]. Where the score is no product, it is what the model makes of them without any reader.
    Tensor articles(std::span<const PreparedRef> prepared);
    /// [width]
    Tensor reader(const Case& ranked);
    /// The model's own scores, for the reader of `ranked`.
    std::vector<float> score(const Case& ranked, std::span<const PreparedRef> candidates);

private:
    std::vector<PreparedRef> prepareWithGraphs(std::span<const ArticleRef> articles);

    Scorer& scorer_;
    const Model& model_;
    const TwoTowerModel* towers_;
    bool isGazrec_;
    bool isDigat_;
    bool isProduct_;
    EncodingCache encodings_;
    std::optional<digat::Retrieval> retrieval_; ///< DIGAT's own retrieves for one article at a time.
    std::vector<PreparedRef> preparedCorpus_;   ///< Prepared when first retrieved.
};

} // namespace newsglass::catalogue
