#pragma once

#include "core/models/inputs.h"
#include "core/nn/probe.h"
#include "core/trace/trace.h"

namespace newsglass {

/// The probe that keeps a labelled copy of what passes, and changes nothing.
class Recorder : public Probe {
public:
    /// Records the `wanted` taps, or all when there are none.
    Recorder(const Pass& pass, std::span<const Tap* const> wanted) : pass_(pass), wanted_(wanted) {}

    Tensor tap(Site site, const Tensor& values) override;
    Trace finish(const Tensor& scores);

protected:
    Tensor onAttention(Site site, const Tensor& weights, const Edges& edges) override;

private:
    /// Null for a tap that is not wanted.
    Recording* record(Site site, const Tensor& values, std::int64_t rows);

    const Pass& pass_;
    std::span<const Tap* const> wanted_;
    Trace trace_;
};

} // namespace newsglass
