#include "core/data/erase.h"
#include "core/runtime/preparation.h"
#include "core/store/blobs.h"
#include "core/store/run_store.h"
#include "core/store/story_runs.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

using namespace newsglass;
using namespace newsglass::test;

class SharingTest : public QObject {
    Q_OBJECT

    static std::size_t sharedParts(const Workspace& workspace) {
        return store::blobNames(workspace.database(), {}, "shared/*").size();
    }

private slots:
    void runsOfTheSameDataShareOneCorpusUntilTheLastIsDeleted() {
        SmallWorkspace workspace;
        const RunId first = workspace.train(SmallWorkspace::request("nrms"));
        const RunId second = workspace.train(SmallWorkspace::request("digat"));
        QCOMPARE(sharedParts(*workspace), 1U); // The words are the dataset's.
        {
            const TrainingCorpus one = storedCorpus(*workspace, first);
            const TrainingCorpus other = storedCorpus(Workspace::open(workspace->file()), second);
            QVERIFY(one.words == other.words && one.known == other.known);
        }
        const Case shown = workspace.cases(1).front();
        const std::vector<float> scores = TrainedRecommender::load(*workspace, second).score(shown);
        store::deleteRun(*workspace, first);
        QCOMPARE(TrainedRecommender::load(*workspace, second).score(shown), scores);
        store::deleteRun(*workspace, second);
        QCOMPARE(sharedParts(*workspace), 0U);
        QCOMPARE_GT(store::datasetLexicon(*workspace).size(), 100);
    }

    void trainingKeepsItsDataThroughAnErasure() {
        SmallWorkspace workspace;
        const TrainRequest request = SmallWorkspace::request("gazrec", {{"epochs", "2"}});
        const RunId before = workspace.train(request);
        Training during = Training::start(*workspace, request, {});
        during.advance();
        eraseReader(workspace->file(), workspace->impression(workspace->sampleImpressions(trainSplit, 1).at(0)).reader);
        during.advance();
        QVERIFY(TrainedRecommender::load(*workspace, during.run()).weights() ==
                TrainedRecommender::load(*workspace, before).weights());
    }

    void anErasedReaderCannotBeWorkedOutFromTwoRunsCounts() {
        // With 199 and 198 impressions the same 19 validate, so no other reader's clicks move into the counts.
        Dataset dataset = smallDataset();
        std::vector<Impression>& impressions = dataset.splits[0].impressions;
        impressions.pop_back();
        Impression& theirs = *std::ranges::min_element(impressions, {}, &Impression::time);
        theirs.reader = "leaver";
        for (const auto& [id, list] : {std::pair("0-read", &theirs.history), {"0-shown", &theirs.candidates}}) {
            list->push_back(static_cast<ArticleIndex>(dataset.articles.size()));
            dataset.articles.push_back({.id = id, .category = dataset.articles[7].category, .title = "Theirs alone"});
        }
        theirs.clicked.push_back(0);
        theirs.historyTimes.clear();
        theirs.positions.clear();
        SmallWorkspace workspace(dataset);
        const auto countsOf = [&](RunId run) {
            const TrainingCorpus corpus = storedCorpus(*workspace, run);
            std::map<std::string, int> counts;
            for (const auto& [article, clicks] : corpus.articles()) {
                counts[article->id] = clicks;
            }
            return counts;
        };
        const RunId before = workspace.train(SmallWorkspace::request("cast"));
        QVERIFY(countsOf(before).at("0-read") == 1 && countsOf(before).at("0-shown") == 0);
        const Case shown = workspace.cases(1).front();
        const std::vector<float> scores = TrainedRecommender::load(*workspace, before).score(shown);

        eraseReader(workspace->file(), "leaver");
        QVERIFY(countsOf(before) == countsOf(workspace.train(SmallWorkspace::request("cast"))));
        QCOMPARE(TrainedRecommender::load(*workspace, before).score(shown), scores);
    }

    void anInterventionLeavesTheWeightsOfAnotherUserOfTheRun() {
        SmallWorkspace workspace;
        TrainRequest request = SmallWorkspace::request("nrms");
        request.keepsEpochs = true;
        const RunId run = workspace.train(request);
        TrainedRecommender one = TrainedRecommender::load(*workspace, run);
        Case shown = workspace.cases(1).front();
        const NamedArrays weights = one.weights();
        shown.conditions.interventions = {intervene::epoch("nrms", 0)};
        bool looked = false;
        TrainedRecommender::load(*workspace, run).score(shown, {[&](std::string_view, double) {
                                                            looked = true;
                                                            QVERIFY(one.weights() == weights);
                                                        }});
        QVERIFY(looked && weights == store::bestWeights(*workspace, run).second);
    }

    void keptVectorsGiveTheSameScoresAndDamagedOnesAreWorkedOutAgain() {
        SmallWorkspace workspace;
        const RunId run = workspace.train(SmallWorkspace::request("digat"));
        const Case shown = workspace.cases(1).front();
        const std::vector<float> scores = TrainedRecommender::load(*workspace, run).score(shown);
        const std::vector<std::string> names = store::blobNames(workspace->database(), run, "vectors/*");
        QCOMPARE(names.size(), 1U);
        QCOMPARE(TrainedRecommender::load(*workspace, run).score(shown), scores);

        const std::string whole = store::readBlob(workspace->database(), run, names[0]);
        store::writeBlob(workspace->database(), run, names[0],
                         whole.substr(0, whole.size() - 4000) + std::string(4000, 0));
        QCOMPARE(TrainedRecommender::load(*workspace, run).score(shown), scores);
        QVERIFY(store::readBlob(workspace->database(), run, names[0]) == whole);
    }
};

NEWSGLASS_SUITE(SharingTest);
#include "sharing_test.moc"
