#include "core/nn/dense.h"

#include "core/nn/custom_gradient.h"

#include <algorithm>

namespace newsglass {
namespace {

thread_local bool mixed = false;

/// Rounding a narrower product's factors and result costs more than the product saves.
constexpr std::int64_t narrowestMixed = 128;

bool isMixed(const Tensor& weight) {
    return mixed && std::min(weight.size(-2), weight.size(-1)) >= narrowestMixed;
}

/// Sums products into the slices of a tensor that starts with nothing in it.
class Sums {
public:
    explicit Sums(Tensors slices) : slices_(std::move(slices)), begun_(slices_.size()) {}

    void add(int slice, const Tensor& left, const Tensor& right) {
        slices_[slice].addmm_(left, right, /*beta=*/begun_[slice] ? 1 : 0);
        begun_[slice] = true;
    }

private:
    Tensors slices_;
    std::vector<bool> begun_;
};

Tensor blockProduct(const Tensor& values, const Tensor& weights, const std::vector<Block>& blocks) {
    const std::int64_t out = weights.size(1);
    const std::int64_t in = weights.size(2);
    const auto compute = [&] {
        const Tensor result =
            at::empty({values.size(0), (std::ranges::max(blocks, {}, &Block::out).out + 1) * out}, values.options());
        const Tensors slices = values.split(in, 1);
        Sums sums(result.split(out, 1));
        for (const Block& block : blocks) {
            sums.add(block.out, slices[block.in], weights[block.weight].t());
        }
        return result;
    };
    return differentiable({values, weights}, compute, [=](const Tensors& saved, const Tensor& gradient) {
        const Tensors slopes{at::empty(saved[0].sizes(), gradient.options()),
                             at::empty(saved[1].sizes(), gradient.options())};
        const Tensors slices = saved[0].split(in, 1);
        const Tensors given = gradient.split(out, 1);
        Sums toValues(slopes[0].split(in, 1));
        Sums toWeights(slopes[1].unbind());
        for (const Block& block : blocks) {
            toValues.add(block.in, given[block.out], saved[1][block.weight]);
            toWeights.add(block.weight, given[block.out].t(), slices[block.in]);
        }
        return slopes;
    });
}

} // namespace

Tensor dense(const Tensor& values, const Tensor& weight, const Tensor& bias) {
    if (!isMixed(weight)) {
        return at::linear(values, weight, bias);
    }
    const Tensor product = at::linear(values.to(at::kBFloat16), weight.to(at::kBFloat16)).to(at::kFloat);
    return bias.defined() ? product.add_(bias) : product;
}

Tensor blockDense(const Tensor& values, const Tensor& weights, const std::vector<Block>& blocks) {
    const at::ScalarType type = isMixed(weights) ? at::kBFloat16 : at::kFloat;
    return blockProduct(values.to(type).contiguous(), weights.to(type).contiguous(), blocks).to(at::kFloat);
}

MixedPrecision::MixedPrecision(bool on) : before_(std::exchange(mixed, on)) {}

MixedPrecision::~MixedPrecision() {
    mixed = before_;
}

} // namespace newsglass
