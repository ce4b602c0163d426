#include "measures.h"

#include "generator.h"

#include "core/data/import.h"
#include "core/models/digat/digat.h"
#include "core/models/digat/retrieval.h"
#include "core/recommend/evaluate.h"
#include "core/runtime/catalogue.h"
#include "core/runtime/preparation.h"
#include "core/store/run_store.h"
#include "core/store/search.h"
#include "core/train/training.h"
#include "datasets/time_text.h"

#include <algorithm>
#include <cstdio>
#include <numeric>

namespace newsglass::bench {
namespace {

namespace fs = std::filesystem;

Run runOf(const Workspace& workspace, std::string_view model) {
    if (const auto run = workspace.activeRun(model)) {
        return *run;
    }
    throw Error("The workspace has no run of " + std::string(model) + ".");
}

/// A few impressions to learn from, after one without a click that shows every article of the training data.
Dataset smallPartOf(const Workspace& workspace) {
    Dataset part{.splits = {{std::string(trainSplit), true, {{.id = "all", .reader = "nobody"}}}}};
    for (const ArticleRef& article : workspace.articles(workspace.catalogue())) {
        part.articles.push_back(*article);
    }
    std::vector<bool> used(part.articles.size());
    workspace.forEachImpression(trainSplit, [&](const StoredImpression& impression) {
        for (const auto* list : {&impression.history, &impression.candidates}) {
            for (const ArticleIndex article : *list) {
                used.at(article) = used.at(article) || impression.role == Role::Fitting;
            }
        }
    });
    std::vector<Impression>& impressions = part.splits[0].impressions;
    for (ArticleIndex article = 0; article < std::ssize(used); ++article) {
        if (used[article]) {
            impressions[0].candidates.push_back(article);
            impressions[0].clicked.push_back(0);
        }
    }
    for (const ImpressionKey key : workspace.sampleImpressions(trainSplit, 2000)) {
        impressions.push_back(workspace.impression(key));
    }
    return part;
}

void measureTopOf(const Workspace& workspace, const Run& run, int readers) {
    constexpr std::size_t top = 100;
    constexpr int timedReaders = 20;
    TrainedRecommender recommender = TrainedRecommender::load(workspace, run.id);
    Case ranked{.candidates = workspace.articles(workspace.catalogue())};
    Catalogue catalogue(recommender);
    const Stopwatch encoding;
    catalogue.score(ranked, top);
    const double encoded = encoding.seconds();

    std::vector<double> times;
    std::vector<double> recalls;
    std::size_t shortlist = 0;
    for (const ImpressionKey key : workspace.sampleImpressions(devSplit, std::max(readers, timedReaders))) {
        const Stopwatch watch;
        ranked.history = workspace.articles(workspace.impression(key).history);
        const CatalogueScores found = catalogue.score(ranked, top);
        const std::vector<int> best = bestOf(found.scores, top);
        times.push_back(watch.milliseconds());
        shortlist = found.shortlist.value_or(Shortlist()).size;
        // A product is exact but for rounding, so one reader shows that.
        if (!ranked.history.empty() && std::ssize(recalls) < (found.shortlist ? readers : std::min(readers, 1))) {
            // Asking for all of them has the model score every one.
            const std::vector<int> exact = bestOf(
                found.shortlist ? catalogue.score(ranked, ranked.candidates.size()).scores : recommender.score(ranked),
                top);
            const auto kept =
                std::ranges::count_if(exact, [&](int place) { return std::ranges::count(best, place) > 0; });
            recalls.push_back(static_cast<double>(kept) / static_cast<double>(exact.size()));
        }
    }
    std::ranges::sort(times);
    std::printf("  %-7s vectors %5.1f s; top 100 in %5.1f ms, at most %5.1f; %s", run.model.c_str(), encoded,
                times.at(times.size() / 2), times.back(),
                (shortlist > 0 ? "shortlist of " + std::to_string(shortlist) : "exact").c_str());
    if (!recalls.empty()) {
        std::printf("; recall %.3f, at least %.2f (%zu readers)",
                    std::reduce(recalls.begin(), recalls.end()) / double(recalls.size()), std::ranges::min(recalls),
                    recalls.size());
    }
    std::puts("");
}

} // namespace

void measureImport(const fs::path& file, const fs::path& folder) {
    std::vector<std::pair<std::string, double>> starts;
    const Stopwatch watch;
    const auto listener = [&](std::string_view stage, double) {
        if (starts.empty() || starts.back().first != stage) {
            starts.emplace_back(stage, watch.seconds());
        }
    };
    importLog(file, folder / "log", {}, folder / "vectors.txt", {listener});
    listener("", 1);
    for (std::size_t i = 0; i + 1 < starts.size(); ++i) {
        std::printf("  %5.1f s  %s\n", starts[i + 1].second - starts[i].second, starts[i].first.c_str());
    }
    const DatasetSummary dataset = Workspace::open(file).summary().value();
    std::printf("  %ld articles, %ld readers, %ld impressions; the workspace takes %lu MB\n", dataset.articles,
                dataset.readers, dataset.splits.at(0).impressions + dataset.splits.at(1).impressions,
                fs::file_size(file) / 1'000'000);
}

void addRuns(const fs::path& file, const fs::path& folder) {
    Workspace workspace = Workspace::open(file);
    const fs::path partFile = folder / "part.newsglass";
    importDataset(partFile, smallPartOf(workspace), folder / "vectors.txt");
    {
        Workspace part = Workspace::open(partFile);
        for (const ModelInfo* model : allModels()) {
            Training training =
                Training::start(part, {.model = std::string(model->key), .overrides = {{"epochs", "1"}}}, {});
            training.advance();
            const auto [run, weights] = store::bestWeights(part, training.run());
            std::printf("  %-7s validation AUC %.3f\n", run.model.c_str(), run.validationAuc.value_or(0));
            const TrainingCorpus corpus = storedCorpus(part, run.id);
            store::addFinishedRun(workspace, run, {corpus.lexicon(), corpus.known->serialise()}, weights, {});
        }
    }
    fs::remove(partFile);
}

void measureEvaluation(const fs::path& file) {
    Workspace workspace = Workspace::open(file);
    Run run = runOf(workspace, "nrms");
    TrainedRecommender recommender = TrainedRecommender::load(workspace, run.id);
    std::vector<store::SearchFacts> outcomes;
    const Evaluation result = evaluateSplit(workspace, devSplit, recommender, [&](const Scored& scored) {
        const auto& [impression, scores, content] = scored;
        outcomes.push_back(store::searchFactsOf(workspace, impression, scores));
    });
    run.test = result.mean;
    store::finishRun(workspace, run, outcomes);
    std::printf("  NRMS on %ld impressions: AUC %.3f\n", result.impressions, result.mean.value().auc);
}

void measureSearch(const fs::path& file) {
    const Workspace first = Workspace::open(file);
    const StoredImpression late = first.impression(first.sampleImpressions(trainSplit, 2).at(1));
    const std::string headline = first.article(late.candidates.back())->title;
    const RunId run = runOf(first, "nrms").id;
    const std::vector<std::pair<const char*, ImpressionSearch>> searches{
        {"nothing", {}},
        {"a reader", {late.reader}},
        {"an impression's number", {late.id}},
        {"a minute", {isoTime(late.time).substr(0, 16)}},
        {"a whole headline", {headline}},
        {"the commonest word", {wordOfRank(0)}},
        {"a middling word", {wordOfRank(2000)}},
        {"a rare word", {wordOfRank(20'000)}},
        {"one letter", {"e"}},
        {"two letters that no headline has", {"qq"}},
        {"cold reader and cold article", {.coldReader = true, .coldArticle = true}},
        {"one letter, cold reader and cold article", {.text = "e", .coldReader = true, .coldArticle = true}},
        {"one letter, and a filter that nothing passes", {.text = "e", .hasBody = true}},
        {"a rare word, model was wrong", {.text = wordOfRank(20'000), .wrongUnder = run}},
        {"cold reader, model was wrong", {.wrongUnder = run, .coldReader = true}}};
    for (const auto& [name, search] : searches) {
        const Workspace workspace = Workspace::open(file); // With nothing cached.
        const Stopwatch watch;
        const store::SearchPage page = store::searchFrom(workspace, search);
        std::printf("  %5.1f ms  %3zu hits  %s", watch.milliseconds(), page.hits.size(), name);
        if (const Stopwatch again; page.next) {
            store::searchFrom(workspace, search, *page.next);
            std::printf(" (the next page in %.1f ms)", again.milliseconds());
        }
        std::puts("");
    }
}

void measureGraph(const fs::path& file) {
    const Workspace workspace = Workspace::open(file);
    const TrainingCorpus corpus = storedCorpus(workspace, runOf(workspace, "digat").id);
    const std::vector<ArticleRef> articles = workspace.articles(workspace.catalogue());
    const Settings settings = digat::info().defaults(Preset::Quick);
    const Stopwatch watch;
    const digat::Retrieval retrieval(corpus, settings[digat::neighbours], settings[digat::hops]);
    const std::size_t graphs = retrieval.graphsOf(articles).size();
    std::printf("  %zu graphs among %zu training articles in %.1f s\n", graphs, corpus.articles().size(),
                watch.seconds());
}

void measureTop(const fs::path& file, int readers, const std::string& model) {
    const Workspace workspace = Workspace::open(file);
    for (const ModelInfo* info : allModels()) {
        if (model.empty() ? workspace.activeRun(info->key).has_value() : info == &modelInfo(model)) {
            measureTopOf(workspace, runOf(workspace, info->key), readers);
        }
    }
}

} // namespace newsglass::bench
