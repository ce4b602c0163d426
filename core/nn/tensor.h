#pragma once

// The part of Torch that core uses. Naming each operator compiles several times as fast as <torch/torch.h>.
#include <ATen/TensorOperators.h>
#include <ATen/core/Tensor.h>
#include <ATen/ops/cat.h>
#include <ATen/ops/empty.h>
#include <ATen/ops/leaky_relu.h>
#include <ATen/ops/linear.h>
#include <ATen/ops/stack.h>
#include <ATen/ops/zeros.h>
#include <ATen/ops/zeros_like.h>
#include <c10/core/GradMode.h>

#include "core/nn/device.h"

#include <span>
#include <vector>

namespace newsglass {

using at::Tensor;
class Random;

at::Device torchDevice(Device device);

/// Tensors copied from plain values, as float32 and as int64.
Tensor tensorOf(std::span<const float> values, at::IntArrayRef shape, at::Device device = at::kCPU);
Tensor tensorOf(std::span<const int> indices, at::Device device);
std::vector<float> valuesOf(const Tensor& tensor);

/// Standard normal values, the same on every device.
Tensor normalTensor(Random& random, at::IntArrayRef shape, at::Device device = at::kCPU);

/// The given rows of `table`.
Tensor rowsOf(const Tensor& table, std::span<const int> rows);

/// The gradient of a scalar for each input; zeros where it does not depend on one. That of a word table
/// is sparse, with a row for each word that was read.
/// With `differentiable`, the gradients can be differentiated in turn.
std::vector<Tensor> gradients(const Tensor& scalar, const std::vector<Tensor>& inputs, bool differentiable = false);

} // namespace newsglass
