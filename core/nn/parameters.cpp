#include "core/nn/parameters.h"

#include "datasets/error.h"

#include <ATen/ops/from_blob.h>
#include <algorithm>

namespace newsglass {
namespace {

at::IntArrayRef shapeOf(const Array& array) {
    return array.shape;
}

at::IntArrayRef shapeOf(const Tensor& tensor) {
    return tensor.sizes();
}

/// The array or tensor of this name and shape.
template <class Values>
const Values& storedAs(const std::map<std::string, Values>& all, const std::string& name, at::IntArrayRef shape) {
    const auto found = all.find(name);
    if (found == all.end()) {
        throw Error("The weights have no tensor named " + name + ".");
    }
    if (shape != shapeOf(found->second)) {
        throw Error(c10::str("The tensor ", name, " has the shape ", shapeOf(found->second), ", but the model needs ",
                             shape, "."));
    }
    return found->second;
}

} // namespace

NamedArrays arraysOf(const NamedTensors& tensors) {
    NamedArrays arrays;
    for (const auto& [name, tensor] : tensors) {
        arrays[name] = {tensor.sizes().vec(), valuesOf(tensor)};
    }
    return arrays;
}

NamedTensors tensorsOf(NamedArrays arrays, at::Device device) {
    NamedTensors tensors;
    for (auto& [name, array] : arrays) {
        const auto held = std::make_shared<const Array>(std::move(array));
        tensors[name] =
            at::from_blob(
                const_cast<float*>(held->floats().data()), held->shape, [held](void* /*data*/) {}, at::kFloat)
                .to(device);
    }
    return tensors;
}

void assign(const NamedTensors& tensors, const NamedArrays& arrays) {
    const at::NoGradGuard noGradients;
    for (const auto& [name, tensor] : tensors) {
        const std::vector<float>& values = storedAs(arrays, name, tensor.sizes()).floats();
        tensor.copy_(at::from_blob(const_cast<float*>(values.data()), tensor.sizes()));
    }
}

Tensor Parameters::add(const std::string& name, at::IntArrayRef shape, double bound) {
    if (stored_) {
        return enter(name, storedAs(*stored_, name, shape).clone());
    }
    const Tensor values = at::zeros(shape, at::kFloat);
    if (bound > 0) {
        std::generate_n(values.data_ptr<float>(), values.numel(),
                        [&] { return static_cast<float>((2 * random_.uniform() - 1) * bound); });
    }
    return enter(name, values.to(device_));
}

Tensor Parameters::addTable(const std::string& name, at::IntArrayRef shape) {
    return stored_ ? enter(name, storedAs(*stored_, name, shape).variable_data()) : add(name, shape, 0);
}

void Parameters::adoptStored() {
    if (!stored_) {
        return;
    }
    if (stored_->size() != tensors_.size()) {
        throw Error("They have tensors for which its settings have no place.");
    }
    for (const auto& [name, tensor] : tensors_) {
        tensor.set_data(stored_->at(name));
    }
}

Tensor Parameters::enter(const std::string& name, const Tensor& values) {
    const auto [place, added] = tensors_.emplace(name, values.requires_grad_());
    TORCH_CHECK(added, "two parameters are named ", name);
    return place->second;
}

} // namespace newsglass
