#include "core/nn/parameters.h"

#include "datasets/error.h"

#include <algorithm>

namespace newsglass {
namespace {

Tensor storedTensor(const NamedArrays& arrays, const std::string& name, at::IntArrayRef shape) {
    const auto found = arrays.find(name);
    if (found == arrays.end()) {
        throw Error("The weights have no tensor named " + name + ".");
    }
    const Array& array = found->second;
    if (shape != array.shape) {
        throw Error(c10::str("The tensor ", name, " has the shape ", at::IntArrayRef(array.shape),
                             ", but the model needs ", shape, "."));
    }
    return tensorOf(array.floats(), shape);
}

} // namespace

NamedArrays arraysOf(const NamedTensors& tensors) {
    NamedArrays arrays;
    for (const auto& [name, tensor] : tensors) {
        arrays[name] = {tensor.sizes().vec(), valuesOf(tensor)};
    }
    return arrays;
}

void assign(const NamedTensors& tensors, const NamedArrays& arrays) {
    const at::NoGradGuard noGradients;
    for (const auto& [name, tensor] : tensors) {
        tensor.copy_(storedTensor(arrays, name, tensor.sizes()));
    }
}

Tensor Parameters::add(const std::string& name, at::IntArrayRef shape, double bound) {
    const Tensor values = stored_ != nullptr ? storedTensor(*stored_, name, shape) : at::zeros(shape, at::kFloat);
    if (stored_ == nullptr && bound > 0) {
        std::generate_n(values.data_ptr<float>(), values.numel(),
                        [&] { return static_cast<float>((2 * random_.uniform() - 1) * bound); });
    }
    const auto [place, added] = tensors_.emplace(name, values.to(device_).requires_grad_());
    TORCH_CHECK(added, "two parameters are named ", name);
    return place->second;
}

} // namespace newsglass
