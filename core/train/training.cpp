#include "core/train/training.h"

#include "core/recommend/test_run.h"
#include "core/runtime/preparation.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/runtime/scan.h"
#include "core/runtime/trained_recommender.h"
#include "core/store/faults.h"
#include "core/store/run_store.h"
#include "core/train/breakdown.h"
#include "core/train/orders.h"
#include "core/train/vocabulary.h"

#include <algorithm>
#include <malloc.h>

namespace newsglass {
namespace {

using Clock = std::chrono::steady_clock;

constexpr std::size_t scannedImpressions = 16;

double secondsSince(Clock::time_point start) {
    return std::chrono::duration<double>(Clock::now() - start).count();
}

} // namespace

bool reportsAt(std::size_t step, std::size_t steps) {
    constexpr std::size_t fewestReports = 20;
    constexpr std::size_t stepsBetween = 200;
    const std::size_t reports = std::max(fewestReports, steps / stepsBetween);
    return step * reports / steps != (step - 1) * reports / steps;
}

class Training::State {
public:
    State(Workspace& workspace, Run run, TrainingSet data, TrainingCorpus corpus, Device device,
          const ProcessGroup* processes)
        : workspace_(workspace),
          run_(std::move(run)),
          data_(std::move(data)),
          processes_(processes),
          fitter_(run_, data_, withLanguageModel(std::move(corpus), workspace, run_), device, processes),
          scorer_(fitter_.scorer()) {
        for (const Settings::Entry& entry : settings().entries()) {
            if (entry.info->atInference && entry.text() == setting::automatic) {
                open_.push_back(entry.info);
            }
        }
        if (run_.id == 0) {
            run_.id =
                store::addRun(workspace_, run_, {scorer_.corpus().lexicon(), scorer_.corpus().known->serialise()});
        } else if (const std::optional<store::Checkpoint> stored = store::checkpoint(workspace_, run_)) {
            taken_ = stored->steps;
            store::decoded(workspace_.database(), "the checkpoint of run " + std::to_string(run_.id),
                           [&] { assign(fitter_.checkpoint(), stored->tensors); });
        }
        setState(RunState::Training);
    }

    ~State() {
        if (run_.state == RunState::Training) {
            endQuietly(RunState::Stopped);
        }
    }

    RunId id() const { return run_.id; }
    void saveEvery(std::chrono::seconds interval) { saveInterval_ = interval; }

    bool advance(const std::stop_token& stop, const Listener& listener) {
        if (run_.state != RunState::Training) {
            return false;
        }
        const Progress progress{{}, stop};
        try {
            if (!done()) {
                runEpoch(progress, listener);
            } else if (run_.bestEpoch == 0) {
                keepStart(progress);
            }
            if (done()) {
                finish(progress);
            }
        } catch (const Cancelled&) {
            setState(RunState::Stopped);
        } catch (const std::exception& failure) {
            const std::string message = describeFailure(failure, settings());
            endQuietly(RunState::Failed, message);
            throw Error(message);
        }
        return run_.state == RunState::Training;
    }

private:
    const Settings& settings() const { return scorer_.settings(); }

    bool done() const {
        return run_.epochs >= settings()[setting::epochs] ||
               run_.epochs - run_.bestEpoch >= settings()[setting::patience];
    }

    void setState(RunState state, std::string_view failure = {}) {
        run_.state = state;
        store::setRunState(workspace_, run_.id, state, failure);
    }

    /// Sets the run's state without throwing. If that fails, it stays marked as training and can be resumed.
    bool endQuietly(RunState state, std::string_view failure = {}) noexcept {
        try {
            setState(state, failure);
            return true;
        } catch (const std::exception&) {
            return false;
        }
    }

