#include "core/nn/ragged.h"

#include "core/nn/custom_gradient.h"
#include "core/nn/kernels.h"
#include "core/nn/parallel.h"
#include "core/nn/ragged_portable.h"

#include <ATen/ops/dropout.h>
#include <ATen/ops/tanh_backward.h>

namespace newsglass::ragged {
namespace {

using kernels::Lists;

thread_local int portableDepth = 0;

bool useKernels(const Tensor& tensor) {
    return portableDepth == 0 && tensor.is_cpu() && tensor.scalar_type() == at::kFloat;
}

/// Shares [0, count) among Torch's own threads, when `work` (about its number of floats) repays waking them.
void parallel(std::int64_t count, std::int64_t work, const std::function<void(std::int64_t, std::int64_t)>& body) {
    constexpr std::int64_t workPerThread = 1 << 15;
    inParallel(count, std::max<std::int64_t>(1, count * workPerThread / std::max<std::int64_t>(work, 1)), body);
}

Lists byGroup(const Edges& edges) {
    return {edges.offsets().data(), edges.sources().data(), nullptr, 0, edges.groups()};
}

Lists byMember(const Edges& edges) {
    const Edges::Reverse& reverse = edges.reverse();
    return {reverse.offsets.data(), reverse.groups.data(), reverse.edges.data(), 0, edges.members()};
}

const float* data(const Tensor& tensor) {
    return tensor.const_data_ptr<float>();
}

int width(const Tensor& tensor) {
    return static_cast<int>(tensor.size(1));
}

/// Runs a kernel over all lists, into `out`. `cost` is the floats it touches for each edge.
Tensor run(Lists lists, int cost, const Tensor& out, const std::function<void(Lists, float*)>& kernel) {
    auto* values = out.data_ptr<float>();
    parallel(lists.end, std::int64_t{lists.offsets[lists.end]} * cost, [&](std::int64_t begin, std::int64_t end) {
        kernel({lists.offsets, lists.sources, lists.edges, static_cast<int>(begin), static_cast<int>(end)}, values);
    });
    return out;
}

Tensor blank(std::int64_t rows, std::int64_t columns) {
    return at::empty({rows, columns}, at::kFloat);
}

Tensor sumAlong(Lists all, const Tensor& weights, const Tensor& table) {
    return run(all, width(table), blank(all.end, width(table)), [&](Lists lists, float* out) {
        kernels::weightedSum(lists, weights.defined() ? data(weights) : nullptr, weights.defined() ? width(weights) : 1,
                             data(table), width(table), out);
    });
}

Tensor dotAlong(const Edges& edges, const Tensor& own, const Tensor& table, int heads) {
    return run(byGroup(edges), width(table), blank(edges.size(), heads),
               [&](Lists lists, float* out) { kernels::dot(lists, data(own), data(table), heads, width(table), out); });
}

Tensor productSumAlong(Lists all, const Tensor& perEdge, const Tensor& other) {
    return run(all, width(other), blank(all.end, width(other)), [&](Lists lists, float* out) {
        kernels::productSum(lists, data(perEdge), data(other), width(other), out);
    });
}

Tensor activeSumAlong(Lists all, const Tensor& perEdge, const Tensor& own, const Tensor& other) {
    return run(all, width(own), blank(all.end, width(own)), [&](Lists lists, float* out) {
        kernels::activeSum(lists, data(perEdge), data(own), data(other), width(own), out);
    });
}

/// A contiguous matrix, checked to have the rows that the kernels will read.
Tensor matrix(const Tensor& tensor, int rows) {
    TORCH_CHECK(tensor.dim() == 2 && tensor.size(0) == rows, "expected ", rows, " rows, got ", tensor.sizes());
    return tensor.contiguous();
}

/// The two ends of the edges, checked to be equally wide.
Tensors ends(const Tensor& own, const Tensor& table, const Edges& edges) {
    TORCH_CHECK(own.size(1) == table.size(1), "widths differ: ", own.sizes(), " and ", table.sizes());
    return {matrix(own, edges.groups()), matrix(table, edges.members())};
}

} // namespace

PortablePath::PortablePath() {
    ++portableDepth;
}

PortablePath::~PortablePath() {
    --portableDepth;
}

Tensor gather(const Tensor& table, const Edges& edges) {
    const Tensors in{matrix(table, edges.members())};
    const auto compute = [&] { return rowsOf(in[0], edges.sources()); };
    if (!useKernels(table)) {
        return portable::gather(in[0], edges);
    }
    return differentiable(in, compute, [edges](const Tensors&, const Tensor& gradient) {
        Lists lists = byMember(edges);
        lists.sources = lists.edges;
        return Tensors{sumAlong(lists, {}, gradient)};
    });
}

Tensor spread(const Tensor& own, const Edges& edges) {
    const Tensors in{matrix(own, edges.groups())};
    const auto compute = [&] { return rowsOf(in[0], edges.groupOfEdges()); };
    if (!useKernels(own)) {
        return portable::spread(in[0], edges);
    }
    return differentiable(in, compute, [edges](const Tensors&, const Tensor& gradient) {
        return Tensors{sumAlong(byGroup(edges.flat()), {}, gradient)};
    });
}

Tensor sum(const Tensor& table, const Edges& edges) {
    if (!useKernels(table)) {
        return portable::sum(matrix(table, edges.members()), edges);
    }
    const Tensors in{matrix(table, edges.members())};
    return differentiable(
        in, [&] { return sumAlong(byGroup(edges), {}, in[0]); },
        [edges](const Tensors&, const Tensor& gradient) { return Tensors{sumAlong(byMember(edges), {}, gradient)}; });
}

Tensor weightedSum(const Tensor& weights, const Tensor& table, const Edges& edges) {
    const Tensors in{matrix(weights, edges.size()), matrix(table, edges.members())};
    if (!useKernels(table)) {
        return portable::weightedSum(in, edges);
    }
    return differentiable(
        in, [&] { return sumAlong(byGroup(edges), in[0], in[1]); },
        [edges](const Tensors& saved, const Tensor& gradient) {
            return Tensors{dotAlong(edges, gradient, saved[1], width(saved[0])),
                           sumAlong(byMember(edges), saved[0], gradient)};
        });
}

Tensor dot(const Tensor& own, const Tensor& table, const Edges& edges, int heads) {
    const Tensors in = ends(own, table, edges);
    if (!useKernels(table)) {
        return portable::dot(in, edges, heads);
    }
    return differentiable(
        in, [&] { return dotAlong(edges, in[0], in[1], heads); },
        [edges](const Tensors& saved, const Tensor& gradient) {
            return Tensors{sumAlong(byGroup(edges), gradient, saved[1]), sumAlong(byMember(edges), gradient, saved[0])};
        });
}

Tensor product(const Tensor& own, const Tensor& table, const Edges& edges) {
    if (!useKernels(table)) {
        return spread(own, edges) * gather(table, edges);
    }
    const Tensors in = ends(own, table, edges);
    const auto compute = [&] {
        return run(byGroup(edges), width(own), blank(edges.size(), width(own)), [&](Lists lists, float* out) {
            kernels::product(lists, data(in[0]), data(in[1]), width(own), out);
        });
    };
    return differentiable(in, compute, [edges](const Tensors& saved, const Tensor& gradient) {
        return Tensors{productSumAlong(byGroup(edges), gradient, saved[1]),
                       productSumAlong(byMember(edges), gradient, saved[0])};
    });
}

Tensor additive(const Tensor& own, const Tensor& table, const Tensor& weight, const Edges& edges) {
    Tensors in = ends(own, table, edges);
    in.push_back(matrix(weight, 1));
    if (!useKernels(table)) {
        return portable::additive(in, edges);
    }
    const auto compute = [&] {
        return run(byGroup(edges), width(own), blank(edges.size(), 1), [&](Lists lists, float* out) {
            kernels::additive(lists, data(in[0]), data(in[1]), data(in[2]), width(own), out);
        });
    };
    return differentiable(in, compute, [edges](const Tensors& saved, const Tensor& gradient) {
        const Tensor toOwn = activeSumAlong(byGroup(edges), gradient, saved[0], saved[1]);
        const Tensor toTable = activeSumAlong(byMember(edges), gradient, saved[1], saved[0]);
        const Tensor toWeight = (toOwn * saved[0]).sum(0, true) + (toTable * saved[1]).sum(0, true);
        return Tensors{toOwn.mul_(saved[2]), toTable.mul_(saved[2]), toWeight};
    });
}

Tensor softmax(const Tensor& logits, const Edges& edges) {
    const int heads = width(logits);
    if (!useKernels(logits)) {
        return portable::softmax(logits, edges);
    }
    const Tensors in{matrix(logits, edges.size())};
    const int cost = 8 * heads;
    const Tensor weights = run(byGroup(edges), cost, blank(edges.size(), heads),
                               [&](Lists lists, float* out) { kernels::softmax(lists, data(in[0]), heads, out); });
    return differentiable(
        in, [&] { return weights.detach(); },
        [edges, heads, cost, weights](const Tensors&, const Tensor& gradient) {
            return Tensors{run(byGroup(edges), cost, blank(edges.size(), heads), [&](Lists lists, float* out) {
                kernels::softmaxGradient(lists, data(weights), data(gradient), heads, out);
            })};
        });
}

Tensor tanhInPlace(const Tensor& values) {
    if (!useKernels(values) || !values.is_contiguous()) {
        return values.tanh_();
    }
    auto* const all = values.data_ptr<float>();
    parallel(values.numel(), 4 * values.numel(),
             [&](std::int64_t begin, std::int64_t end) { kernels::tanh(begin, end, all); });
    return differentiable(
        {values}, [&] { return values.detach(); },
        [](const Tensors& saved, const Tensor& gradient) { return Tensors{at::tanh_backward(gradient, saved[0])}; });
}

Tensor dropout(const Tensor& values, double rate, std::uint32_t seed) {
    if (!values.is_cpu()) {
        return at::dropout(values, rate, /*train=*/true);
    }
    // The mask is a hash, so the gradient makes it again instead of keeping it.
    const auto mask = [rate, seed](const Tensor& in) {
        const Tensor out = at::empty(in.sizes(), at::kFloat);
        auto* result = out.data_ptr<float>();
        parallel(in.numel(), in.numel(), [&](std::int64_t begin, std::int64_t end) {
            kernels::dropout(begin, end, data(in), static_cast<float>(rate), seed, result);
        });
        return out;
    };
    const Tensors in{values.contiguous()};
    return differentiable(
        in, [&] { return mask(in[0]); },
        [mask](const Tensors&, const Tensor& gradient) { return Tensors{mask(gradient)}; });
}

} // namespace newsglass::ragged
