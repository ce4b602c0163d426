#pragma once

#include "core/nn/tensor.h"
#include "core/store/safetensors.h"
#include "core/values/random.h"

#include <map>
#include <string>

namespace newsglass {

using NamedTensors = std::map<std::string, Tensor>;

NamedArrays arraysOf(const NamedTensors& tensors);
/// Overwrites each tensor with the array of its name. Throws Error for one that is absent or has another shape.
void assign(const NamedTensors& tensors, const NamedArrays& arrays);

/// A model's trainable tensors, by dotted name. They start from the seed alone, so building a model touches no
/// random state that another thread's training uses.
class Parameters {
public:
    /// Starts from `stored`, or if that is null from the seed. It is read only while the model is built.
    Parameters(std::uint64_t seed, at::Device device, const NamedArrays* stored = nullptr)
        : random_(seed), device_(device), stored_(stored) {}

    /// Adds the stored tensor of this name, or without stored ones a tensor drawn evenly from ±`bound`.
    /// Throws as `assign` does, before any memory is taken.
    Tensor add(const std::string& name, at::IntArrayRef shape, double bound);
    const NamedTensors& all() const { return tensors_; }
    at::Device device() const { return device_; }

private:
    Random random_;
    at::Device device_;
    const NamedArrays* stored_;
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
    /// A uniform tensor within Glorot's bound, for a map from `in` values to `out`.
    Tensor glorot(at::IntArrayRef shape, int in, int out) const { return uniform(shape, std::sqrt(6.0 / (in + out))); }
    at::Device device() const { return parameters_->device(); }

private:
    Parameters* parameters_;
    std::string name_;
};

} // namespace newsglass
