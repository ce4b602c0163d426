#pragma once

#include "core/nn/parameters.h"

#include <ATen/ops/_foreach_lerp.h>

namespace newsglass {

/// A moving average of a model's weights. On a small log it ranks better than the last step's weights, whose noise
/// it smooths away.
class WeightAverage {
public:
    /// Averages over `horizon` epochs. With 0, the average is the weights themselves.
    WeightAverage(const NamedTensors& weights, double horizon) : horizon_(horizon) {
        for (const auto& [name, weight] : weights) {
            if (horizon > 0) {
                weights_.push_back(weight.detach());
                averages_.push_back(state_["average." + name] = weight.detach().clone());
            }
        }
    }

    /// Updates the average after a step that was `length` epochs long and ended at `epoch`.
    void update(double epoch, double length) {
        // Early on the horizon is shorter, so that the random start is soon forgotten.
        const double share = 1 - std::exp(-length / std::min(horizon_, epoch / 4));
        if (!averages_.empty()) {
            at::_foreach_lerp_(averages_, weights_, share);
        }
    }

    /// Exchanges the weights and their average.
    void swap() {
        for (std::size_t i = 0; i < weights_.size(); ++i) {
            const Tensor held = weights_[i].clone();
            weights_[i].copy_(averages_[i]);
            averages_[i].copy_(held);
        }
    }

    const NamedTensors& state() const { return state_; }

private:
    double horizon_;
    std::vector<Tensor> weights_;
    std::vector<Tensor> averages_;
    NamedTensors state_;
};

} // namespace newsglass
