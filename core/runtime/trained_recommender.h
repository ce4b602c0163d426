#pragma once

#include "core/models/registry.h"
#include "core/nn/device.h"
#include "core/recommend/recommender.h"
#include "core/store/safetensors.h"
#include "core/values/contributions.h"
#include "datasets/error.h"

namespace newsglass {

class Scorer;

/// Thrown for a score that is infinite or no number.
struct NonFiniteScore : Error {
    using Error::Error;
};

/// A run of a model, ready to score. It has every ability, and also shows its taps.
class TrainedRecommender : public Recommender {
public:
    /// Loads the best weights so far: reload when the run's `bestEpoch` has moved on. `overrides` may change the
    /// settings marked `atInference`. Throws Error for a run that has no weights yet.
    static TrainedRecommender load(const Workspace& workspace, RunId id, Device device = {},
                                   std::span<const Override> overrides = {});
    /// Borrows a scorer, which must outlive it. It scores by content until `addSignals`.
    TrainedRecommender(Run run, Scorer& scorer) : Recommender(std::move(run)), scorer_(&scorer) {}

    /// Adds the run's signals to its scores, if it has any and they are on.
    void addSignals(const Workspace& workspace);

    using Recommender::score;
    std::string name() const override { return std::string(info().name); }
    int window() const override;
    Scores score(std::span<const Case> cases, const Progress& progress = {}) override;
    Scores scoreOnce(std::span<const Case> cases, const Progress& progress) override;
    const SignalLayer* signalLayer() const override { return signals_.get(); }
    Scores scoreContent(std::span<const Case> cases, const Progress& progress) override;
    ReadArticle read(const ArticleRef& article) const override;
    void requireInterventions(const Conditions& conditions) override;
    bool has(Ability /*ability*/) const override { return true; }
    std::vector<float> attentionOnClicks(const Case& shown, std::size_t candidate) override;
    WordPath wordPath(const Case& compared) override;
    std::vector<float> clickContributions(const Case& compared) override;
    std::unique_ptr<Recommender> untrained(std::uint64_t seed) const override;
    Trace trace(const Case& traced, std::size_t candidate) override;
    std::span<const TapShape> taps() override;
    std::span<const Check> checks() const override { return info().checks; }
    VectorSet articleVectors(std::span<const ArticleRef> articles, const Progress& progress) override;
    std::vector<std::string> caveats() const override;

    /// The same model and corpus with fresh weights and no signals. With `run().seed`, they are those that training
    /// started from.
    TrainedRecommender reinitialised(std::uint64_t seed) const;

    const ModelInfo& info() const;
    const Settings& settings() const;
    /// The settings with what these conditions' interventions change.
    Settings settingsUnder(const Conditions& conditions);

    /// Runs the model from the words up, bypassing the caches, and records the given taps, or else all.
    /// The cases must have the same interventions.
    Trace trace(std::span<const Case> cases, std::span<const Tap* const> taps = {});
    /// Where a pass of `contributions` begins. From the articles' cached vectors it is quicker, and has no tap of the
    /// encoder and no words.
    enum class From { Words, Articles };
    /// The contributions to the first candidate's advantage over the others, with the given taps, or else all.
    Contributions contributions(const Case& compared, From from = From::Words, std::span<const Tap* const> taps = {});
    /// The weights of `attentionOnClicks`, for the first candidate of a trace of all taps.
    std::vector<float> clickAttention(const Trace& trace) const;

    /// A copy of each trainable tensor.
    NamedArrays weights() const;
    /// The scorer behind this run, for the parts of core that work with tensors.
    Scorer& scorer() { return *scorer_; }

private:
    TrainedRecommender(Run run, std::shared_ptr<Scorer> scorer)
        : Recommender(std::move(run)), scorer_(scorer.get()), owned_(std::move(scorer)) {}

    Scorer* scorer_;
    std::shared_ptr<Scorer> owned_;
    std::shared_ptr<const SignalLayer> signals_;
};

/// Loads a run of any origin.
std::unique_ptr<Recommender> loadRecommender(const Workspace& workspace, const Run& run, Device device = {},
                                             std::span<const Override> overrides = {}, const Progress& progress = {});

} // namespace newsglass
