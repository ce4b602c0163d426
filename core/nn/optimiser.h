#pragma once

#include "core/nn/parameters.h"

namespace newsglass {

/// Adam with decoupled weight decay and clipped gradients, over named groups of parameters.
class Optimiser {
public:
    struct Options {
        double rate = 1e-3;
        double weightDecay = 0;
        double clipNorm = 1;
    };

    /// The parameters whose names begin with `prefix`, and how their Adam differs.
    struct Group {
        std::string prefix;
        double momentum = 0.9;
    };

    Optimiser(const NamedTensors& parameters, Options options);

    /// One step down `loss`, for this group's parameters alone. The loss is returned without its graph.
    Tensor step(const Tensor& loss, const Group& group);

    /// The moments and step counts. They are the live tensors, so `assign` restores them.
    NamedTensors state() const;

private:
    struct Slot {
        std::string name;
        Tensor value;
        Tensor mean;
        Tensor square;
        Tensor steps;
    };

    Options options_;
    std::vector<Slot> slots_;
};

} // namespace newsglass
