#pragma once

#include "core/nn/recorder.h"

namespace newsglass {

/// The probe that holds attention, gates and each nonlinearity's ratio of output to input still, so that what is left
/// of a model is linear in each side of its score.
class Holder : public Recorder {
public:
    /// With `held` from an earlier pass over the same inputs, those values stand in for this pass's own.
    Holder(const Pass& pass, std::span<const Tap* const> wanted, std::span<const TapEdit> edits,
           std::vector<Tensor> held = {})
        : Recorder(pass, wanted, edits), held_(std::move(held)) {}

    Tensor tap(Site site, const Tensor& given) override;
    Tensor activate(Nonlinearity function, const Tensor& values) override;
    Tensor product(const Tensor& values) override { return values.lerp(values.detach(), 0.5); }

    const std::vector<Tensor>& held() const { return held_; }
    /// The tensors of the recordings that are no gates, to take gradients for.
    const std::vector<Tensor>& recorded() const { return recorded_; }

protected:
    Tensor onAttention(Site site, const Tensor& given, const Edges& edges) override;

private:
    Tensor hold(const Tensor& values);
    Tensor watch(const Tap& tap, const Tensor& values);

    std::vector<Tensor> held_;
    std::size_t next_ = 0;
    std::vector<Tensor> recorded_;
};

} // namespace newsglass
