#pragma once

#include "core/models/background.h"
#include "core/nn/tensor.h"

#include <optional>

namespace newsglass::digat {

/// A candidate among the training articles most like it.
struct NewsGraph {
    std::vector<int> corpusRows;              ///< Node n + 1 is this row of the corpus; node 0 is the candidate.
    std::vector<int> hops{0};                 ///< For each node.
    std::vector<std::vector<int>> links{{0}}; ///< For each node, itself and its neighbours.
};

/// Finds similar articles of the same category in a run's frozen corpus.
///
/// A text's vector is the language model's, where the background has one. Otherwise it is the mean of its initial word
/// vectors, weighted by rarity and measured from the corpus's mean.
/// Two articles' similarity is the mean of the four cosines between their titles and abstracts; the title stands in
/// for a missing abstract. Equal titles count once.
class Retrieval {
public:
    Retrieval(const Background& background, int neighbours, int hops);

    /// The article's own row of the corpus, found by id or title, is never its neighbour, even after an edit.
    NewsGraph graphOf(const Article& article) const;

    /// Beyond the first hop, less similar articles are not added: 0.5 for a language model, and otherwise the lower
    /// quartile of the corpus's own matches.
    float threshold() const { return threshold_; }

private:
    struct Match {
        int row = 0;
        float similarity = 0;
    };

    /// One category's articles.
    struct Shelf {
        std::vector<int> rows;
        Tensor vectors;
    };

    std::vector<float> meanOf(std::string_view text) const;
    std::vector<float> vectorOf(const Article& article) const;
    std::vector<Match> nearest(const Article& article, std::span<const int> excluded) const;
    const std::vector<Match>& nearestTo(int row) const;
    float calibrate() const;

    const Background& background_;
    int neighbours_;
    int hops_;
    int width_;
    std::vector<float> centre_; ///< Of the mean word vectors.
    std::vector<Shelf> shelves_;
    std::unordered_map<std::string, int> rowOfTitle_;
    mutable std::vector<std::optional<std::vector<Match>>> matches_;
    float threshold_ = 0;
};

} // namespace newsglass::digat
