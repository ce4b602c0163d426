#include "core/nn/holder.h"

namespace newsglass {

Tensor Holder::hold(const Tensor& values) {
    if (next_ == held_.size()) {
        held_.push_back(values.detach());
    }
    return held_[next_++];
}

Tensor Holder::watch(const Tap& tap, const Tensor& values) {
    // A copy, since one tensor may go on both through this tap and around it.
    return records(tap)
               ? recorded_.emplace_back(values.requires_grad() ? values.alias() : values.detach().requires_grad_())
               : values;
}

Tensor Holder::tap(Site site, const Tensor& given) {
    return site.tap->kind == TapKind::Gate ? Recorder::tap(site, hold(given))
                                           : watch(*site.tap, Recorder::tap(site, given));
}

Tensor Holder::onAttention(Site site, const Tensor& given, const Edges& edges) {
    return watch(*site.tap, Recorder::onAttention(site, hold(given), edges));
}

Tensor Holder::activate(Nonlinearity function, const Tensor& values) {
    const Tensor input = values.detach();
    return values * hold((Probe::activate(function, input.clone()) / input).nan_to_num_(0));
}

} // namespace newsglass
