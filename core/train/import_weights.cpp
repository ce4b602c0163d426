#include "core/runtime/preparation.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/store/run_store.h"
#include "core/train/training_set.h"
#include "core/train/vocabulary.h"
#include "core/train/weight_file.h"
#include "datasets/line_reader.h"

#include "core/recommend/test_run.h"
#include "core/runtime/trained_recommender.h"
#include "core/store/outputs.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

[[noreturn]] void refuse(const WeightFile& file, const std::string& cause) {
    throw Error(file.name + ": " + cause + ".");
}

/// The corpus that the weights were trained on. A run here may know it as it was before a log was added.
TrainingCorpus corpusFor(const WeightFile& file, const Workspace& workspace, const RunData& splits,
                         const TrainingSet& data) {
    TrainingCorpus present = startingCorpus(workspace, splits.trainOn, data);
    if (file.corpus.empty() || file.corpus == corpusDigest(present)) {
        return present;
    }
    for (const Run& run : workspace.runs()) {
        if (TrainingCorpus former = storedCorpus(workspace, run.id); file.corpus == corpusDigest(former)) {
            return former;
        }
    }
    return present;
}

void requireRows(const WeightFile& file, const std::string& what, const std::optional<std::vector<std::string>>& given,
                 const std::vector<std::string>& own) {
    if (!given || *given == own) {
        return;
    }
    const auto [theirs, ours] = std::ranges::mismatch(*given, own);
    refuse(file, "It was made for another vocabulary. It has " + std::to_string(given->size()) + " " + what +
                     " and this workspace " + std::to_string(own.size()) + "; row " +
                     std::to_string(ours - own.begin()) + " is " +
                     (theirs == given->end() ? "absent" : excerpt(*theirs)) + " there and " +
                     (ours == own.end() ? "absent" : excerpt(*ours)) + " here");
}

/// Checks that the file's rows are this corpus's, and gives it the file's initial vectors.
void adoptVocabulary(const WeightFile& file, TrainingCorpus& corpus) {
    const Lexicon& lexicon = corpus.lexicon();
    requireRows(file, "words", file.rows.words, lexicon.vectors().words);
    requireRows(file, "categories", file.rows.categories, corpus.categories().names());
    requireRows(file, "subcategories", file.rows.subcategories, corpus.subcategories().names());
    if (file.wordCounts && *file.wordCounts != Array{{lexicon.size()}, lexicon.counts()}) {
        refuse(file, "It was made for another vocabulary: word_counts is not that of this workspace, as int32");
    }
    if (const auto& vectors = file.wordVectors) {
        if (vectors->shape.size() != 2 || vectors->shape[0] != lexicon.size() || vectors->shape[1] < 1) {
            refuse(file, c10::str("The tensor word_vectors has the shape ", at::IntArrayRef(vectors->shape),
                                  ", but needs a row for each of this workspace's ", lexicon.size(), " words"));
        }
        corpus.words = std::make_shared<const Lexicon>(
            WordVectors{lexicon.vectors().words, static_cast<int>(vectors->shape[1]), vectors->floats()},
            lexicon.counts());
    }
}

/// The first few names that `has` holds and `lacks` does not; empty for none.
template <class Has, class Lacks>
std::string namesOnlyIn(const Has& has, const Lacks& lacks) {
    constexpr int listed = 5;
    std::string names;
    int count = 0;
    for (const auto& entry : has) {
        if (!lacks.contains(entry.first) && ++count <= listed) {
            names += (count > 1 ? ", " : "") + excerpt(entry.first);
        }
    }
    return count > listed ? names + " and " + std::to_string(count - listed) + " more" : names;
}

void load(const WeightFile& file, Scorer& scorer) {
    const std::string model(scorer.info().name);
    const std::string missing = namesOnlyIn(scorer.weights(), file.weights);
    const std::string surplus = namesOnlyIn(file.weights, scorer.weights());
    if (!missing.empty()) {
        refuse(file, "It lacks " + missing + ", which " + model + " needs" +
                         (surplus.empty() ? "" : ", and has " + surplus + " instead"));
    }
    if (!surplus.empty()) {
        refuse(file, "It has " + surplus + ", for which " + model + " has no place with these settings");
    }
    try {
        assign(scorer.weights(), file.weights);
    } catch (const Error& failure) {
        throw Error(file.name + ": " + failure.what());
    }
}

/// Adds the settings that the earliest files did not have, where `given` lacks them, at values that change nothing.
std::vector<Override> withLaterSettings(const ModelInfo& model, std::vector<Override> given) {
    std::vector<Override> later{
        {"word_start", "0"}, {"word_updates", "dense"}, {"precision", "fp32"}, {"signals", "off"}};
    later.insert(later.end(), model.laterSettings.begin(), model.laterSettings.end());
    given.insert(given.begin(), later.begin(), later.end());
    return given;
}

/// The choices for settings left at "auto": the file's, or else each setting's first.
std::vector<Override> choicesFor(const WeightFile& file, const Settings& settings) {
    std::vector<Override> choices;
    for (const Settings::Entry& entry : settings.entries()) {
        if (entry.info->atInference && entry.text() == setting::automatic) {
            const auto given = std::ranges::find(file.chosen, entry.info->key, &Override::key);
            choices.push_back(
                {std::string(entry.info->key), given == file.chosen.end() ? entry.info->choices.at(1) : given->value});
        }
    }
    return choices;
}

} // namespace

Run importWeights(Workspace& workspace, const WeightFile& file, const TrainRequest& request, Device device,
                  const Progress& progress) {
    const ModelInfo& info = modelInfo(request.model);
    const Settings settings = info.configure(request.preset, withLaterSettings(info, request.overrides));
    Run run{.model = request.model,
            .preset = request.preset,
            .seed = request.seed,
            .settings = settings.overrides(),
            .chosen = choicesFor(file, settings),
            .device = describeDevice(device),
            .started = std::chrono::floor<Time::duration>(std::chrono::system_clock::now()),
            .data = completed(request.data, workspace),
            .name = checkedName(request.name)};
    const TrainingSet data(workspace, run.data);
    TrainingCorpus corpus = corpusFor(file, workspace, run.data, data);
    adoptVocabulary(file, corpus);
    prepareTraining(workspace, request, device, progress);
    Scorer scorer(info, settings, withLanguageModel(std::move(corpus), workspace, run), run.seed, device);
    load(file, scorer);
    std::ranges::for_each(run.chosen, [&](const Override& choice) { scorer.choose(choice); });

    const std::string tooLarge = "Its values are so large that a score is not finite";
    const Scores validation = data.validationScores(scorer, progress);
    run.validationAuc = data.validationAuc(validation);
    if (std::isnan(run.validationAuc.value_or(0))) {
        refuse(file, tooLarge);
    }
    if (settings[setting::addsSignals]) {
        const std::chrono::minutes delay(settings[setting::signalDelay]);
        run.signalCurves =
            file.signalCurves ? file.signalCurves : data.signalFit(delay, progress).curvesBeside(validation);
    }
    std::vector<store::SearchFacts> outcomes;
    try {
        TrainedRecommender imported(run, scorer);
        imported.addSignals(workspace);
        outcomes = testRun(run, workspace, imported, progress);
    } catch (const NonFiniteScore&) {
        refuse(file, tooLarge);
    }
    progress.check();
    store::noteImported(workspace, file.name);
    const store::StoredCorpus stored{scorer.corpus().lexicon(), scorer.corpus().known->serialise()};
    return workspace.run(store::addFinishedRun(workspace, run, stored, file.weights, outcomes));
}

} // namespace newsglass
