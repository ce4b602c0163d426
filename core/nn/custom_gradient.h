#pragma once

#include "core/nn/tensor.h"

#include <functional>

namespace newsglass {

using Tensors = std::vector<Tensor>;

/// Takes the inputs and the output's gradient. Returns each input's gradient.
using Backward = std::function<Tensors(const Tensors& saved, const Tensor& gradient)>;

/// What `compute` gives, with a gradient of our own. That cannot be differentiated in turn.
Tensor differentiable(const Tensors& inputs, const std::function<Tensor()>& compute, const Backward& backward);

} // namespace newsglass
