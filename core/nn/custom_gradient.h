#pragma once

#include "core/nn/tensor.h"

#include <functional>

namespace newsglass {

using Tensors = std::vector<Tensor>;

/// A backward function: it takes the inputs and the output's gradient, and returns each input's gradient.
using Backward = std::function<Tensors(const Tensors& saved, const Tensor& gradient)>;

/// Runs `compute`, with `backward` as its gradient. That cannot be differentiated in turn.
Tensor differentiable(const Tensors& inputs, const std::function<Tensor()>& compute, const Backward& backward);

} // namespace newsglass
