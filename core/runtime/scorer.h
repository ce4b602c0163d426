#pragma once

#include "core/models/registry.h"
#include "core/runtime/encoding_cache.h"
#include "datasets/progress.h"

#include <list>

namespace newsglass {

/// What some interventions need of a run's workspace. It is read when they are first used.
struct RunArchive {
    std::function<NamedArrays(int epoch)> weightsAt;
    std::function<std::vector<Case>()> sample; ///< The cases over which a tap's mean is taken.
    store::KeptVectors catalogue;              ///< The articles' vectors under the run's own weights and settings.
};

/// One model with its weights, settings and corpus: what a run is, in memory. Training, ranking and tracing all go
/// through it, and so through the same forward pass.
class Scorer {
    struct Cache {
        /// The interventions that change how an article is prepared or encoded. Others share the plain cache.
        std::vector<Intervention> under;
        /// The prepared articles. Each entry keeps its article alive, so the address cannot come to mean another.
        std::unordered_map<const Article*, PreparedRef> prepared;
        EncodingCache encodings;
    };
    /// The caches, of which the first is in use. There is always one.
    using Caches = std::list<Cache>;

public:
    /// Builds a model with the `stored` weights, or else from `seed`. Throws Error when those do not fit the settings.
    Scorer(const ModelInfo& info, Settings settings, TrainingCorpus corpus, std::uint64_t seed, Device device,
           std::shared_ptr<const NamedTensors> stored = nullptr);
    Scorer(const Scorer&) = delete;
    Scorer& operator=(const Scorer&) = delete;

    const ModelInfo& info() const { return info_; }
    Device device() const { return device_; }
    const Model& model() const { return *model_; }
    const Settings& settings() const { return settings_; }
    const TrainingCorpus& corpus() const { return corpus_; }
    /// The live weights. Whoever writes to them must call `weightsChanged`. Stored ones are shared, and only to be
    /// read.
    const NamedTensors& weights() const { return parameters_.all(); }
    void weightsChanged();
    /// Changes a setting that does not affect `prepare` or `encode`.
    void choose(const Override& choice) { settings_.set(choice); }

    void setArchive(RunArchive archive) { archive_ = std::move(archive); }
    const RunArchive& archive() const { return archive_; }

    /// Adds a reader and some candidates to a pass. This is where every history is cut to the window.
    Query query(Inputs& inputs, std::span<const ArticleRef> history, std::span<const ArticleRef> candidates,
                const Conditions& conditions = {});

    /// Starts a pass with one case, in which each click has a row of its own, and those come first.
    Query queryApart(Inputs& inputs, const Case& scored);
    /// The inputs' encodings, from the cache where it has them.
    Encoded encodings(const Inputs& inputs, std::span<const TapEdit> edits) {
        return caches_.front().encodings.get(*model_, inputs, edits);
    }

    /// Every tap of the forward pass, in its order.
    std::span<const TapShape> taps();
    /// Scores any amount of work, in passes of bounded size.
    std::vector<std::vector<float>> score(std::span<const Case> cases, const Progress& progress = {});
    /// Records these taps for some cases, which must have the same interventions.
    Trace trace(std::span<const Case> cases, std::span<const Tap* const> taps);
    Losses trainStep(std::span<const Batch> parts, Optimiser& optimiser, Random noise);

    /// A scope for throwaway articles, in which the scorer works with empty caches that are then dropped.
    class Scratch {
    public:
        explicit Scratch(Scorer& scorer) : scorer_(scorer), kept_(std::exchange(scorer.caches_, Caches(1))) {}
        ~Scratch() { scorer_.caches_ = std::move(kept_); }
        Scratch(const Scratch&) = delete;
        Scratch& operator=(const Scratch&) = delete;

    private:
        Scorer& scorer_;
        Caches kept_;
    };

    /// A scope in which the scorer's settings and caches are those for these interventions. Throws UsageError for one
    /// that this run cannot carry out.
    class Intervened {
    public:
        Intervened(Scorer& scorer, std::span<const Intervention> interventions);
        ~Intervened();
        Intervened(const Intervened&) = delete;
        Intervened& operator=(const Intervened&) = delete;

        /// The tap edits for the probe to apply.
        std::span<const TapEdit> edits() const { return edits_; }

    private:
        Scorer& scorer_;
        std::vector<TapEdit> edits_;
        std::optional<Settings> kept_;
        bool swapped_ = false; ///< Another epoch's weights are in use.
    };

private:
    const PreparedRef& prepare(const ArticleRef& article);
    void useCache(const std::vector<Intervention>& under);
    const TapMeans& meansOf(const Tap& tap, std::optional<int> epoch);
    void loadEpoch(int epoch);
    /// Exchanges the live weights with those that `loadEpoch` has read.
    void swapEpoch();
    /// Appends the scores of cases that have the same interventions.
    void scoreAlike(std::span<const Case> cases, std::vector<float>& scores, const std::function<void()>& report);

    const ModelInfo& info_;
    Device device_;
    Settings settings_;
    TrainingCorpus corpus_;
    Parameters parameters_;
    Noise noise_;
    std::unique_ptr<Model> model_;
    Caches caches_ = Caches(1);
    std::vector<TapShape> taps_;
    RunArchive archive_;
    std::map<std::pair<const Tap*, std::optional<int>>, TapMeans> means_;
    std::optional<int> spareEpoch_;
    NamedTensors spareWeights_;
};

} // namespace newsglass
