#pragma once

#include "core/runtime/scorer.h"

namespace newsglass::catalogue {

/// A run's article vectors and reader vectors, each computed apart from the other as far as its model allows.
class TowerVectors {
public:
    explicit TowerVectors(Scorer& scorer) : scorer_(scorer), model_(scorer.model()) {}

    /// The article vectors, [articles, width]. Where the score is no product, they are made without any reader.
    Tensor articles(std::span<const PreparedRef> prepared);
    /// The reader's vector, [width].
    Tensor reader(const Case& ranked);
    /// The model's own scores, for the reader of `ranked`.
    std::vector<float> score(const Case& ranked, std::span<const PreparedRef> candidates);

private:
    Scorer& scorer_;
    const Model& model_;
    EncodingCache encodings_;
};

} // namespace newsglass::catalogue