    void runEpoch(const Progress& progress, const Listener& listener) {
        const Clock::time_point start = Clock::now();
        store::EpochRecord record{run_};
        const double secondsBefore = run_.seconds;
        Clock::time_point lastSaved = start;
        if (run_.epochs == 0 && taken_ == 0) {
            record.health.push_back(examine(0, progress));
            keepWeights(record);
        }
        TrainStatus status{.run = run_.id, .epochLimit = settings()[setting::epochs]};
        const auto report = [&](std::vector<CurvePoint> points) {
            record.points.insert(record.points.end(), points.begin(), points.end());
            status.points = std::move(points);
            status.secondsLeft =
                (secondsBefore + secondsSince(start)) / status.epoch * (status.epochLimit - status.epoch);
            if (listener) {
                listener(status);
            }
        };

        LossTally tally;
        std::int64_t samples = 0;
        if (processes_ != nullptr) {
            orderEpoch(*processes_, run_, data_, fitter_, !std::exchange(ordered_, true), taken_);
        }
        fitter_.runEpoch(
            run_.epochs + 1,
            [&](const Fitter::Step& step) {
                progress.check();
                tally.add(step.losses);
                samples += step.samples;
                if (reportsAt(step.number, step.count)) {
                    status.epoch = run_.epochs + static_cast<double>(step.number) / static_cast<double>(step.count);
                    status.samplesPerSecond = static_cast<double>(samples) / secondsSince(start);
                    report(tally.take(status.epoch));
                    // Only after a report, so that a resumed run has the same curves.
                    if (step.number < step.count && Clock::now() - lastSaved >= saveInterval_) {
                        saveOnTheWay(record, step, secondsBefore + secondsSince(start));
                        lastSaved = Clock::now();
                    }
                }
                return true;
            },
            std::exchange(taken_, 0));

        // What the steps have freed lies in pieces too small for the large arrays that follow.
        malloc_trim(0);
        requireFinite(fitter_.checkpoint());
        ++record.run.epochs;
        fitter_.average().swap();
        const std::optional<double> auc = judge(record, progress);
        fitter_.average().swap();
        if (auc) {
            report({{std::string(validationSeries), status.epoch, *auc}});
        }
        record.run.seconds = secondsBefore + secondsSince(start);
        save(std::move(record));
    }

    /// Stores and empties a record within an epoch. If the workspace is busy, the record waits for the next time.
    void saveOnTheWay(store::EpochRecord& record, const Fitter::Step& step, double seconds) {
        store::EpochRecord soFar = record;
        soFar.steps = static_cast<int>(step.number);
        soFar.run.seconds = seconds;
        store::ifWritable([&] {
            save(std::move(soFar));
            record = {run_};
        });
    }

    /// Stores a record, with the present checkpoint.
    void save(store::EpochRecord record) {
        NamedTensors onHost = fitter_.checkpoint();
        requireFinite(onHost);
        for (auto& [name, tensor] : onHost) {
            tensor = tensor.detach().cpu().contiguous();
            record.checkpoint[name] = {tensor.sizes().vec(), std::span(tensor.const_data_ptr<float>(), tensor.numel())};
        }
        store::saveEpoch(workspace_, record);
        run_ = record.run;
    }

    /// Makes the starting weights those of a run that is not to be trained.
    void keepStart(const Progress& progress) {
        store::EpochRecord record{run_};
        judge(record, progress);
        save(std::move(record));
    }

    /// Validates the live weights, and notes them in `record` as the best if they are. Returns their AUC.
    std::optional<double> judge(store::EpochRecord& record, const Progress& progress) {
        const auto [auc, chosen, scores] = validate(progress);
        if (std::isnan(auc.value_or(0))) {
            breakDown("a validation score");
        }
        record.health.push_back(examine(record.run.epochs, progress));
        keepWeights(record);
        if (!auc || !run_.validationAuc || *auc > *run_.validationAuc) {
            record.run.bestEpoch = std::max(record.run.epochs, 1);
            record.run.validationAuc = auc;
            record.run.chosen = chosen;
            scorer_.weightsChanged(); // Frees the articles' encodings, which the next step would drop anyway.
            malloc_trim(0);
            record.run.signalCurves = signalsBeside(scores, progress);
            record.best = arraysOf(scorer_.weights());
        }
        return auc;
    }

    void keepWeights(store::EpochRecord& record) const {
        if (run_.keepsEpochs) {
            record.kept[record.run.epochs] = arraysOf(scorer_.weights());
        }
    }

    EpochHealth examine(int epoch, const Progress& progress) {
        EpochHealth health{epoch, scanCases(scorer_, data_.sample(scannedImpressions), progress)};
        for (const auto& [part, norm] : fitter_.optimiser().takeGradientNorms()) {
            if (std::isfinite(norm)) {
                health.gradients.push_back({part, norm});
            }
        }
        return health;
    }

    struct Validation {
        std::optional<double> auc; ///< By content alone, so that the epoch kept is the content's best.
        std::vector<Override> chosen;
        Scores scores;
    };

