#pragma once

#include "core/models/registry.h"
#include "core/nn/device.h"
#include "core/store/safetensors.h"
#include "core/store/workspace.h"
#include "core/values/case.h"
#include "core/values/trace.h"

#include <memory>
#include <span>

namespace newsglass {

class Scorer;

/// A trained run, ready to score. It caches each article's encoding, so keep it, and use it from one thread.
class TrainedRecommender {
public:
    /// Loads the best weights so far: reload when the run's `bestEpoch` has moved on. `overrides` may change the
    /// settings marked `atInference`. Throws Error for a run that has no weights yet.
    static TrainedRecommender load(const Workspace& workspace, RunId id, Device device = {},
                                   std::span<const Override> overrides = {});

    TrainedRecommender(TrainedRecommender&&) noexcept;
    TrainedRecommender& operator=(TrainedRecommender&&) noexcept;
    ~TrainedRecommender();

    /// The same model and background with fresh weights, as a control for explanations. With `run().seed`, they are
    /// the ones that training started from.
    TrainedRecommender reinitialised(std::uint64_t seed) const;

    /// As it was when loaded.
    const Run& run() const { return run_; }
    const ModelInfo& info() const { return modelInfo(run_.model); }
    const Settings& settings() const;
    /// With what these conditions' interventions change. Throws UsageError for one that this run cannot carry out.
    Settings settingsUnder(const Conditions& conditions);
    /// Every tap of the forward pass, in its order.
    std::span<const TapShape> taps();
    /// How many of the latest clicks it reads.
    int window() const;

    /// A score for each candidate.
    std::vector<float> score(const Case& scored, const Progress& progress = {});
    std::vector<std::vector<float>> score(std::span<const Case> cases, const Progress& progress = {});

    /// Runs the model from the words up, bypassing the caches, and records the given taps, or else all.
    /// The cases must have the same interventions.
    Trace trace(std::span<const Case> cases, std::span<const Tap* const> taps = {});
    /// Records every tap for one candidate of a case.
    Trace trace(const Case& traced, std::size_t candidate);

    /// Where the model looked in the history, for the first candidate of a trace of all taps: a weight for each click,
    /// oldest first. They sum to 1.
    std::vector<float> clickAttention(const Trace& trace) const;

    /// A copy of each trainable tensor.
    NamedArrays weights() const;

    /// For the parts of core that work with tensors.
    TrainedRecommender(Run run, std::unique_ptr<Scorer> scorer);
    Scorer& scorer() { return *scorer_; }

private:
    Run run_;
    std::unique_ptr<Scorer> scorer_;
};

} // namespace newsglass
