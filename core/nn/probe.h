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

enum class Nonlinearity { Relu, LeakyRelu, Tanh };

/// The observer of a forward pass's tensors. This one is idle; others record them or return changed ones.
class Probe {
public:
    virtual ~Probe() = default;

    /// The softmax of `logits` [edges, heads] within each group. Every attention is formed here.
    Tensor attention(Site site, const Tensor& logits, const Edges& edges) {
        return onAttention(site, ragged::softmax(onLogits(site, logits, edges), edges), edges);
    }

    /// Shows the probe any tensor other than attention, as [rows, columns].
    virtual Tensor tap(Site /*site*/, const Tensor& values) { return values; }

    /// Applies a nonlinearity on the way from the words to the score, perhaps in place. One that only feeds logits or a
    /// gate need not come here.
    virtual Tensor activate(Nonlinearity function, const Tensor& values) {
        return function == Nonlinearity::Relu   ? values.relu_()
               : function == Nonlinearity::Tanh ? values.tanh()
                                                : at::leaky_relu(values, 0.2);
    }

    /// Shows the probe a product of two factors that both come from the history, so that each can be given half.
    virtual Tensor product(const Tensor& values) { return values; }

    /// Whether the probe would keep or change a tap's tensor. If not, a layer may leave the tensor unformed.
    virtual bool wants(const Tap& /*tap*/) const { return false; }

protected:
    /// The hook before the softmax, where a cut sets logits to −∞.
    virtual Tensor onLogits(Site /*site*/, const Tensor& logits, const Edges& /*edges*/) { return logits; }
    /// The hook after the softmax, where a head is zeroed.
    virtual Tensor onAttention(Site /*site*/, const Tensor& weights, const Edges& /*edges*/) { return weights; }
};

} // namespace newsglass
