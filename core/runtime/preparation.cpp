#include "core/runtime/preparation.h"

#include "core/models/common_settings.h"
#include "core/models/registry.h"
#include "core/recommend/event_log.h"
#include "core/store/blobs.h"
#include "core/store/faults.h"
#include "core/store/run_store.h"
#include "core/store/shared_by_data.h"
#include "core/text/language/language_store.h"

namespace newsglass {
namespace {

bool usesLanguageModel(const ModelInfo& model, Preset preset, std::span<const Override> settings) {
    return model.usesLanguageModel != nullptr && model.usesLanguageModel(model.configure(preset, settings));
}

bool encodesByLanguageModel(std::string_view model, Preset preset, std::span<const Override> settings) {
    return modelInfo(model).configure(preset, settings)[setting::encoder] == "language_model";
}

} // namespace

TrainRequest settled(TrainRequest request, const Workspace& workspace) {
    if (request.data.imitatesServed && request.preset == Preset::Quick) {
        // A served order is not noisy as clicks are, and what helps with those costs agreement.
        request.overrides.insert(request.overrides.begin(),
                                 {{"dropout", "0"}, {"word_start", "0"}, {"word_rate", "1"}});
    }
    if (modelInfo(request.model).configure(request.preset, request.overrides)[setting::encoder] == setting::automatic &&
        !store::languageModelName(workspace).empty()) {
        request.overrides.push_back({std::string(setting::encoder.key), "language_model"});
    }
    return request;
}

TrainingCorpus storedCorpus(const Workspace& workspace, RunId run) {
    const SQLite::Database& database = workspace.database();
    const std::string ofRun = " of run " + std::to_string(run);
    const store::CorpusPart words = store::lexiconOf(database, run);
    const store::CorpusPart articles = store::articlesOf(database, run);
    const auto readWords = [&] { return store::readLexicon(database, words, "the word vectors" + ofRun); };
    const auto readArticles = [&] {
        const std::string bytes = store::readBlob(database, articles.owner, articles.name);
        return store::decoded(database, "the training articles" + ofRun, [&] { return KnownArticles(bytes); });
    };
    return {.words = store::sharedByData<Lexicon>(workspace, words.identity, readWords),
            .known = store::sharedByData<KnownArticles>(workspace, articles.identity, readArticles),
            .kept = {workspace.file(), run, "corpus"}};
}

TrainingCorpus withLanguageModel(TrainingCorpus corpus, const Workspace& workspace, const Run& run) {
    if (usesLanguageModel(modelInfo(run.model), run.preset, run.settings)) {
        corpus.articleVectors = store::articleVectors(workspace);
    }
    if (encodesByLanguageModel(run.model, run.preset, run.settings)) {
        corpus.titleStates = store::titleStates(workspace);
    }
    return corpus;
}

void prepareTraining(Workspace& workspace, const TrainRequest& request, Device device, const Progress& progress) {
    if (modelInfo(request.model).configure(request.preset, request.overrides)[setting::addsSignals]) {
        EventLog::of(workspace, progress);
    }
    if (usesLanguageModel(modelInfo(request.model), request.preset, request.overrides)) {
        store::encodeArticles(workspace, device, progress);
    }
    if (encodesByLanguageModel(request.model, request.preset, settled(request, workspace).overrides)) {
        store::encodeTitles(workspace, device, progress);
    }
}

} // namespace newsglass
