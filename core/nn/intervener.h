#pragma once

#include "core/nn/pass.h"
#include "core/nn/probe.h"
#include "core/values/tap_edit.h"

namespace newsglass {

/// The probe that returns changed tensors. Without edits it is idle.
class Intervener : public Probe {
public:
    Intervener(const Pass& pass, std::span<const TapEdit> edits) : pass_(pass), edits_(edits) {}

    Tensor tap(Site site, const Tensor& values) override;
    bool wants(const Tap& tap) const override;

protected:
    Tensor onLogits(Site site, const Tensor& logits, const Edges& edges) override;
    Tensor onAttention(Site site, const Tensor& weights, const Edges& edges) override;

    const Pass& pass() const { return pass_; }

private:
    /// Applies the edits with this action to `values`. `edges` is null for a tap that is not attention.
    Tensor apply(TapEdit::Action action, Site site, Tensor values, const Edges* edges);
    Tensor meansOf(const TapEdit& edit, int layer, const Tensor& values) const;
    /// A mask in the shape of `values`, true where the edit applies.
    Tensor maskOf(const TapEdit& edit, const Tensor& values, const Edges* edges);
    std::vector<bool> picked(const Axis& axis, const TapEdit::Pick& pick, std::size_t count);

    const Pass& pass_;
    std::span<const TapEdit> edits_;
    std::unordered_map<int, ReadArticle> read_; ///< The tokenised articles, by row of the inputs.
};

} // namespace newsglass
