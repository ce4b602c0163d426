#pragma once

#include "core/nn/parameters.h"
#include "core/nn/process_group.h"

#include <functional>
#include <map>

namespace newsglass {

/// Adam with decoupled weight decay and clipped gradients, over named groups of parameters.
class Optimiser {
public:
    struct Options {
        double rate = 1e-3;
        double weightDecay = 0;
        double clipNorm = 1;
        /// Lazy Adam: in a table with a sparse gradient, only the rows that have one move or decay their moments.
        bool lazyRows = false;
    };

    /// The parameters whose names begin with `prefix`, and how their Adam differs.
    struct Group {
        std::string prefix;
        double momentum = 0.9;
    };

    /// A part of a loss that is a weighted mean. It is computed only when the part before has been let go of.
    struct Part {
        double weight = 1;
        std::function<Tensor()> loss;
    };

    Optimiser(const NamedTensors& parameters, Options options, const ProcessGroup* processes = nullptr);

    /// Sets this process's share. In a ProcessGroup, a step follows the sum of all gradients, each times its share.
    void weigh(double share) { share_ = share; }
    /// Whether all processes want a step that only some batches call for. They must all take it, or none.
    bool allAgree(bool wanted) const { return processes_ != nullptr ? processes_->all(wanted) : wanted; }

    /// One step down `loss`, for this group's parameters alone. The loss is returned without its graph.
    Tensor step(const Tensor& loss, const Group& group);
    Tensor step(std::span<const Part> parts, const Group& group);
    /// The steps that have got past their gradients. One that fails before that has changed nothing.
    std::int64_t stepsBegun() const { return stepsBegun_; }

    /// For each part of the model, the length of its gradient before clipping, as a root mean square over its steps
    /// since the last call. A part is the first piece of its parameters' names after their group's prefix.
    std::map<std::string, double> takeGradientNorms();

    /// Adam's moments and step counts. They are the live tensors, so `assign` restores them.
    NamedTensors state() const;

private:
    struct Slot {
        std::string name;
        Tensor value;
        Tensor mean;
        Tensor square;
        Tensor steps;
    };

    /// The steps of one group since `takeGradientNorms`.
    struct Slopes {
        Tensor squaredNorms; ///< Each parameter's squared gradient norms, summed.
        int steps = 0;
    };

    Options options_;
    const ProcessGroup* processes_;
    double share_ = 1;
    std::int64_t stepsBegun_ = 0;
    std::map<std::string, Slopes> slopes_; ///< By the group's prefix.
    std::vector<Slot> slots_;
};

} // namespace newsglass
