#include "core/nn/ragged_portable.h"

#include <ATen/ops/segment_reduce.h>

struct newsglass::Edges::OnDevice {
    Tensor sources;
    Tensor groups;
    Tensor offsets;
};

namespace newsglass::ragged::portable {
namespace {

using Pairs = Edges::OnDevice;

const Pairs& pairsOf(const Edges& edges, at::Device device) {
    std::shared_ptr<Pairs>& pairs = edges.onDevice();
    if (!pairs) {
        pairs = std::make_shared<Pairs>(Pairs{tensorOf(edges.sources(), device), tensorOf(edges.groupOfEdges(), device),
                                              tensorOf(edges.offsets(), device)});
    }
    return *pairs;
}

/// Reduces each group's rows in a fixed order, so that scores repeat exactly.
Tensor reduceGroups(const Pairs& pairs, const Tensor& perEdge, std::string_view how = "sum", float initial = 0) {
    return at::segment_reduce(perEdge, how, {}, {}, pairs.offsets, 0, /*unsafe=*/true, initial);
}

/// Sums rows into those of a table like `members`. A GPU does so in no fixed order, so this is only for gradients.
Tensor sumByMember(const Pairs& pairs, const Tensor& perEdge, const Tensor& members) {
    return at::zeros(members.sizes(), perEdge.options()).index_add_(0, pairs.sources, perEdge);
}

/// The table's rows at `places`, each head by its weight.
Tensor weightedRows(const Tensor& weights, const Tensor& table, const Tensor& places) {
    Tensor rows = table.index_select(0, places);
    rows.unflatten(1, {weights.size(1), table.size(1) / weights.size(1)}).mul_(weights.unsqueeze(2));
    return rows;
}

Tensor dotsOf(const Pairs& pairs, const Tensor& own, const Tensor& table, std::int64_t heads) {
    const Tensor products = own.index_select(0, pairs.groups).mul_(table.index_select(0, pairs.sources));
    return products.unflatten(1, {heads, table.size(1) / heads}).sum(2);
}

Tensor activationsOf(const Pairs& pairs, const Tensor& own, const Tensor& table) {
    return own.index_select(0, pairs.groups).add_(table.index_select(0, pairs.sources)).clamp_min_(0);
}

} // namespace

Tensor gather(const Tensor& table, const Edges& edges) {
    return table.index_select(0, pairsOf(edges, table.device()).sources);
}

Tensor spread(const Tensor& own, const Edges& edges) {
    return own.index_select(0, pairsOf(edges, own.device()).groups);
}

Tensor sum(const Tensor& table, const Edges& edges) {
    const Pairs& pairs = pairsOf(edges, table.device());
    return differentiable(
        {table}, [&] { return reduceGroups(pairs, table.index_select(0, pairs.sources)); },
        [pairs](const Tensors& saved, const Tensor& gradient) {
            return Tensors{sumByMember(pairs, gradient.index_select(0, pairs.groups), saved[0])};
        });
}

Tensor weightedSum(const Tensors& in, const Edges& edges) {
    const Pairs& pairs = pairsOf(edges, in[1].device());
    return differentiable(
        in, [&] { return reduceGroups(pairs, weightedRows(in[0], in[1], pairs.sources)); },
        [pairs](const Tensors& saved, const Tensor& gradient) {
            const Tensor toWeights = dotsOf(pairs, gradient, saved[1], saved[0].size(1));
            return Tensors{toWeights, sumByMember(pairs, weightedRows(saved[0], gradient, pairs.groups), saved[1])};
        });
}

Tensor dot(const Tensors& in, const Edges& edges, int heads) {
    const Pairs& pairs = pairsOf(edges, in[1].device());
    return differentiable(
        in, [&] { return dotsOf(pairs, in[0], in[1], heads); },
        [pairs](const Tensors& saved, const Tensor& gradient) {
            const Tensor toOwn = reduceGroups(pairs, weightedRows(gradient, saved[1], pairs.sources));
            return Tensors{toOwn, sumByMember(pairs, weightedRows(gradient, saved[0], pairs.groups), saved[1])};
        });
}

Tensor additive(const Tensors& in, const Edges& edges) {
    const Pairs& pairs = pairsOf(edges, in[1].device());
    return differentiable(
        in, [&] { return at::linear(activationsOf(pairs, in[0], in[1]), in[2]); },
        [pairs](const Tensors& saved, const Tensor& gradient) {
            const Tensor active = activationsOf(pairs, saved[0], saved[1]);
            const Tensor toWeight = gradient.t().mm(active);
            active.sign_().mul_(gradient);
            return Tensors{reduceGroups(pairs, active).mul_(saved[2]),
                           sumByMember(pairs, active, saved[1]).mul_(saved[2]), toWeight};
        });
}

Tensor softmax(const Tensor& logits, const Edges& edges) {
    const Pairs& pairs = pairsOf(edges, logits.device());
    const Tensor values = logits.detach();
    const Tensor most = reduceGroups(pairs, values, "max", std::numeric_limits<float>::lowest());
    const Tensor weights = (values - most.index_select(0, pairs.groups)).exp_();
    weights.div_(reduceGroups(pairs, weights).clamp_min_(0.5).index_select(0, pairs.groups));
    return differentiable(
        {logits}, [&] { return weights.detach(); },
        [pairs, weights](const Tensors&, const Tensor& gradient) {
            const Tensor weighted = weights * gradient;
            return Tensors{weighted.addcmul_(weights, reduceGroups(pairs, weighted).index_select(0, pairs.groups), -1)};
        });
}

} // namespace newsglass::ragged::portable
