#include "core/nn/optimiser.h"

#include <ATen/ops/_fused_adamw.h>

namespace newsglass {

Optimiser::Optimiser(const NamedTensors& parameters, Options options) : options_(options) {
    for (const auto& [name, value] : parameters) {
        slots_.push_back({name, value, at::zeros_like(value), at::zeros_like(value), at::zeros({}, value.options())});
    }
}

Tensor Optimiser::step(const Tensor& loss, const Group& group) {
    std::vector<Tensor> values;
    std::vector<Tensor> means;
    std::vector<Tensor> squares;
    std::vector<Tensor> steps;
    for (const Slot& slot : slots_) {
        if (slot.name.starts_with(group.prefix)) {
            values.push_back(slot.value);
            means.push_back(slot.mean);
            squares.push_back(slot.square);
            steps.push_back(slot.steps.add_(1));
        }
    }
    const std::vector<Tensor> slopes = gradients(loss, values);

    const at::NoGradGuard noGradients;
    std::vector<Tensor> squaredNorms;
    squaredNorms.reserve(slopes.size());
    for (const Tensor& slope : slopes) {
        squaredNorms.push_back(slope.flatten().dot(slope.flatten()));
    }
    const Tensor squared = at::stack(squaredNorms);
    Slopes& seen = slopes_[group.prefix];
    seen.squaredNorms = seen.steps++ == 0 ? squared : seen.squaredNorms + squared;
    // The fused step divides by this, so clipping needs no trip to the host.
    const Tensor excess = (squared.sum().sqrt() / options_.clipNorm).clamp_min(1);
    at::_fused_adamw_(values, slopes, means, squares, {}, steps, options_.rate, group.momentum, 0.999,
                      options_.weightDecay, 1e-8, /*amsgrad=*/false, /*maximize=*/false, excess);
    return loss.detach();
}

std::map<std::string, double> Optimiser::takeGradientNorms() {
    std::map<std::string, double> norms;
    for (const auto& [prefix, seen] : std::exchange(slopes_, {})) {
        const std::vector<float> sums = valuesOf(seen.squaredNorms);
        for (auto sum = sums.begin(); const Slot& slot : slots_) {
            if (slot.name.starts_with(prefix)) {
                double& norm = norms[slot.name.substr(0, slot.name.find('.', prefix.size()))];
                norm = std::hypot(norm, std::sqrt(static_cast<double>(*sum++) / seen.steps));
            }
        }
    }
    return norms;
}

NamedTensors Optimiser::state() const {
    NamedTensors state;
    for (const Slot& slot : slots_) {
        state["adam.mean." + slot.name] = slot.mean;
        state["adam.square." + slot.name] = slot.square;
        state["adam.steps." + slot.name] = slot.steps;
    }
    return state;
}

} // namespace newsglass
