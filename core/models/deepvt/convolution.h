#pragma once

#include "core/nn/layers.h"

namespace newsglass::deepvt {

/// A 2-D convolution that is centred on the view axis and sees only the past on the time axis, then ReLU.
///
/// Time is a sum over earlier clicks of the same history, so no padded step ever exists. The view axis goes through a
/// discrete Fourier transform, which at a reach of 2 takes 8 matrix products for the 14 of the plain sum.
class SemiCausalConvolution {
public:
    SemiCausalConvolution(const Scope& scope, int views, int width, int reach);

    /// Convolves rows of [views × width] to [clicks × views, width].
    Tensor operator()(const Sequences& steps, Probe& probe) const;

private:
    int width_;
    int size_;
    Tensor kernel_; ///< [time offset, view offset, out, in]; the last time offset is the click itself.
    Tensor bias_;
    // Product p multiplies a mix of the views by a mix of the view offsets, and adds to each view by a weight.
    Tensor ofViews_;   ///< [products, views]
    Tensor ofOffsets_; ///< [products, view offsets]
    Tensor toViews_;   ///< [views, products]
};

} // namespace newsglass::deepvt
