#pragma once

#include "core/nn/tensor.h"

/// The matrix products, where nearly all of a wide model's time goes.
namespace newsglass {

/// values · weightᵀ + bias, as float32. `weight` is [out, in], and `bias` may be undefined.
Tensor dense(const Tensor& values, const Tensor& weight, const Tensor& bias = {});

/// One piece of a matrix that is mostly zeros: `weights[weight]` maps slice `in` of the columns to slice `out`.
struct Block {
    int in;
    int out;
    int weight;
};

/// The product with a matrix of Blocks, without its zeros. `weights` is [pieces, out, in]. Every slice of the input,
/// every slice of the result and every piece must be in some block.
Tensor blockDense(const Tensor& values, const Tensor& weights, const std::vector<Block>& blocks);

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
