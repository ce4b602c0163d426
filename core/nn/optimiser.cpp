#include "core/nn/optimiser.h"

#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/flatten_dense_tensors.h>
#include <ATen/ops/unflatten_dense_tensors.h>

#include <algorithm>

namespace newsglass {
namespace {

/// Rows that were copied out of a table for a step, to be put back after it.
struct Borrowed {
    Tensor whole;
    Tensor rows;
    Tensor part;
};

/// A parameter's gradient.
struct Slope {
    Tensor values;
    Tensor rows; ///< The distinct rows of a table that `values` are for; undefined when they are for all of it.

    Tensor whole(const Tensor& parameter) const {
        return rows.defined() ? at::zeros_like(parameter).index_copy_(0, rows, values) : values;
    }
};

Slope slopeOf(const Tensor& gradient) {
    return gradient.is_sparse() ? Slope{gradient._values().contiguous(), gradient._indices()[0]} : Slope{gradient};
}

/// Replaces each slope by the sum of all processes', each times its share, and returns that sum of their losses.
Tensor combine(const ProcessGroup& processes, double share, const Tensor& loss, const std::vector<Tensor>& parameters,
               std::vector<Slope>& slopes) {
    std::vector<Tensor> pieces{loss};
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        pieces.push_back(slopes[i].whole(parameters[i]));
        if (slopes[i].rows.defined()) {
            pieces.push_back(at::zeros({parameters[i].size(0)}, loss.options()).index_fill_(0, slopes[i].rows, 1));
        }
    }
    const Tensor all = at::flatten_dense_tensors(pieces).mul_(share);
    processes.sum(all);
    pieces = at::unflatten_dense_tensors(all, pieces);
    auto next = pieces.begin() + 1;
    for (Slope& slope : slopes) {
        slope.values = *next++;
        if (slope.rows.defined()) {
            slope.rows = next++->nonzero().flatten();
            slope.values = slope.values.index_select(0, slope.rows);
        }
    }
    return pieces[0].clone();
}

} // namespace

Optimiser::Optimiser(const NamedTensors& parameters, Options options, const ProcessGroup* processes)
    : options_(options), processes_(processes) {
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
    std::vector<Slope> found;
    std::ranges::transform(gradients(loss, values), std::back_inserter(found), slopeOf);

    const at::NoGradGuard noGradients;
    const Tensor reported =
        processes_ != nullptr ? combine(*processes_, share_, loss.detach(), values, found) : loss.detach();
    std::vector<Borrowed> borrowed;
    std::vector<Tensor> slopes;
    std::vector<Tensor> squaredNorms;
    for (std::size_t i = 0; i < found.size(); ++i) {
        const bool lazy = found[i].rows.defined() && options_.lazyRows;
        if (lazy) {
            for (Tensor* whole : {&values[i], &means[i], &squares[i]}) {
                borrowed.push_back({*whole, found[i].rows, whole->index_select(0, found[i].rows)});
                *whole = borrowed.back().part;
            }
        }
        slopes.push_back(lazy ? found[i].values : found[i].whole(values[i]));
        squaredNorms.push_back(slopes[i].flatten().dot(slopes[i].flatten()));
    }
    const Tensor squared = at::stack(squaredNorms);
    Slopes& seen = slopes_[group.prefix];
    seen.squaredNorms = seen.steps++ == 0 ? squared : seen.squaredNorms + squared;
    // The fused step divides by this, so clipping needs no trip to the host.
    const Tensor excess = (squared.sum().sqrt() / options_.clipNorm).clamp_min(1);
    at::_fused_adamw_(values, slopes, means, squares, {}, steps, options_.rate, group.momentum, 0.999,
                      options_.weightDecay, 1e-8, /*amsgrad=*/false, /*maximize=*/false, excess);
    for (const auto& [whole, rows, part] : borrowed) {
        whole.index_copy_(0, rows, part);
    }
    return reported;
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
