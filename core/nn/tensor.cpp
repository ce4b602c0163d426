#include "core/nn/tensor.h"

#include "core/values/random.h"

#include <c10/core/AutogradState.h>
#include <torch/csrc/autograd/autograd.h>

#include <algorithm>

namespace newsglass {
namespace {

/// Host memory to fill for `device`. A copy from pinned memory need not wait for the GPU's queue to drain.
Tensor staging(at::IntArrayRef shape, at::ScalarType type, at::Device device) {
    return at::empty(shape, at::TensorOptions(type).pinned_memory(device.is_cuda()));
}

Tensor sent(const Tensor& staged, at::Device device) {
    return staged.to(device, /*non_blocking=*/true);
}

} // namespace

at::Device torchDevice(Device device) {
    return device.gpu < 0 ? at::Device(at::kCPU) : at::Device(at::kCUDA, static_cast<at::DeviceIndex>(device.gpu));
}

Tensor tensorOf(std::span<const float> values, at::IntArrayRef shape, at::Device device) {
    const Tensor tensor = staging(shape, at::kFloat, device);
    TORCH_CHECK(tensor.numel() == std::ssize(values), "values do not fill the shape ", shape);
    std::ranges::copy(values, tensor.data_ptr<float>());
    return sent(tensor, device);
}

Tensor tensorOf(std::span<const int> indices, at::Device device) {
    const Tensor tensor = staging({std::ssize(indices)}, at::kLong, device);
    std::ranges::copy(indices, tensor.data_ptr<std::int64_t>());
    return sent(tensor, device);
}

std::vector<float> valuesOf(const Tensor& tensor) {
    const Tensor plain = tensor.detach().to(at::kCPU, at::kFloat).contiguous();
    return {plain.const_data_ptr<float>(), plain.const_data_ptr<float>() + plain.numel()};
}

Tensor normalTensor(Random& random, at::IntArrayRef shape, at::Device device) {
    const Tensor tensor = staging(shape, at::kFloat, device);
    std::generate_n(tensor.data_ptr<float>(), tensor.numel(), [&] { return static_cast<float>(random.normal()); });
    return sent(tensor, device);
}

Tensor rowsOf(const Tensor& table, std::span<const int> rows) {
    return table.index_select(0, tensorOf(rows, table.device()));
}

std::vector<Tensor> gradients(const Tensor& scalar, const std::vector<Tensor>& inputs, bool differentiable) {
    // Keeps a GPU's share of the work on this thread too, so that training and explaining never queue behind each
    // other.
    c10::AutogradState::get_tls_state().set_multithreading_enabled(false);
    std::vector<Tensor> result(inputs.size());
    if (scalar.requires_grad()) {
        result = torch::autograd::grad({scalar}, inputs, {}, differentiable, differentiable, /*allow_unused=*/true);
    }
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        if (!result[i].defined()) {
            result[i] = at::zeros_like(inputs[i]);
        } else if (!result[i].is_sparse()) {
            result[i] = result[i].contiguous();
        }
    }
    return result;
}

} // namespace newsglass
