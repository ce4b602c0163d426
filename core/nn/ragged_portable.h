#pragma once

#include "core/nn/custom_gradient.h"
#include "core/nn/edges.h"

/// The operations of core/nn/ragged.h from Torch's own operators, as a GPU runs them. Only `gather` and `spread` keep a
/// full row for each edge. `additive` forms them for a moment, and again for its gradient.
namespace newsglass::ragged::portable {

Tensor gather(const Tensor& table, const Edges& edges);
Tensor spread(const Tensor& own, const Edges& edges);
Tensor sum(const Tensor& table, const Edges& edges);
/// `in` is the weights and the table.
Tensor weightedSum(const Tensors& in, const Edges& edges);
/// `in` is the groups' own rows and the table.
Tensor dot(const Tensors& in, const Edges& edges, int heads);
/// `in` is the groups' own rows, the table and the weight.
Tensor additive(const Tensors& in, const Edges& edges);
Tensor softmax(const Tensor& logits, const Edges& edges);

} // namespace newsglass::ragged::portable
