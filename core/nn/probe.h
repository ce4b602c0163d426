#pragma once

#include "core/nn/ragged.h"
#include "core/values/tap.h"

namespace newsglass {

/// A tap, in one layer of the pass if it has several.
struct Site {
    Site(const Tap& declared, int inLayer = -1) : tap(&declared), layer(inLayer) {}

    const Tap* tap;
    int layer;
};

/// What a forward pass shows its tensors to. This one is idle; others record them or return changed ones.
class Probe {
public:
    virtual ~Probe() = default;

    /// The softmax of `logits` [edges, heads] within each group. Every attention is formed here.
    Tensor attention(Site site, const Tensor& logits, const Edges& edges) {
        return onAttention(site, ragged::softmax(onLogits(site, logits, edges), edges), edges);
    }

    /// Any other tensor worth seeing, as [rows, columns].
    virtual Tensor tap(Site /*site*/, const Tensor& values) { return values; }

    /// Whether it would keep or change what passes there. If not, a layer may leave the tensor unformed.
    virtual bool wants(const Tap& /*tap*/) const { return false; }

protected:
    /// Where a cut sets logits to −∞.
    virtual Tensor onLogits(Site /*site*/, const Tensor& logits, const Edges& /*edges*/) { return logits; }
    /// Where a head is zeroed.
    virtual Tensor onAttention(Site /*site*/, const Tensor& weights, const Edges& /*edges*/) { return weights; }
};

} // namespace newsglass
