#pragma once

#include "core/nn/layers.h"

namespace newsglass::fum {

/// Additive attention over a whole document, at a cost linear in its length. For each head:
/// q = Pool(qᵢ), k = Pool(q ⊙ kᵢ), ĥᵢ = W_o(k ⊙ vᵢ) + qᵢ.
class Fastformer {
public:
    Fastformer(const Scope& scope, int width, int heads);

    /// Attends over `documents`, which list rows of `tokens`: the tables of qᵢ, kᵢ and vᵢ. Returns [entries, width].
    Tensor operator()(const std::vector<Tensor>& tokens, const Edges& documents, Probe& probe) const;

private:
    /// The logits qᵀ tanh(W x + b) of a separate Pool for each head.
    struct HeadLogits {
        HeadLogits(const Scope& scope, int heads, int size);
        Tensor operator()(const Tensor& values) const;

        Tensor hidden; ///< [heads, out, in]
        Tensor bias;
        Tensor query; ///< [heads, 1, in]
    };

    HeadLogits queryLogits_;
    HeadLogits keyLogits_;
    Tensor output_; ///< [heads, out, in]
};

} // namespace newsglass::fum
