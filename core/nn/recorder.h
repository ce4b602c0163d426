#pragma once

#include "core/nn/intervener.h"
#include "core/values/trace.h"

namespace newsglass {

/// The probe that keeps a labelled copy of what passes, as it is after any edits.
class Recorder : public Intervener {
public:
    /// Records the `wanted` taps, or all when there are none.
    Recorder(const Pass& pass, std::span<const Tap* const> wanted, std::span<const TapEdit> edits = {})
        : Intervener(pass, edits), wanted_(wanted) {}

    Tensor tap(Site site, const Tensor& given) override;
    bool wants(const Tap& tap) const override { return records(tap) || Intervener::wants(tap); }
    const std::vector<Recording>& recordings() const { return trace_.recordings; }
    Trace finish(const Tensor& scores);

protected:
    Tensor onAttention(Site site, const Tensor& given, const Edges& edges) override;

    bool records(const Tap& tap) const;

private:
    /// Records a tap's values. Returns null for a tap that is not wanted.
    Recording* record(Site site, const Tensor& values, std::int64_t rows);

    std::span<const Tap* const> wanted_;
    Trace trace_;
};

} // namespace newsglass
