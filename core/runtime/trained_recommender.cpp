#include "core/runtime/trained_recommender.h"

#include "core/recommend/baselines.h"
#include "core/recommend/connected/connected.h"
#include "core/recommend/recorded_ranking.h"
#include "core/recommend/signal_layer.h"
#include "core/runtime/preparation.h"
#include "core/runtime/run_title.h"
#include "core/runtime/scorer.h"
#include "core/runtime/tower_vectors.h"
#include "core/runtime/word_start.h"
#include "core/store/faults.h"
#include "core/store/run_store.h"
#include "core/store/shared_by_data.h"
#include "core/store/sql.h"

#include <algorithm>
#include <cmath>
#include <future>
#include <ranges>

namespace newsglass {
namespace {

const ModelInfo& modelOf(const Run& run) {
    try {
        return modelInfo(run.model);
    } catch (const UsageError& cause) {
        throw Error("Run " + std::to_string(run.id) + " cannot be loaded by this program. " + cause.what());
    }
}

[[noreturn]] void refuseSignals(const Run& run) {
    throw UsageError(titleOf(run) + " has learned no signals; train a run with signals=on, on a log of showings.");
}

/// A recommender may outlive the connection that loaded it, so this opens its own.
RunArchive archiveOf(const std::filesystem::path& file, const Run& run) {
    const auto sample = [file, split = run.data.trainOn.back()] {
        constexpr int impressions = 64;
        constexpr std::size_t candidates = 8;
        const Workspace workspace = Workspace::open(file);
        std::vector<ImpressionKey> keys = workspace.sampleImpressions(split, impressions);
        // A story's excerpt may have none of the training split.
        const DatasetSummary dataset = workspace.summary().value();
        for (const SplitSummary& other : dataset.splits) {
            keys = keys.empty() ? workspace.sampleImpressions(other.name, impressions) : keys;
        }
        std::vector<Case> cases;
        for (const ImpressionKey key : keys) {
            Case& taken = cases.emplace_back(workspace.caseOf(workspace.impression(key)));
            taken.candidates.resize(std::min(taken.candidates.size(), candidates));
        }
        return cases;
    };
    return {[file, id = run.id](int epoch) { return store::epochWeights(Workspace::open(file), id, epoch); }, sample};
}

/// A run with its best weights, of which all threads share one copy.
std::pair<Run, std::shared_ptr<const NamedTensors>> sharedWeights(const Workspace& workspace, RunId id, Device device) {
    const sql::Transaction snapshot(workspace.database(), sql::Transaction::Read);
    const Run run = workspace.run(id);
    const std::string version =
        c10::str(id, " ", run.started.time_since_epoch().count(), " ", run.bestEpoch, " ", device.gpu);
    return {run, store::sharedByData<NamedTensors>(workspace, version, [&] {
                NamedArrays arrays = store::weightsOf(workspace, run);
                store::decoded(workspace.database(), "the weights of run " + std::to_string(id),
                               [&] { std::ranges::for_each(std::views::values(arrays), &Array::floats); });
                return tensorsOf(std::move(arrays), torchDevice(device));
            })};
}

} // namespace

TrainedRecommender TrainedRecommender::load(const Workspace& workspace, RunId id, Device device,
                                            std::span<const Override> overrides) {
    // On a large log, the corpus takes as long to read as all the rest.
    auto corpusRead =
        std::async(std::launch::async, [&] { return storedCorpus(Workspace::open(workspace.file()), id); });
    auto [run, weights] = sharedWeights(workspace, id, device);
    const ModelInfo& info = modelOf(run);
    const std::string ofRun = " of run " + std::to_string(id);
    Settings settings = store::decoded(workspace.database(), "the settings" + ofRun, [&] {
        Settings stored = info.configure(run.preset, run.settings);
        Settings tried = stored;
        std::ranges::for_each(run.chosen, [&](const Override& choice) { tried.setAtInference(choice); });
        return stored;
    });
    const bool hadSignals = settings[setting::addsSignals];
    for (const Override& change : overrides) {
        settings.setAtInference(change);
    }
    if (settings[setting::addsSignals] && !hadSignals) {
        refuseSignals(run);
    }
    for (const Override& choice : run.chosen) {
        if (settings.entry(choice.key).text() == setting::automatic) {
            settings.set(choice);
        }
    }
    // Read now, while the corpus is on its way; `addSignals` then finds it shared.
    const auto heldForSignals = run.signalCurves && settings[setting::addsSignals] ? EventLog::of(workspace) : nullptr;
    TrainingCorpus corpus = withLanguageModel(corpusRead.get(), workspace, run);
    std::shared_ptr<Scorer> scorer;
    try {
        scorer = std::make_shared<Scorer>(info, std::move(settings), std::move(corpus), run.seed, device, weights);
    } catch (const Error& cause) {
        store::unreadable(workspace.database(), "the weights" + ofRun, cause);
    }
    RunArchive archive = archiveOf(workspace.file(), run);
    if (overrides.empty()) {
        archive.catalogue = {workspace.file(), id, "catalogue/" + std::to_string(run.bestEpoch)};
    }
    scorer->setArchive(std::move(archive));
    TrainedRecommender loaded(std::move(run), std::move(scorer));
    loaded.addSignals(workspace);
    return loaded;
}

void TrainedRecommender::addSignals(const Workspace& workspace) {
    if (run().signalCurves && settings()[setting::addsSignals]) {
        signals_ = std::make_shared<const SignalLayer>(run().model, run().signalCurves, EventLog::of(workspace),
                                                       std::chrono::minutes(settings()[setting::signalDelay]));
    }
}

void TrainedRecommender::requireInterventions(const Conditions& conditions) {
    const bool switchesOn = settingsUnder(conditions)[setting::addsSignals] && !settings()[setting::addsSignals];
    const auto changesSignal = [&](const Intervention& each) {
        return each.model == run().model &&
               (each.kind == intervene::evenSignalKind || each.kind == intervene::olderKind);
    };
    if (!signals_ && (switchesOn || std::ranges::any_of(conditions.interventions, changesSignal))) {
        if (run().signalCurves) {
            throw UsageError("With signals=off there is no signal to change.");
        }
        refuseSignals(run());
    }
}

TrainedRecommender TrainedRecommender::reinitialised(std::uint64_t seed) const {
    auto fresh = std::make_shared<Scorer>(info(), settings(), scorer_->corpus(), seed, scorer_->device());
    startWords(*fresh);
    fresh->setArchive(
        {[own = fresh.get()](int /*epoch*/) { return arraysOf(own->weights()); }, scorer_->archive().sample});
    return {run(), std::move(fresh)};
}

std::unique_ptr<Recommender> TrainedRecommender::untrained(std::uint64_t seed) const {
    return std::make_unique<TrainedRecommender>(reinitialised(seed));
}

ReadArticle TrainedRecommender::read(const ArticleRef& article) const {
    return scorer_->model().prepare(article)->read();
}

std::vector<float> TrainedRecommender::attentionOnClicks(const Case& shown, std::size_t candidate) {
    return clickAttention(trace(shown, candidate));
}

const ModelInfo& TrainedRecommender::info() const {
    return scorer_->info();
}

const Settings& TrainedRecommender::settings() const {
    return scorer_->settings();
}

Settings TrainedRecommender::settingsUnder(const Conditions& conditions) {
    const Scorer::Intervened intervened(*scorer_, conditions.interventions);
    return scorer_->settings();
}

std::span<const TapShape> TrainedRecommender::taps() {
    return scorer_->taps();
}

int TrainedRecommender::window() const {
    return settings()[setting::history];
}

Scores TrainedRecommender::scoreOnce(std::span<const Case> cases, const Progress& progress) {
    const Scorer::Scratch scratch(*scorer_);
    return score(cases, progress);
}

Scores TrainedRecommender::score(std::span<const Case> cases, const Progress& progress) {
    Scores scores = scoreContent(cases, progress);
    if (signals_) {
        signals_->addTo(cases, scores);
    }
    return scores;
}

Scores TrainedRecommender::scoreContent(std::span<const Case> cases, const Progress& progress) {
    Scores scores = scorer_->score(cases, progress);
    for (const std::vector<float>& ofCase : scores) {
        if (!std::ranges::all_of(ofCase, [](float value) { return std::isfinite(value); })) {
            throw NonFiniteScore("Run " + std::to_string(run().id) +
                                 " gives a score that is not a finite number; its weights may be damaged.");
        }
    }
    return scores;
}

Trace TrainedRecommender::trace(std::span<const Case> cases, std::span<const Tap* const> taps) {
    return scorer_->trace(cases, taps);
}

Trace TrainedRecommender::trace(const Case& traced, std::size_t candidate) {
    const Case one{traced.history, {traced.candidates.at(candidate)}, traced.conditions};
    return trace(std::span(&one, 1));
}

std::vector<float> TrainedRecommender::clickAttention(const Trace& trace) const {
    return scorer_->model().clickAttention(trace);
}

VectorSet TrainedRecommender::articleVectors(std::span<const ArticleRef> articles, const Progress& progress) {
    constexpr std::size_t atOnce = 64;
    const at::NoGradGuard noGradients;
    catalogue::TowerVectors towers(*scorer_);
    VectorSet vectors;
    for (std::size_t first = 0; first < articles.size(); first += atOnce) {
        progress.check();
        const Tensor some = towers.articles(
            scorer_->model().prepareCandidates(articles.subspan(first, std::min(atOnce, articles.size() - first))));
        vectors.width = static_cast<int>(some.size(1));
        std::ranges::copy(valuesOf(some), std::back_inserter(vectors.values));
    }
    return vectors;
}

std::vector<std::string> TrainedRecommender::caveats() const {
    return run().data.imitatesServed ? std::vector{standInText(run())} : std::vector<std::string>();
}

NamedArrays TrainedRecommender::weights() const {
    return arraysOf(scorer_->weights());
}

std::unique_ptr<Recommender> loadRecommender(const Workspace& workspace, const Run& run, Device device,
                                             std::span<const Override> overrides, const Progress& progress) {
    if (run.origin == Origin::OtherSystem) {
        return std::make_unique<RecordedRanking>(workspace);
    }
    if (run.isOwn()) {
        return std::make_unique<TrainedRecommender>(TrainedRecommender::load(workspace, run.id, device, overrides));
    }
    if (!overrides.empty()) {
        throw UsageError(titleOf(run) + " has no settings.");
    }
    return run.origin == Origin::Connected ? connected::load(workspace, run, progress)
                                           : loadBaseline(workspace, run.model, progress);
}

} // namespace newsglass
