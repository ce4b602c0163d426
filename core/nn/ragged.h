#pragma once

#include "core/nn/edges.h"
#include "core/nn/tensor.h"

/// Differentiable operations along edge lists, from which every attention, convolution and graph layer is made.
/// `own` has a row for each group, `table` one for each member, and weights one for each edge.
namespace newsglass::ragged {

/// Each edge's member row: [edges, width].
Tensor gather(const Tensor& table, const Edges& edges);
/// Each edge's group row: [edges, width].
Tensor spread(const Tensor& own, const Edges& edges);
/// The sum of each group's members: [groups, width]; zeros for an empty group.
Tensor sum(const Tensor& table, const Edges& edges);
/// Each group's weighted sum: [groups, width]. Each column of `weights` is a head, with its own slice of the width.
Tensor weightedSum(const Tensor& weights, const Tensor& table, const Edges& edges);
/// Each edge's dot product of own and member, head by head: [edges, heads].
Tensor dot(const Tensor& own, const Tensor& table, const Edges& edges, int heads = 1);
/// Each edge's own ⊙ member: [edges, width].
Tensor product(const Tensor& own, const Tensor& table, const Edges& edges);
/// Each edge's weightᵀ ReLU(own + member), without forming the pairs: [edges, 1].
Tensor additive(const Tensor& own, const Tensor& table, const Tensor& weight, const Edges& edges);
/// The softmax within each group and column. A group whose logits are all −∞ gets zeros.
Tensor softmax(const Tensor& logits, const Edges& edges);

/// The tanh of a result that nothing else uses, in its own memory.
Tensor tanhInPlace(const Tensor& values);
Tensor dropout(const Tensor& values, double rate, std::uint32_t seed);

/// While one lives, this thread's CPU tensors take the path that a GPU's do, which is built from Torch's own operators.
/// It lets a machine without a GPU hold the two paths equal.
class PortablePath {
public:
    PortablePath();
    ~PortablePath();
    PortablePath(const PortablePath&) = delete;
    PortablePath& operator=(const PortablePath&) = delete;
};

} // namespace newsglass::ragged