    /// Validates under whichever choice does best for each setting that was left open.
    Validation validate(const Progress& progress) {
        std::vector<Override> chosen;
        chosen.reserve(open_.size());
        for (const SettingInfo* info : open_) {
            chosen.push_back({std::string(info->key), info->choices.at(1)}); // The first is "auto" itself.
        }
        const auto measureUnder = [&](const std::vector<Override>& choices) {
            std::ranges::for_each(choices, [&](const Override& choice) { scorer_.choose(choice); });
            Scores scores = data_.validationScores(scorer_, progress);
            return Validation{data_.validationAuc(scores), choices, std::move(scores)};
        };
        Validation best = measureUnder(chosen);
        for (std::size_t i = 0; i < open_.size(); ++i) {
            for (const std::string& choice : std::span(open_[i]->choices).subspan(2)) {
                std::vector<Override> choices = best.chosen;
                choices[i].value = choice;
                if (Validation tried = measureUnder(choices); tried.auc > best.auc) {
                    best = std::move(tried);
                }
            }
        }
        return best;
    }

    SignalCurves signalsBeside(const Scores& validation, const Progress& progress) {
        if (!settings()[setting::addsSignals]) {
            return {};
        }
        if (!signalFit_) {
            signalFit_ = data_.signalFit(std::chrono::minutes(settings()[setting::signalDelay]), progress);
        }
        return signalFit_->curvesBeside(validation);
    }

    /// Measures the kept weights on the test split, which nothing has looked at until now.
    void finish(const Progress& progress) {
        signalFit_.reset();
        malloc_trim(0);
        assign(scorer_.weights(), store::bestWeights(workspace_, run_.id).second);
        scorer_.weightsChanged();
        std::ranges::for_each(run_.chosen, [&](const Override& choice) { scorer_.choose(choice); });

        TrainedRecommender trained(run_, scorer_);
        trained.addSignals(workspace_);
        const std::vector<store::SearchFacts> outcomes = testRun(run_, workspace_, trained, progress);
        store::finishRun(workspace_, run_, outcomes);
        run_.state = RunState::Finished;
    }

    Workspace& workspace_;
    Run run_;
    TrainingSet data_;
    const ProcessGroup* processes_;
    std::chrono::seconds saveInterval_ = std::chrono::minutes(2);
    int taken_ = 0;        ///< The steps of the coming epoch that were taken before the run was resumed.
    bool ordered_ = false; ///< The other processes have been given this run.
    Fitter fitter_;
    Scorer& scorer_;
    std::vector<const SettingInfo*> open_; ///< The settings left to validation.
    std::optional<SignalFit> signalFit_;
};

Training::Training(std::unique_ptr<State> state) : state_(std::move(state)) {}
Training::Training(Training&&) noexcept = default;
Training& Training::operator=(Training&&) noexcept = default;
Training::~Training() = default;

Training Training::start(Workspace& workspace, const TrainRequest& request, Device device,
                         const ProcessGroup* processes) {
    Run run{.model = request.model,
            .preset = request.preset,
            .seed = request.seed,
            .settings =
                modelInfo(request.model).configure(request.preset, settled(request, workspace).overrides).overrides(),
            .device =
                describeDevice(device) + (processes != nullptr ? c10::str(", ", processes->size(), " processes") : ""),
            .started = std::chrono::time_point_cast<Time::duration>(std::chrono::system_clock::now()),
            .data = completed(request.data, workspace),
            .name = checkedName(request.name),
            .keepsEpochs = request.keepsEpochs};
    run.isTrial = request.isTrial || std::ranges::count(run.settings, Override{"epochs", "0"}) > 0;
    TrainingSet data(workspace, run.data);
    prepareTraining(workspace, request, device, {});
    TrainingCorpus corpus = startingCorpus(workspace, run.data.trainOn, data);
    return Training(std::make_unique<State>(workspace, run, std::move(data), std::move(corpus), device, processes));
}

Training Training::resume(Workspace& workspace, RunId run, Device device, const ProcessGroup* processes) {
    const Run stored = workspace.run(run);
    if (stored.state == RunState::Finished) {
        throw Error("Run " + std::to_string(run) + " has finished, so there is nothing to resume.");
    }
    if (stored.bestEpoch > 0) {
        TrainedRecommender::load(workspace,
                                 run); // Damage to its settings or best weights shows now, not after the training.
    }
    return Training(std::make_unique<State>(workspace, stored, TrainingSet(workspace, stored.data),
                                            storedCorpus(workspace, run), device, processes));
}

RunId Training::run() const {
    return state_->id();
}

void Training::saveEvery(std::chrono::seconds interval) {
    state_->saveEvery(interval);
}

bool Training::advance(const std::stop_token& stop, const Listener& listener) {
    return state_->advance(stop, listener);
}

} // namespace newsglass
