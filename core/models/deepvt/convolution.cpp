#include "core/models/deepvt/convolution.h"

#include "core/models/deepvt/deepvt.h"

#include <ATen/ops/constant_pad_nd.h>
#include <numbers>

namespace newsglass::deepvt {
namespace {

/// The wave a·cos(angle × x) + b·sin(angle × x).
struct Wave {
    double cosine = 0;
    double sine = 0;
};

/// One real product of a cyclic convolution, as the waves that weigh its input, its kernel and its result.
struct Product {
    double angle = 0;
    Wave input;
    Wave kernel;
    Wave result;
};

/// Those of a cycle of this length. The complex product of a frequency takes three, by Gauss's method.
std::vector<Product> productsOf(int length) {
    std::vector<Product> products;
    for (int frequency = 0; 2 * frequency <= length; ++frequency) {
        const double angle = 2 * std::numbers::pi * frequency / length;
        const double share = 2.0 / length;
        if (frequency == 0 || 2 * frequency == length) {
            products.push_back({angle, {1, 0}, {1, 0}, {share / 2, 0}});
        } else {
            products.push_back({angle, {1, -1}, {1, 0}, {share, -share}});
            products.push_back({angle, {1, 0}, {-1, 1}, {0, -share}});
            products.push_back({angle, {0, -1}, {1, 1}, {-share, 0}});
        }
    }
    return products;
}

/// One wave of each product at `count` places from `first` on: [products, count].
Tensor sampled(std::span<const Product> products, Wave Product::* wave, int first, int count, at::Device device) {
    std::vector<float> values;
    for (const Product& product : products) {
        for (int place = first; place < first + count; ++place) {
            values.push_back(static_cast<float>((product.*wave).cosine * std::cos(product.angle * place) +
                                                (product.*wave).sine * std::sin(product.angle * place)));
        }
    }
    return tensorOf(values, {std::ssize(products), count}, device);
}

} // namespace

SemiCausalConvolution::SemiCausalConvolution(const Scope& scope, int views, int width, int reach)
    : width_(width),
      size_(kernelSize(reach)),
      kernel_((scope / "kernel").glorot({size_, size_, width, width}, size_ * std::min(size_, views) * width, width)),
      bias_((scope / "bias").zeros({width})) {
    startAsIdentity(kernel_, kernel_[size_ - 1][reach], 2);
    // A longer reach meets no view. The cycle is just so long that no view wraps round to another.
    const int used = std::min(reach, views - 1);
    const std::vector<Product> products = productsOf(views + used);
    ofViews_ = sampled(products, &Product::input, 0, views, scope.device());
    ofOffsets_ = at::constant_pad_nd(sampled(products, &Product::kernel, -used, 2 * used + 1, scope.device()),
                                     {reach - used, reach - used});
    toViews_ = sampled(products, &Product::result, 0, views, scope.device()).t();
}

Tensor SemiCausalConvolution::operator()(const Sequences& steps, Probe& probe) const {
    const auto products = static_cast<int>(ofViews_.size(0));
    const std::int64_t views = ofViews_.size(1);
    const std::int64_t rows = steps.table.size(0);
    const Tensor byView = steps.table.view({rows, views, width_}).transpose(0, 1).flatten(1);
    const Tensor mixed = ofViews_.mm(byView).view({products, rows, width_});
    const Tensor kernels = ofOffsets_.mm(kernel_.transpose(0, 1).flatten(1)).view({products, -1, width_});
    const Tensor terms = denseByPiece(mixed, kernels).view({-1, width_}); // [products × rows × time, width]

    const Edges window = steps.lists.window(size_, size_ - 1);
    Edges::Builder reads;
    for (int product = 0; product < products; ++product) {
        for (int click = 0; click < window.groups(); ++click) {
            for (int edge = window.offsets()[click]; edge < window.offsets()[click + 1]; ++edge) {
                reads.add(product * window.members() + window.sources()[edge]);
            }
            reads.endGroup();
        }
    }
    const std::int64_t clicks = window.groups();
    const Tensor sums = ragged::sum(terms, reads.build(products * window.members())).view({products, clicks * width_});
    const Tensor convolved = toViews_.mm(sums).view({views, clicks, width_}).transpose(0, 1).flatten(0, 1);
    return probe.activate(Nonlinearity::Relu, convolved + bias_);
}

} // namespace newsglass::deepvt
