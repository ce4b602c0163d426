#include "core/models/fum/fastformer.h"

#include "core/models/fum/fum.h"

#include <ATen/ops/block_diag.h>

namespace newsglass::fum {
namespace {

/// Each head's own matrix, as one matrix over the concatenated heads. One wide product beats many narrow ones.
Tensor joined(const Tensor& perHead) {
    return at::block_diag(perHead.unbind());
}

} // namespace

Fastformer::HeadLogits::HeadLogits(const Scope& scope, int heads, int size)
    : hidden((scope / "hidden").glorot({heads, size, size}, size, size)),
      bias((scope / "bias").zeros({heads * size})),
      query((scope / "query").glorot({heads, 1, size}, size, 1)) {}

Tensor Fastformer::HeadLogits::operator()(const Tensor& values) const {
    return at::linear(at::linear(values, joined(hidden), bias).tanh_(), joined(query)); // [rows, heads]
}

Fastformer::Fastformer(const Scope& scope, int width, int heads)
    : queryLogits_(scope / "query_pool", heads, width / heads),
      keyLogits_(scope / "key_pool", heads, width / heads),
      output_((scope / "output").glorot({heads, width / heads, width / heads}, width / heads, width / heads)) {}

Tensor Fastformer::operator()(const std::vector<Tensor>& tokens, const Edges& documents, Probe& probe) const {
    const Tensor& queries = tokens[0];
    const Tensor& keys = tokens[1];
    const Tensor& values = tokens[2];
    const Edges entries = documents.flat();

    const Tensor queryWeights = probe.attention(queryPool, ragged::gather(queryLogits_(queries), documents), entries);
    const Tensor globalQuery = ragged::weightedSum(queryWeights, queries, documents); // [documents, width]
    const Tensor keyWeights =
        probe.attention(keyPool, keyLogits_(ragged::product(globalQuery, keys, documents)), entries);
    // Σ αᵢ (q ⊙ kᵢ) = q ⊙ Σ αᵢ kᵢ
    const Tensor globalKey = globalQuery * ragged::weightedSum(keyWeights, keys, documents); // [documents, width]
    return ragged::gather(queries, documents).addmm(ragged::product(globalKey, values, documents), joined(output_).t());
}

} // namespace newsglass::fum
