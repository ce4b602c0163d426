#include "core/train/fitter.h"

#include "core/runtime/word_start.h"
#include "core/train/batch_queue.h"
#include "datasets/failure_text.h"

namespace newsglass {
namespace {

constexpr std::size_t averagingsInAnEpoch = 400;

Optimiser::Options optimiserOptions(const Settings& settings) {
    return {.rate = settings[setting::learningRate],
            .weightDecay = settings[setting::weightDecay],
            .clipNorm = settings[setting::clipNorm],
            .lazyRows = settings[setting::wordUpdates] == "lazy"};
}

std::unique_ptr<Scorer> startingScorer(const Run& run, TrainingCorpus corpus, Device device) {
    const ModelInfo& info = modelInfo(run.model);
    auto scorer =
        std::make_unique<Scorer>(info, info.configure(run.preset, run.settings), std::move(corpus), run.seed, device);
    startWords(*scorer);
    return scorer;
}

} // namespace

Fitter::Fitter(const Run& run, const TrainingSet& data, TrainingCorpus corpus, Device device,
               const ProcessGroup* processes)
    : data_(data),
      processes_(processes),
      seed_(run.seed),
      scorer_(startingScorer(run, std::move(corpus), device)),
      optimiser_(scorer_->weights(), optimiserOptions(settings()), processes),
      average_(scorer_->weights(), settings()[setting::averaging]),
      bfloat16_(settings()[setting::precision] == setting::automatic ? hasFastBfloat16(device)
                                                                     : settings()[setting::precision] == "bf16") {}

NamedTensors Fitter::checkpoint() const {
    NamedTensors all = optimiser_.state();
    all.insert(scorer_->weights().begin(), scorer_->weights().end());
    all.insert(average_.state().begin(), average_.state().end());
    return all;
}

void Fitter::runEpoch(int epoch, const std::function<bool(const Step&)>& after, std::size_t taken) {
    // Each epoch has a stream of its own, so the seed and the epoch are all the random state there is to save.
    Random random(seed_, epoch);
    const std::vector<std::vector<int>> steps = data_.steps(settings()[setting::batch], random);
    const TrainingSet::Share share =
        processes_ != nullptr ? TrainingSet::Share{processes_->rank(), processes_->size()} : TrainingSet::Share{};
    taken = std::min(taken, steps.size() - 1); // The data may have shrunk since.
    for (const std::vector<int>& step : std::span(steps).first(taken)) {
        data_.skip(settings()[setting::negatives], step, random);
    }
    BatchQueue batches(steps.size() - taken,
                       [&](std::size_t step) { return data_.batch(*scorer_, steps[taken + step], random, share); });

    const double length = 1.0 / static_cast<double>(steps.size());
    // Averaging goes over every word's vector, which on a large log costs as much as a step.
    const std::size_t averagedEvery = std::max<std::size_t>(1, steps.size() / averagingsInAnEpoch);
    for (std::size_t number = taken + 1; number <= steps.size(); ++number) {
        const Batch batch = batches.next();
        Step step{.number = number, .count = steps.size(), .samples = data_.samplesIn(steps[number - 1])};
        step.losses = takeStep(batch, share.rank);
        if ((steps.size() - number) % averagedEvery == 0) {
            average_.update(epoch - 1 + static_cast<double>(number) / static_cast<double>(steps.size()),
                            length * static_cast<double>(averagedEvery));
        }
        if (!after(step)) {
            return;
        }
    }
}

Losses Fitter::takeStep(const Batch& batch, int rank) {
    const MixedPrecision precision(bfloat16_);
    optimiser_.weigh(batch.share);
    for (const std::int64_t before = optimiser_.stepsBegun();; parts_ *= 2) {
        try {
            const Random noise(batch.noise, rank);
            return parts_ == 1 ? scorer_->trainStep({&batch, 1}, optimiser_, noise)
                               : scorer_->trainStep(batch.split(parts_), optimiser_, noise);
        } catch (const std::exception& failure) {
            if (!isOutOfMemory(failure) || optimiser_.stepsBegun() != before || parts_ >= batch.queries.size()) {
                throw;
            }
        }
    }
}

std::string describeFailure(const std::exception& failure, const Settings& settings) {
    if (!isOutOfMemory(failure)) {
        return failureText(failure);
    }
    return c10::str("Training ran out of memory at history=", settings[setting::history],
                    " and width=", settings[setting::width], ". A smaller batch would not help; lower one of those.",
                    gpuMemoryAdvice(failure));
}

} // namespace newsglass
