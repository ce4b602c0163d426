#include "core/analysis/benchmark.h"
#include "core/store/run_store.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

class TrainingTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;

private slots:
    void theLossFallsAndTheBestEpochIsKept() {
        const Run run =
            workspace_->run(workspace_.train(SmallWorkspace::request("cast", {{"epochs", "40"}, {"patience", "2"}})));
        std::map<std::string, std::vector<double>> curves;
        for (const CurvePoint& point : workspace_->curve(run.id)) {
            curves[point.series].push_back(point.value);
        }
        const std::vector<double>& validation = curves[std::string(validationSeries)];
        // By epochs, as one step's loss is noise.
        const std::span loss(curves["loss"]);
        const std::size_t steps = loss.size() / run.epochs;
        QCOMPARE_LT(std::reduce(loss.end() - steps, loss.end()), std::reduce(loss.begin(), loss.begin() + steps));
        QCOMPARE(run.bestEpoch, std::ranges::max_element(validation) - validation.begin() + 1);
        QCOMPARE(run.epochs, run.bestEpoch + 2);
        QVERIFY(run.state == RunState::Finished);

        const RunId shorter =
            workspace_.train(SmallWorkspace::request("cast", {{"epochs", std::to_string(run.bestEpoch)}}));
        QVERIFY(TrainedRecommender::load(*workspace_, shorter).weights() ==
                TrainedRecommender::load(*workspace_, run.id).weights());
    }

    void aLongEpochIsNeverSilentForLong() {
        for (const std::size_t steps : {1, 7, 500, 4199, 100'003}) {
            std::size_t last = 0;
            std::size_t reports = 0;
            for (std::size_t step = 1; step <= steps; ++step) {
                if (reportsAt(step, steps)) {
                    QVERIFY(step - std::exchange(last, step) <= 210);
                    ++reports;
                }
            }
            QCOMPARE(last, steps);
            QVERIFY(reports >= std::min<std::size_t>(steps, 20) && reports <= 500);
        }
    }

    void aStoppedRunResumesToTheSameResult() {
        const TrainRequest request = SmallWorkspace::request("gazrec", {{"epochs", "3"}, {"patience", "3"}});
        const RunId whole = workspace_.train(request);

        const std::stop_source source;
        Training training = Training::start(*workspace_, request, {});
        while (training.advance(source.get_token(), [&](const TrainStatus& status) {
            return status.epoch > 1.5 && source.request_stop();
        })) {
        }
        const RunId id = training.run();
        QVERIFY(workspace_->run(id).state == RunState::Stopped);
        QCOMPARE(workspace_->run(id).epochs, 1);
        QCOMPARE(workspace_->activeRun("gazrec")->id, whole);

        for (Training resumed = Training::resume(*workspace_, id, {}); resumed.advance();) {
        }
        QVERIFY(TrainedRecommender::load(*workspace_, id).weights() ==
                TrainedRecommender::load(*workspace_, whole).weights());
        QVERIFY(std::ranges::equal(workspace_->curve(id), workspace_->curve(whole), {}, &CurvePoint::value,
                                   &CurvePoint::value));
    }

    void aRunThatIsStoppedWithinAnEpochGoesOnFromThere() {
        TrainRequest request = SmallWorkspace::request("nrms", {{"epochs", "2"}, {"batch", "8"}});
        request.keepsEpochs = true;
        const RunId whole = workspace_.train(request);

        std::optional<Training> training = Training::start(*workspace_, request, {});
        const RunId id = training->run();
        double reached = 0;
        for (const double stopAfter : {0.3, 0.6, 1.5, 9.0}) {
            const std::stop_source source;
            training->saveEvery({});
            while (training->advance(source.get_token(), [&](const TrainStatus& status) {
                QVERIFY(status.epoch >= std::exchange(reached, status.epoch));
                std::ignore = status.epoch > stopAfter && source.request_stop();
            })) {
            }
            if (workspace_->run(id).state == RunState::Stopped) {
                QCOMPARE(workspace_->run(id).epochs, static_cast<int>(stopAfter));
                training = Training::resume(*workspace_, id, {});
            }
        }
        for (const int epoch : {0, 1, 2}) {
            QVERIFY(store::epochWeights(*workspace_, id, epoch) == store::epochWeights(*workspace_, whole, epoch));
        }
        QVERIFY(std::ranges::equal(workspace_->curve(id), workspace_->curve(whole), {}, &CurvePoint::value,
                                   &CurvePoint::value));
        QCOMPARE(store::healthOf(*workspace_, id).size(), 3U);
    }

    void aRunThatTurnsNanFailsAndKeepsItsEarlierEpochs_data() {
        QTest::addColumn<QString>("model");
        for (const ModelInfo* model : allModels()) {
            QTest::newRow(std::string(model->key).c_str()) << QString::fromUtf8(model->key);
        }
    }

    void aRunThatTurnsNanFailsAndKeepsItsEarlierEpochs() {
        QFETCH(QString, model);
        // With one step in each epoch, this decay multiplies the weights by 19 each time.
        const std::vector<Override> ruinous{
            {"weight_decay", "100"}, {"learning_rate", "0.2"}, {"batch", "1000"}, {"epochs", "99"}, {"patience", "99"}};
        const QString message =
            messageOf([&] { workspace_.train(SmallWorkspace::request(model.toStdString(), ruinous)); });
        QVERIFY2(message.contains("no longer a number") && message.contains("learning_rate"), qPrintable(message));

        const Run run = workspace_->runs().back();
        QVERIFY(run.state == RunState::Failed);
        QCOMPARE_GE(run.bestEpoch, 1);
        // The best epoch may be the last before the overflow, so only what validated it is sure to have finite scores.
        TrainedRecommender kept = TrainedRecommender::load(*workspace_, run.id);
        std::vector<float> scores;
        workspace_->forEachImpression(trainSplit, [&](const StoredImpression& impression) {
            if (impression.role == Role::Validation) {
                std::ranges::copy(kept.score(workspace_->caseOf(impression)), std::back_inserter(scores));
            }
        });
        QVERIFY(!scores.empty() && std::ranges::all_of(scores, [](float score) { return std::isfinite(score); }));
    }

    void neitherDevNorPlantedCausesReachTraining() {
        Dataset changed = smallDataset();
        for (Impression& impression : changed.splits[0].impressions) {
            impression.planted.clear();
        }
        for (Impression& impression : changed.splits[1].impressions) {
            std::ranges::reverse(impression.clicked);
        }
        changed.articles.push_back({.id = "extra", .category = "Late", .title = "Words that only dev has"});
        changed.splits[1].impressions[0].candidates[0] = static_cast<ArticleIndex>(changed.articles.size() - 1);
        SmallWorkspace other(changed);
        for (const char* model : {"digat", "gazrec"}) {
            QVERIFY(other.trained(model).weights() == workspace_.trained(model).weights());
        }
    }

    void lazyWordUpdatesMoveOnlyTheWordsOfAStep() {
        const auto words = [&](const char* updates, const char* batch) {
            return workspace_.trained("nrms", {{"word_updates", updates}, {"batch", batch}})
                .weights()
                .at("word_changes");
        };
        // In a first step no word has momentum yet.
        QVERIFY(words("lazy", "1000") == words("dense", "1000"));
        const auto moved = [](const Array& changes) {
            return std::transform_reduce(changes.floats().begin(), changes.floats().end(), 0.0, std::plus(),
                                         [](float change) { return std::abs(change); });
        };
        QCOMPARE_GT(moved(words("lazy", "2")), 0);
        QCOMPARE_LT(moved(words("lazy", "2")), moved(words("dense", "2")));
    }

    void wordsStartTowardsTheCategoriesThatUseThem() {
        // An untrained NRMS reads only titles, so what it knows of categories comes from its words' start.
        const auto likingForOwnCategory = [&](const char* start) {
            TrainedRecommender untrained =
                workspace_.trained("nrms", {{"word_start", start}, {"width", "64"}}).reinitialised(1);
            Evaluation sameCategory;
            for (Case scored : workspace_.cases(30)) {
                scored.history.resize(1);
                std::vector<std::uint8_t> same;
                same.reserve(scored.candidates.size());
                for (const ArticleRef& candidate : scored.candidates) {
                    same.push_back(candidate->category == scored.history[0]->category ? 1 : 0);
                }
                sameCategory.add(untrained.score(scored), same);
            }
            return sameCategory.mean.value().auc;
        };
        QCOMPARE_GT(likingForOwnCategory("2"), likingForOwnCategory("0"));
    }

    void theBenchmarkTakesRealStepsAndKeepsNoRun() {
        const std::size_t runs = workspace_->runs().size();
        const Speed speed = measureSpeed(*workspace_, SmallWorkspace::request("nrms"), {}, 0.01, true);
        QVERIFY(speed.steps > 0 && speed.samplesPerSecond > 0 && speed.gemmGflops > 0 && speed.explainMilliseconds > 0);
        QCOMPARE(workspace_->runs().size(), runs);
    }

    void theActiveRunIsTheLatestUnlessChosen() {
        const RunId first = workspace_.train(SmallWorkspace::request("nrms"));
        const RunId second = workspace_.train(SmallWorkspace::request("nrms"));
        const RunId untrained = Training::start(*workspace_, SmallWorkspace::request("nrms"), {}).run();
        QVERIFY(messageOf([&] { TrainedRecommender::load(*workspace_, untrained); }).contains("has no weights"));
        QCOMPARE(workspace_->activeRun("nrms")->id, second);
        workspace_->setActiveRun(first);
        QCOMPARE(workspace_->activeRun("nrms")->id, first);
        workspace_.train(SmallWorkspace::request("nrms"));
        QCOMPARE(workspace_->activeRun("nrms")->id, first);
    }

    void aLogWithNothingToLearnIsRefusedWithoutARun() {
        Dataset allClicked = smallDataset();
        for (Impression& impression : allClicked.splits[0].impressions) {
            std::ranges::fill(impression.clicked, 1);
        }
        SmallWorkspace other(allClicked);
        QVERIFY(messageOf([&] { other.train(SmallWorkspace::request("nrms")); }).contains("nothing to train on"));
        QVERIFY(other->runs().empty());
    }
};

NEWSGLASS_SUITE(TrainingTest);
#include "training_test.moc"
