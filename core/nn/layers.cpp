#include "core/nn/layers.h"

#include <ATen/ops/linalg_svd.h>

namespace newsglass {
namespace {

constexpr double attentionStart = 0.4;

} // namespace

Tensor nearestOrthonormal(const Tensor& matrix) {
    const auto [left, lengths, right] = at::linalg_svd(matrix, /*full_matrices=*/false);
    return left.mm(right);
}

void startScaled(const Tensor& weight, double factor) {
    weight.detach().mul_(factor);
}

void startAsIdentity(const Tensor& weight, const Tensor& square, double gain) {
    startScaled(weight, 0.1);
    square.detach().diagonal().add_(gain);
}

Linear::Linear(const Scope& scope, int in, int out, Bias withBias)
    : weight((scope / "weight").glorot({out, in}, in, out)),
      bias(withBias == Bias::With ? (scope / "bias").zeros({out}) : Tensor()) {}

Pool::Pool(const Scope& scope, int width, int hidden)
    : hidden_(scope / "hidden", width, hidden), query_(scope / "query", hidden, 1, Bias::Without) {}

Tensor Pool::operator()(const Sequences& items, Probe& probe, Site site, const Tensor& mask) const {
    return fromHidden(items, hidden_(items.table), probe, site, mask);
}

Tensor Pool::fromMapped(const Sequences& items, const Tensor& mapped, Probe& probe, Site site,
                        const Tensor& mask) const {
    return fromHidden(items, mapped + hidden_.bias, probe, site, mask);
}

Tensor Pool::fromHidden(const Sequences& items, const Tensor& hidden, Probe& probe, Site site,
                        const Tensor& mask) const {
    const Tensor logits = ragged::gather(query_(ragged::tanhInPlace(hidden)), items.lists); // [entries, 1]
    return ragged::weightedSum(probe.attention(site, mask.defined() ? logits + mask : logits, items.lists.flat()),
                               items.table, items.lists);
}

// A key bias would shift all logits of a group alike, so it could never learn.
MultiHeadAttention::MultiHeadAttention(const Scope& scope, int in, int width, int heads)
    : heads_(heads),
      query_(scope / "query", in, width),
      key_(scope / "key", in, width, Bias::Without),
      value_(scope / "value", in, width, Bias::Without) {
    // Values that keep the words' likeness, and attention that starts soft, validate better on a small log.
    value_.weight.detach().copy_(nearestOrthonormal(value_.weight.detach().cpu()));
    startScaled(query_.weight, attentionStart);
    startScaled(key_.weight, attentionStart);
}

Sequences MultiHeadAttention::operator()(const Sequences& items, Probe& probe, Site site) const {
    return {(*this)(items, items, items.lists.within(), probe, site), items.lists.flat()};
}

Tensor MultiHeadAttention::operator()(const Sequences& queries, const Sequences& members, const Edges& looks,
                                      Probe& probe, Site site) const {
    const double scale = std::sqrt(static_cast<double>(heads_) / static_cast<double>(query_.weight.size(0)));
    const Edges toTable = looks.through(members.lists.sources(), members.lists.members());
    const Tensor query = ragged::gather(query_(queries.table) * scale, queries.lists); // [queries, width]
    const Tensor logits = ragged::dot(query, key_(members.table), toTable, heads_);    // [looks, heads]
    const Tensor weights = probe.attention(site, logits, looks);
    const Tensor values = value_(members.table);
    if (const Tap* tap = site.tap->values; tap != nullptr && probe.wants(*tap)) {
        return ragged::weightedSum(weights, probe.tap({*tap, site.layer}, ragged::gather(values, members.lists)),
                                   looks);
    }
    return ragged::weightedSum(weights, values, toTable);
}

Tensor Noise::dropout(const Tensor& values) {
    return random_ && rate_ > 0 ? ragged::dropout(values, rate_, static_cast<std::uint32_t>(random_->next())) : values;
}

} // namespace newsglass
