#include "core/models/fum/fastformer.h"

#include "core/models/fum/fum.h"

#include <ATen/ops/block_diag.h>

#include <algorithm>

namespace newsglass::fum {
namespace {

/// Narrower products run far below the processor's speed, so up to this width heads are joined, zeros and all.
constexpr std::int64_t widestJoined = 80;

/// Maps each head's slice of `values` by its own matrix of `perHead`.
Tensor byHead(const Tensor& values, const Tensor& perHead) {
    std::int64_t together = std::clamp<std::int64_t>(widestJoined / perHead.size(2), 1, perHead.size(0));
    while (perHead.size(0) % together != 0) {
        --together;
    }
    std::vector<Tensor> joined;
    std::vector<Block> diagonal;
    for (const Tensor& heads : perHead.split(together)) {
        const int place = static_cast<int>(joined.size());
        diagonal.push_back({place, place, place});
        joined.push_back(at::block_diag(heads.unbind()));
    }
    return blockDense(values, at::stack(joined), diagonal);
}

} // namespace

Fastformer::HeadLogits::HeadLogits(const Scope& scope, int heads, int size)
    : hidden((scope / "hidden").glorot({heads, size, size}, size, size)),
      bias((scope / "bias").zeros({heads * size})),
      query((scope / "query").glorot({heads, 1, size}, size, 1)) {}

Tensor Fastformer::HeadLogits::operator()(const Tensor& values) const {
    return dense(byHead(values, hidden).add_(bias).tanh_(), at::block_diag(query.unbind())); // [rows, heads]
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
    const Tensor globalKey =
        probe.product(globalQuery * ragged::weightedSum(keyWeights, keys, documents)); // [documents, width]
    const Tensor mixed = probe.product(ragged::product(globalKey, values, documents));
    return byHead(mixed, output_).add_(ragged::gather(queries, documents));
}

} // namespace newsglass::fum
