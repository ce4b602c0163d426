#include "core/analysis/overview/split_results.h"
#include "core/data/import.h"
#include "core/explain/audit.h"
#include "core/models/training_corpus.h"
#include "core/recommend/evaluate.h"
#include "core/runtime/preparation.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_edits.h"
#include "core/runtime/run_title.h"
#include "core/store/run_store.h"
#include "core/store/story_runs.h"
#include "core/store/story_store.h"
#include "core/support/small_workspace.h"
#include "core/train/weight_file.h"
#include "support/suite.h"

#include <fstream>

using namespace newsglass;
using namespace newsglass::test;

namespace {

/// With a third split, "later", whose impressions all offer an article with a word that no other has.
Dataset threeSplits() {
    Dataset dataset = smallDataset();
    Split later{"later", true, dataset.splits.back().impressions};
    dataset.articles.push_back({.id = "new", .category = "Travel", .title = "Zeppelins return to the harbour"});
    for (Impression& impression : later.impressions) {
        impression.time += std::chrono::weeks(2);
        impression.candidates.push_back(static_cast<ArticleIndex>(dataset.articles.size() - 1));
        impression.clicked.push_back(0);
        impression.positions.clear();
    }
    dataset.splits.push_back(std::move(later));
    return dataset;
}

TrainRequest on(RunData data, const std::string& model = "nrms") {
    TrainRequest request = SmallWorkspace::request(model);
    request.data = std::move(data);
    return request;
}

std::int32_t countOf(const Lexicon& lexicon, const std::string& word) {
    const int found = lexicon.find(word);
    return lexicon.vectors().words[found] == word ? lexicon.counts()[found] : 0;
}

} // namespace

class RunsTest : public QObject {
    Q_OBJECT

    const Dataset dataset_ = threeSplits();

private slots:
    void anUnfinishedOrFailedRunNeverDisplacesAFinishedOne() {
        SmallWorkspace workspace(dataset_);
        const auto oneEpochOfMany = [&] {
            Training training = Training::start(*workspace, SmallWorkspace::request("nrms", {{"epochs", "9"}}), {});
            training.advance();
            return training.run();
        };
        const auto active = [&] { return workspace->activeRun("nrms").value().id; };
        const RunId stopped = oneEpochOfMany();
        QCOMPARE(active(), stopped);
        store::setRunState(*workspace, oneEpochOfMany(), RunState::Failed, "It broke.");
        QCOMPARE(active(), stopped);
        const RunId finished = workspace.train(SmallWorkspace::request("nrms"));
        store::keepRun(*workspace, oneEpochOfMany());
        QCOMPARE(active(), finished);

        workspace->setActiveRun(stopped);
        std::ofstream(workspace.path("weights"), std::ios::binary) << exportWeights(*workspace, finished);
        const WeightFile file = readWeightFile(workspace.path("weights"));
        const RunId imported = importWeights(*workspace, file, file.origin.value(), {}).id;
        QCOMPARE(active(), stopped);
        store::deleteRun(*workspace, stopped);
        QCOMPARE(active(), imported);
    }

    void aTitleSaysHowTheRunDepartsFromItsPreset() {
        Run run{.id = 3, .model = "cast", .settings = modelInfo("cast").defaults(Preset::Quick).overrides()};
        run.data.trainOn = {"train"};
        QCOMPARE(titleOf(run), "CAST quick, run 3");
        run.settings =
            modelInfo("cast").configure(Preset::Quick, std::vector<Override>{{"dropout", "0.5"}}).overrides();
        run.data.trainOn = {"train", "dev"};
        QCOMPARE(titleOf(run), "CAST quick, run 3 (dropout=0.5, trained on train + dev)");
        run.name = "weekly";
        run.data.trainOn = {"train", "dev", "may", "june"};
        QCOMPARE(titleOf(run), "CAST “weekly”, run 3 (quick, dropout=0.5, trained on 4 splits up to june)");
        QCOMPARE(checkedName("  Søndag "), "Søndag");
        for (const std::string& bad : {std::string("two\nlines"), std::string("\xff"), std::string(61, 'x')}) {
            QVERIFY(messageOf<UsageError>([&] { checkedName(bad); }).contains("one line"));
        }
    }

    void onlySeedsOfOneSetupAreAveraged() {
        const Run run{.id = 1,
                      .model = "nrms",
                      .settings = {{"width", "8"}, {"heads", "2"}},
                      .state = RunState::Finished,
                      .epochs = 2,
                      .bestEpoch = 1,
                      .data = {{"train"}, "dev"}};
        const auto averagedAfter = [&](const std::function<void(Run&)>& change) {
            Run other = run;
            other.id = 2;
            other.seed = 2;
            change(other);
            return areSeedsOfOneSetup(run, other);
        };
        QVERIFY(averagedAfter([](Run& other) { std::ranges::reverse(other.settings); }));
        QVERIFY(averagedAfter([](Run& other) { other.name = "again"; }));
        QVERIFY(!averagedAfter([](Run& other) { other.settings[0].value = "16"; }));
        QVERIFY(!averagedAfter([](Run& other) { other.data.trainOn.emplace_back("later"); }));
        QVERIFY(!averagedAfter([](Run& other) { other.state = RunState::Stopped; }));
        QVERIFY(!averagedAfter([](Run& other) { other.origin = Origin::Imported; }));
    }

