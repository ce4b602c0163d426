#pragma once

#include "core/models/model.h"

namespace newsglass {

/// MHSA, then Pool: how NRMS, FUM and DIGAT make one vector of a text's words, or of a reader's clicks.
class AttentiveEncoder {
public:
    /// What lies between MHSA and Pool: nothing for clicks, which come at full width, and dropout for words.
    enum class Between { Nothing, Dropout, ReluAndDropout };

    AttentiveEncoder(const ModelContext& context, const Scope& scope, int in, Between between, const Tap& selfAttention,
                     const Tap& pool)
        : noise_(context.noise),
          between_(between),
          selfAttentionTap_(selfAttention),
          poolTap_(pool),
          attention_(scope / "attention", in, context.settings[setting::width], context.settings[setting::heads]),
          pool_(scope / "pool", context.settings[setting::width], context.settings[setting::poolWidth]) {
        if (between == Between::Nothing) {
            startAsIdentity(attention_.valueWeight(), attention_.valueWeight(), 1);
        }
    }

    /// Encodes each list as one vector: [lists, width].
    Tensor operator()(const Sequences& items, Probe& probe) const {
        Sequences mixed = attention_(items, probe, selfAttentionTap_); // [entries, width]
        if (between_ == Between::ReluAndDropout) {
            mixed.table = probe.activate(Nonlinearity::Relu, mixed.table);
        }
        return pool_(between_ == Between::Nothing ? mixed : noise_.dropout(mixed), probe, poolTap_);
    }

private:
    Noise& noise_;
    Between between_;
    const Tap& selfAttentionTap_;
    const Tap& poolTap_;
    MultiHeadAttention attention_;
    Pool pool_;
};

} // namespace newsglass
