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
    if (!values.is_cpu()) {
        return values.to(at::kBFloat16);
    }
    const std::int64_t rows = values.size(-2);
    const auto step = std::max<std::int64_t>(32, std::bit_floor<std::uint64_t>(rows) / 4);
    std::vector<std::int64_t> shape = values.sizes().vec();
    shape[shape.size() - 2] = (rows + step - 1) / step * step;
    const Tensor result = at::empty(shape, values.options().dtype(at::kBFloat16));
    result.slice(-2, 0, rows).copy_(values);
    result.slice(-2, rows).zero_();
    return result;
}

Tensor toFloat(const Tensor& values, std::int64_t rows) {
    return values.slice(-2, 0, rows).to(at::kFloat);
}

/// What `product` makes of the rows of `values` in bfloat16.
Tensor inBfloat(const Tensor& values, const std::function<Tensor(const Tensor&)>& product) {
    const std::int64_t rows = values.size(-2);
    const Tensor result = product(differentiable(
        {values}, [&] { return toBfloat(values); },
        [rows](const Tensors& /*saved*/, const Tensor& gradient) { return Tensors{toFloat(gradient, rows)}; }));
    return differentiable(
        {result}, [&] { return toFloat(result, rows); },
        [](const Tensors& /*saved*/, const Tensor& gradient) { return Tensors{toBfloat(gradient)}; });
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

Tensor denseByPiece(const Tensor& values, const Tensor& weights) {
    const auto product = [&](const Tensor& rows) { return rows.bmm(weights.to(rows.scalar_type()).transpose(1, 2)); };
    return isMixed(weights) ? inBfloat(values, product) : product(values);
}

MixedPrecision::MixedPrecision(bool on) : before_(std::exchange(mixed, on)) {}

MixedPrecision::~MixedPrecision() {
    mixed = before_;
}

} // namespace newsglass
