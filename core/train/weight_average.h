#pragma once

#include "core/nn/parameters.h"

namespace newsglass {

/// A moving average of a model's weights. On a small log it ranks better than the last step's weights, whose noise
/// it smooths away.
class WeightAverage {
public:
    /// Averages over `horizon` epochs. With 0, the average is the weights themselves.
    WeightAverage(const NamedTensors& weights, double horizon) : horizon_(horizon) {
        for (const auto& [name, weight] : weights) {
            if (horizon > 0) {
                pairs_.emplace_back(weight.detach(), weight.detach().clone());
                state_["average." + name] = pairs_.back().second;
            }
        }
    }

    /// Updates the average after a step that was `length` epochs long and ended at `epoch`.
    void update(double epoch, double length) {
        // Early on the horizon is shorter, so that the random start is soon forgotten.
        const double share = 1 - std::exp(-length / std::min(horizon_, epoch / 4));
        for (auto& [weight, average] : pairs_) {
            average.lerp_(weight, share);
        }
    }

    /// Exchanges the weights and their average.
    void swap() {
        for (auto& [weight, average] : pairs_) {
            const Tensor held = weight.clone();
            weight.copy_(average);
            average.copy_(held);
        }
    }

    const NamedTensors& state() const { return state_; }

private:
    double horizon_;
    std::vector<std::pair<Tensor, Tensor>> pairs_;
    NamedTensors state_;
};

} // namespace newsglass
