#include "core/nn/dense.h"

#include "core/nn/custom_gradient.h"

#include <algorithm>
#include <bit>

namespace newsglass {
namespace {

thread_local bool mixed = false;

/// The least width for bfloat16. Rounding a narrower product's factors and result costs more than it saves.
constexpr std::int64_t narrowestMixed = 128;

bool isMixed(const Tensor& weight) {
    return mixed && std::min(weight.size(-2), weight.size(-1)) >= narrowestMixed;
}

/// Rounds to bfloat16, padded with zero rows to one of four sizes in each octave. On a CPU, Torch compiles a bfloat16
/// product anew for each number of rows, which takes longer than the product.
Tensor toBfloat(const Tensor& values) {
    const std::int64_t rows = values.size(0);
    const auto step = values.is_cpu() ? std::max<std::int64_t>(32, std::bit_floor<std::uint64_t>(rows) / 4) : 1;
    const Tensor result =
        at::empty({(rows + step - 1) / step * step, values.size(1)}, values.options().dtype(at::kBFloat16));
    result.slice(0, 0, rows).copy_(values);
    result.slice(0, rows).zero_();
    return result;
}

Tensor toFloat(const Tensor& values, std::int64_t rows) {
    return values.slice(0, 0, rows).to(at::kFloat);
}

/// What `product` makes of the rows of `values` in bfloat16.
Tensor inBfloat(const Tensor& values, const std::function<Tensor(const Tensor&)>& product) {
    const std::int64_t rows = values.size(0);
    const Tensor result = product(differentiable(
        {values}, [&] { return toBfloat(values); },
        [rows](const Tensors& /*saved*/, const Tensor& gradient) { return Tensors{toFloat(gradient, rows)}; }));
    return differentiable(
        {result}, [&] { return toFloat(result, rows); },
        [](const Tensors& /*saved*/, const Tensor& gradient) { return Tensors{toBfloat(gradient)}; });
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
    const Tensor product = inBfloat(values.reshape({-1, values.size(-1)}),
                                    [&](const Tensor& rows) { return at::linear(rows, weight.to(at::kBFloat16)); });
    std::vector<std::int64_t> shape = values.sizes().vec();
    shape.back() = weight.size(0);
    return (bias.defined() ? product.add_(bias) : product).reshape(shape);
}

Tensor blockDense(const Tensor& values, const Tensor& weights, const std::vector<Block>& blocks) {
    const auto product = [&](const Tensor& rows) {
        return blockProduct(rows.contiguous(), weights.to(rows.scalar_type()).contiguous(), blocks);
    };
    return isMixed(weights) ? inBfloat(values, product) : product(values);
}

MixedPrecision::MixedPrecision(bool on) : before_(std::exchange(mixed, on)) {}

MixedPrecision::~MixedPrecision() {
    mixed = before_;
}

} // namespace newsglass
