#pragma once

#include "core/nn/tensor.h"
#include "core/store/safetensors.h"
#include "core/values/random.h"

#include <map>
#include <string>

namespace newsglass {

using NamedTensors = std::map<std::string, Tensor>;

NamedArrays arraysOf(const NamedTensors& tensors);
/// The arrays as tensors on a device. On the CPU they keep their memory. Throws Error for an array of integers.
NamedTensors tensorsOf(NamedArrays arrays, at::Device device);
/// Overwrites each tensor with the array of its name. Throws Error for one that is absent or has another shape.
void assign(const NamedTensors& tensors, const NamedArrays& arrays);

/// A model's trainable tensors, by dotted name. They start from the seed alone, so building a model touches no
/// random state that another thread's training uses.
class Parameters {
public:
    /// Starts from `stored`, or if that is null from the seed. It must be on `device`, and is never written to.
    Parameters(std::uint64_t seed, at::Device device, std::shared_ptr<const NamedTensors> stored = nullptr)
        : random_(seed), device_(device), stored_(std::move(stored)) {}

    /// Adds the stored tensor of this name, or without stored ones a tensor drawn evenly from ±`bound`.
    /// Throws as `assign` does, before any memory is taken.
    Tensor add(const std::string& name, at::IntArrayRef shape, double bound);
    /// Adds a table of zeros that building the model leaves alone, so that a stored one need not be copied.
    Tensor addTable(const std::string& name, at::IntArrayRef shape);
    /// Ends the building. Every tensor then shares the memory of its stored one, whatever start the model gave it.
    /// Throws Error if a stored tensor is left over.
    void adoptStored();
    const NamedTensors& all() const { return tensors_; }
    at::Device device() const { return device_; }

private:
    Tensor enter(const std::string& name, const Tensor& values);

    Random random_;
    at::Device device_;
    std::shared_ptr<const NamedTensors> stored_;
    NamedTensors tensors_;
};

/// Where a layer puts its parameters: `scope / "title" / "pool"`.
class Scope {
public:
    explicit Scope(Parameters& parameters, std::string name = {}) : parameters_(&parameters), name_(std::move(name)) {}

    Scope operator/(std::string_view part) const {
        return Scope(*parameters_, name_ + (name_.empty() ? "" : ".") + std::string(part));
    }

    Tensor uniform(at::IntArrayRef shape, double bound) const { return parameters_->add(name_, shape, bound); }
    Tensor zeros(at::IntArrayRef shape) const { return uniform(shape, 0); }
    Tensor table(at::IntArrayRef shape) const { return parameters_->addTable(name_, shape); }
    /// A uniform tensor within Glorot's bound, for a map from `in` values to `out`.
    Tensor glorot(at::IntArrayRef shape, int in, int out) const { return uniform(shape, std::sqrt(6.0 / (in + out))); }
    at::Device device() const { return parameters_->device(); }

private:
    Parameters* parameters_;
    std::string name_;
};

} // namespace newsglass
