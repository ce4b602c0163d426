#pragma once

#include "core/nn/tensor.h"

/// The matrix products, where nearly all of a wide model's time goes.
namespace newsglass {

/// values · weightᵀ + bias, as float32. `weight` is [out, in], and `bias` may be undefined.
Tensor dense(const Tensor& values, const Tensor& weight, const Tensor& bias = {});

/// A product for each of several matrices: [pieces, rows, in] and [pieces, out, in] give [pieces, rows, out].
Tensor denseByPiece(const Tensor& values, const Tensor& weights);

/// While one lives, this thread's matrix products round their factors to bfloat16. Weights, sums along edges, softmaxes
/// and the optimiser stay in float32, and bfloat16 has float32's range, so no loss needs scaling.
class MixedPrecision {
public:
    explicit MixedPrecision(bool on);
    ~MixedPrecision();
    MixedPrecision(const MixedPrecision&) = delete;
    MixedPrecision& operator=(const MixedPrecision&) = delete;

private:
    bool before_;
};

} // namespace newsglass