    void aDeletionNamesWhatItChanges() {
        SmallWorkspace workspace(dataset_);
        const RunId first = workspace.train(SmallWorkspace::request("nrms"));
        const RunId second = workspace.train(SmallWorkspace::request("nrms"));
        renameRun(*workspace, first, "Old faithful");
        store::addBookmark(*workspace, "Main",
                           {.impression = 1, .title = "The ferry", .state = "{}", .runs = {second}});
        const QString text = QString::fromStdString(planDeletion(*workspace, second).consequences());
        QVERIFY(text.contains("1 bookmark (“The ferry”), whose numbers will then come from NRMS “Old faithful”"));
        QVERIFY(text.endsWith("becomes the active run."));
        QCOMPARE(planDeletion(*workspace, first).consequences(), "Its weights, curves and stored results go with it.");
        QVERIFY(messageOf([&] { planDeletion(*workspace, 9); }).contains("no run 9"));
    }

    void theDataTakesItsDefaults() {
        SmallWorkspace workspace(dataset_);
        QCOMPARE(completed({}, *workspace), (RunData{{"train"}, "dev"}));
        QCOMPARE(completed({{"dev", "train", "dev"}}, *workspace), (RunData{{"train", "dev"}, "later"}));
        QCOMPARE(completed({{"train", "dev", "later"}}, *workspace).testOn, "");
        QCOMPARE(newestData(*workspace->summary()), (RunData{{"train", "dev"}, "later"}));
        QCOMPARE(newestData({.splits = {{"train"}, {"dev"}, {"test"}}}), (RunData{{"train"}, "dev"}));
        QVERIFY(messageOf<UsageError>([&] {
                    completed({{"dev"}, "dev"}, *workspace);
                }).contains("cannot be tested on dev"));
        QVERIFY(messageOf([&] { completed({{"may"}}, *workspace); }).contains("it has train, dev, later"));
    }

    void aRunLearnsItsSplitsWordsAndIsNeverReportedOnThem() {
        SmallWorkspace workspace(dataset_);
        const RunId old = workspace.train(on({}));
        const RunId retrained = workspace.train(on({{"train", "dev"}}));
        const RunId latest = workspace.train(on({{"later"}, "dev"}));
        const auto lexiconOf = [&](RunId run) { return storedCorpus(*workspace, run).lexicon(); };
        QCOMPARE(countOf(lexiconOf(retrained), "zeppelins"), 0);
        QCOMPARE(countOf(lexiconOf(latest), "zeppelins"), 1);
        QCOMPARE_GT(lexiconOf(retrained).size(), lexiconOf(old).size());

        const std::vector<Run> runs = workspace->runs();
        QCOMPARE(defaultSplit(*workspace, runs[0]), "dev");
        QCOMPARE(defaultSplit(*workspace->summary(), std::span(runs).first(2)), "later");
        const overview::LogTable later = overview::readLogTable(*workspace, "later");
        QCOMPARE(overview::recommenderIdsOf(runs, {}, "dev").size(), overview::recommenderIdsOf(runs, {}).size() - 1);
        QVERIFY(messageOf([&] {
                    overview::splitResultsOf(*workspace, later, overview::recommenderIdOf(runs[2]));
                }).contains("trained on the later split"));
        TrainedRecommender recommender = TrainedRecommender::load(*workspace, retrained);
        QVERIFY(
            messageOf([&] { audit(recommender, *workspace, {.split = "dev"}); }).endsWith("It has not seen later."));

        QCOMPARE(runs[1].test.value().auc, evaluateSplit(*workspace, "later", recommender).mean.value().auc);
        std::ofstream(workspace.path("weights"), std::ios::binary) << exportWeights(*workspace, retrained);
        const WeightFile file = readWeightFile(workspace.path("weights"));
        const Run imported = importWeights(*workspace, file, file.origin.value(), {});
        QCOMPARE(imported.data, runs[1].data);
        QCOMPARE(imported.test.value().auc, runs[1].test->auc);
    }

    void pretrainedVectorsServeOtherTrainingSplitsToo() {
        const QTemporaryDir folder;
        const std::filesystem::path root = folder.path().toStdString();
        std::ofstream(root / "vectors.txt") << "the 1 0 0\nzeppelins 0 2 3\n";
        importDataset(root / "w", dataset_, root / "vectors.txt");
        Workspace workspace = Workspace::open(root / "w");
        const Lexicon lexicon =
            storedCorpus(workspace, Training::start(workspace, on({{"later"}}), {}).run()).lexicon();
        QCOMPARE(countOf(lexicon, "zeppelins"), 1);
        QVERIFY(std::ranges::equal(lexicon.vectors().row(lexicon.find("zeppelins")), std::array{0.F, 2.F, 3.F}));
    }
};

NEWSGLASS_SUITE(RunsTest);
#include "runs_test.moc"
