#include "core/nn/ragged_portable.h"

#include "core/nn/device_edges.h"

#include <ATen/ops/threshold_backward.h>

namespace newsglass::ragged::portable {
namespace {

Tensor activationsOf(const DeviceEdges& edges, const Tensor& own, const Tensor& table) {
    return own.index_select(0, edges.groups()).add_(table.index_select(0, edges.sources())).clamp_min_(0);
}

} // namespace

Tensor gather(const Tensor& table, const Edges& edges) {
    return table.index_select(0, DeviceEdges(edges, table.device()).sources());
}

Tensor spread(const Tensor& own, const Edges& edges) {
    const DeviceEdges sent(edges, own.device());
    return differentiable(
        {own}, [&] { return own.index_select(0, sent.groups()); },
        [sent](const Tensors&, const Tensor& gradient) { return Tensors{sent.reduceGroups(gradient)}; });
}

Tensor sum(const Tensor& table, const Edges& edges) {
    const DeviceEdges sent(edges, table.device());
    return differentiable(
        {table}, [&] { return sent.sumByGroup(table); },
        [sent](const Tensors&, const Tensor& gradient) { return Tensors{sent.sumByMember(gradient)}; });
}

Tensor weightedSum(const Tensors& in, const Edges& edges) {
    const DeviceEdges sent(edges, in[1].device());
    return differentiable(
        in, [&] { return sent.sumByGroup(in[1], in[0]).detach(); },
        [sent](const Tensors& saved, const Tensor& gradient) {
            return Tensors{sent.dots(gradient, saved[1], saved[0].size(1)), sent.sumByMember(gradient, saved[0])};
        });
}

Tensor dot(const Tensors& in, const Edges& edges, int heads) {
    const DeviceEdges sent(edges, in[1].device());
    return differentiable(
        in, [&] { return sent.dots(in[0], in[1], heads).detach(); },
        [sent](const Tensors& saved, const Tensor& gradient) {
            return Tensors{sent.sumByGroup(saved[1], gradient), sent.sumByMember(saved[0], gradient)};
        });
}

Tensor additive(const Tensors& in, const Edges& edges) {
    const DeviceEdges sent(edges, in[1].device());
    return differentiable(
        in, [&] { return at::linear(activationsOf(sent, in[0], in[1]), in[2]); },
        [sent](const Tensors& saved, const Tensor& gradient) {
            Tensor active = activationsOf(sent, saved[0], saved[1]);
            const Tensor toWeight = gradient.t().mm(active);
            at::threshold_backward_out(active, gradient.expand_as(active), active, 0);
            const Tensor toTable = at::zeros_like(saved[1]).index_add_(0, sent.sources(), active);
            return Tensors{sent.reduceGroups(active).mul_(saved[2]), toTable.mul_(saved[2]), toWeight};
        });
}

Tensor softmax(const Tensor& logits, const Edges& edges) {
    using Limits = std::numeric_limits<float>;
    const DeviceEdges sent(edges, logits.device());
    const Tensor values = logits.detach();
    const Tensor most = sent.reduceGroups(values, "max", Limits::lowest());
    const Tensor weights = (values - most.index_select(0, sent.groups())).exp_();
    // The largest term is 1, so this start only matters to a group that is all −∞.
    weights.div_(sent.reduceGroups(weights, "sum", Limits::min()).index_select(0, sent.groups()));
    return differentiable(
        {logits}, [&] { return weights.detach(); },
        [sent, weights](const Tensors&, const Tensor& gradient) {
            const Tensor weighted = weights * gradient;
            return Tensors{weighted.addcmul_(weights, sent.reduceGroups(weighted).index_select(0, sent.groups()), -1)};
        });
}

} // namespace newsglass::ragged::portable
