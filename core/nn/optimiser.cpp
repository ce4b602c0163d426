#include "core/nn/optimiser.h"

#include <ATen/ops/_fused_adamw.h>

namespace newsglass {
namespace {

/// Rows that were copied out of a table for a step, to be put back after it.
struct Borrowed {
    Tensor whole;
    Tensor rows;
    Tensor part;
};

} // namespace

Optimiser::Optimiser(const NamedTensors& parameters, Options options, const Peers* peers)
    : options_(options), peers_(peers) {
    for (const auto& [name, value] : parameters) {
        slots_.push_back({name, value, at::zeros_like(value), at::zeros_like(value), at::zeros({}, value.options())});
    }
}

void Optimiser::combine(Tensor& loss, std::vector<Tensor>& slopes) const {
    std::vector<Tensor> pieces{loss.view({1})};
    std::vector<std::int64_t> sizes{1};
    for (const Tensor& slope : slopes) {
        pieces.push_back(slope.to_dense().flatten());
        sizes.push_back(slope.numel());
    }
    const Tensor all = at::cat(pieces).mul_(share_);
    peers_->sum(all);
    pieces = all.split_with_sizes(sizes);
    loss = pieces[0].squeeze().clone();
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        const bool lazy = slopes[i].is_sparse() && options_.lazyRows;
        slopes[i] = pieces[i + 1].view(slopes[i].sizes());
        slopes[i] = lazy ? slopes[i].to_sparse(1) : slopes[i];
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
    std::vector<Tensor> slopes = gradients(loss, values);

    const at::NoGradGuard noGradients;
    Tensor reported = loss.detach();
    if (peers_ != nullptr) {
        combine(reported, slopes);
    }
    std::vector<Borrowed> borrowed;
    std::vector<Tensor> squaredNorms;
    for (std::size_t i = 0; i < slopes.size(); ++i) {
        if (slopes[i].is_sparse() && options_.lazyRows) {
            const Tensor rows = slopes[i]._indices()[0];
            for (Tensor* whole : {&values[i], &means[i], &squares[i]}) {
                borrowed.push_back({*whole, rows, whole->index_select(0, rows)});
                *whole = borrowed.back().part;
            }
            slopes[i] = slopes[i]._values().contiguous();
        } else if (slopes[i].is_sparse()) {
            slopes[i] = at::zeros_like(values[i]).index_copy_(0, slopes[i]._indices()[0], slopes[i]._values());
        }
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
