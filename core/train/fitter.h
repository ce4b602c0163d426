#pragma once

#include "core/train/training_set.h"
#include "core/train/weight_average.h"

namespace newsglass {

/// A model with its optimiser, and the steps that fit it. It knows no workspace, so the same steps serve a run, the
/// other ranks of a run, and the benchmark.
class Fitter {
public:
    struct Step {
        Losses losses;
        std::size_t number = 0; ///< From 1, within the epoch.
        std::size_t count = 0;
        std::int64_t samples = 0; ///< Samples of all ranks together.
    };

    /// Builds the run's model and optimiser. `data` and any `processes` must outlive the fitter.
    Fitter(const Run& run, const TrainingSet& data, TrainingCorpus corpus, Device device,
           const ProcessGroup* processes = nullptr);

    Scorer& scorer() { return *scorer_; }
    const Settings& settings() const { return scorer_->settings(); }
    Optimiser& optimiser() { return optimiser_; }
    WeightAverage& average() { return average_; }
    bool usesBfloat16() const { return bfloat16_; }
    /// The live tensors that it takes to go on exactly: the weights, their average and Adam's state.
    NamedTensors checkpoint() const;

    /// Trains one epoch, counted from 1, but for the steps already `taken`. It ends early once `after` returns false.
    /// `after` must not use the scorer, which another thread is making the next batches with.
    void runEpoch(int epoch, const std::function<bool(const Step&)>& after, std::size_t taken = 0);
    /// The parts in which each batch is taken. They double whenever memory runs out.
    std::size_t parts() const { return parts_; }

private:
    Losses takeStep(const Batch& batch, int rank);

    const TrainingSet& data_;
    const ProcessGroup* processes_;
    std::uint64_t seed_;
    std::unique_ptr<Scorer> scorer_;
    Optimiser optimiser_;
    WeightAverage average_;
    bool bfloat16_;
    std::size_t parts_ = 1;
};

/// What to tell a person about a failure in training. When memory ran out, it says which settings to change.
std::string describeFailure(const std::exception& failure, const Settings& settings);

} // namespace newsglass
