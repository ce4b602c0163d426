#include "core/models/fum/fastformer.h"

#include "core/models/fum/fum.h"

namespace newsglass::fum {
namespace {

/// Maps each head's slice of `values` by its own matrix of `perHead`: [heads, rows, out].
Tensor byHead(const Tensor& values, const Tensor& perHead) {
    return denseByPiece(values.unflatten(1, {perHead.size(0), perHead.size(2)}).transpose(0, 1), perHead);
}

} // namespace

Fastformer::HeadLogits::HeadLogits(const Scope& scope, int heads, int size)
    : hidden((scope / "hidden").glorot({heads, size, size}, size, size)),
      bias((scope / "bias").zeros({heads * size})),
      query((scope / "query").glorot({heads, 1, size}, size, 1)) {}

Tensor Fastformer::HeadLogits::operator()(const Tensor& values) const {
    const Tensor squashed = ragged::tanhInPlace(byHead(values, hidden).add_(bias.view({hidden.size(0), 1, -1})));
    return denseByPiece(query, squashed).squeeze(1).t(); // [rows, heads]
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
    const Tensor own = ragged::gather(queries, documents).unflatten(1, {output_.size(0), output_.size(1)});
    return (own + byHead(mixed, output_).transpose(0, 1)).flatten(1);
}

} // namespace newsglass::fum
