#include "core/nn/optimiser.h"

#include <ATen/ops/_fused_adamw.h>
#include <ATen/ops/flatten_dense_tensors.h>
#include <ATen/ops/unflatten_dense_tensors.h>

#include <ATen/ops/_foreach_add.h>
#include <ATen/ops/_foreach_norm.h>
#include <algorithm>
#include <numeric>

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

/// A loss with its gradient for each parameter.
struct Descent {
    Descent(const Tensor& ofLoss, const std::vector<Tensor>& parameters) : loss(ofLoss.detach()) {
        std::ranges::transform(gradients(ofLoss, parameters), std::back_inserter(slopes), slopeOf);
    }

    /// The loss and every slope in full, each sparse one followed by a mark on its rows. Such lists can be summed.
    std::vector<Tensor> pieces(const std::vector<Tensor>& parameters) const {
        std::vector<Tensor> all{loss};
        for (std::size_t i = 0; i < slopes.size(); ++i) {
            all.push_back(slopes[i].whole(parameters[i]));
            if (slopes[i].rows.defined()) {
                all.push_back(at::zeros({parameters[i].size(0)}, loss.options()).index_fill_(0, slopes[i].rows, 1));
            }
        }
        return all;
    }

    /// Takes the values of a sum of `pieces`.
    void adopt(const std::vector<Tensor>& sum) {
        auto next = sum.begin();
        loss = next++->clone();
        for (Slope& slope : slopes) {
            slope.values = *next++;
            if (slope.rows.defined()) {
                slope.rows = next++->nonzero().flatten();
                slope.values = slope.values.index_select(0, slope.rows);
            }
        }
    }

    Tensor loss;
    std::vector<Slope> slopes;
};

} // namespace

Optimiser::Optimiser(const NamedTensors& parameters, Options options, const ProcessGroup* processes)
    : options_(options), processes_(processes) {
    for (const auto& [name, value] : parameters) {
        slots_.push_back({name, value, at::zeros_like(value), at::zeros_like(value), at::zeros({}, value.options())});
    }
}

Tensor Optimiser::step(const Tensor& loss, const Group& group) {
    return step(std::array{Part{.loss = [&] { return loss; }}}, group);
}

Tensor Optimiser::step(std::span<const Part> parts, const Group& group) {
    std::vector<Tensor> values;
    std::vector<Tensor> means;
    std::vector<Tensor> squares;
    std::vector<Tensor> steps;
    for (const Slot& slot : slots_) {
        if (slot.name.starts_with(group.prefix)) {
            values.push_back(slot.value);
            means.push_back(slot.mean);
            squares.push_back(slot.square);
            steps.push_back(slot.steps);
        }
    }
    Descent descent(parts.front().loss(), values);
    if (parts.size() > 1 || processes_ != nullptr) {
        const double perWeight =
            share_ / std::accumulate(parts.begin(), parts.end(), 0.0,
                                     [](double sum, const Part& part) { return sum + part.weight; });
        std::vector<Tensor> pieces = descent.pieces(values);
        const Tensor sum = at::flatten_dense_tensors(pieces).mul_(perWeight * parts.front().weight);
        pieces = at::unflatten_dense_tensors(sum, pieces);
        for (const Part& part : parts.subspan(1)) {
            at::_foreach_add_(pieces, Descent(part.loss(), values).pieces(values), perWeight * part.weight);
        }
        ++stepsBegun_;
        if (processes_ != nullptr) {
            processes_->sum(sum);
        }
        descent.adopt(pieces);
    } else {
        ++stepsBegun_;
    }

    const at::NoGradGuard noGradients;
    at::_foreach_add_(steps, 1);
    const std::vector<Slope>& found = descent.slopes;
    std::vector<Borrowed> borrowed;
    std::vector<Tensor> slopes;
    for (std::size_t i = 0; i < found.size(); ++i) {
        const bool lazy = found[i].rows.defined() && options_.lazyRows;
        if (lazy) {
            for (Tensor* whole : {&values[i], &means[i], &squares[i]}) {
                borrowed.push_back({*whole, found[i].rows, whole->index_select(0, found[i].rows)});
                *whole = borrowed.back().part;
            }
        }
        slopes.push_back(lazy ? found[i].values : found[i].whole(values[i]));
    }
    const Tensor squared = at::stack(at::_foreach_norm(slopes)).square_();
    Slopes& seen = slopes_[group.prefix];
    seen.squaredNorms = seen.steps++ == 0 ? squared : seen.squaredNorms + squared;
    // The fused step divides by this, so clipping needs no trip to the host.
    const Tensor excess = (squared.sum().sqrt() / options_.clipNorm).clamp_min(1);
    at::_fused_adamw_(values, slopes, means, squares, {}, steps, options_.rate, group.momentum, 0.999,
                      options_.weightDecay, 1e-8, /*amsgrad=*/false, /*maximize=*/false, excess);
    for (const auto& [whole, rows, part] : borrowed) {
        whole.index_copy_(0, rows, part);
    }
    return descent.loss;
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
