#include "core/analysis/ablation.h"
#include "core/api/internals.h"
#include "core/api/overview.h"
#include "core/api/runs.h"
#include "core/models/nrms/nrms.h"
#include "core/recommend/evaluate.h"
#include "core/support/small_workspace.h"
#include "core/train/sweep.h"
#include "support/suite.h"

using namespace newsglass;
using namespace newsglass::test;

class ExperimentsTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;

    Case under(const Intervention& intervention, std::size_t place = 0) const {
        Case shown = workspace_.cases(place + 1).back();
        shown.conditions.interventions = {intervention};
        return shown;
    }

    template <class Request>
    Json answer(api::Verb<Request>* verb, const Request& request) {
        api::Client client(workspace_->file(), "cpu");
        return verb(client, request, {}).json;
    }

private slots:
    void aMeanIsTheSameForEveryReaderAndNotZero() {
        TrainedRecommender nrms = workspace_.trained("nrms", {{"heads", "2"}});
        const auto readerOf = [&](const Intervention& mean, std::size_t place) {
            return nrms.trace(under(mean, place), 0)[readerVectors].values;
        };
        const Intervention whole = intervene::mean("nrms", "reader");
        QCOMPARE(readerOf(whole, 0), readerOf(whole, 5));
        QVERIFY(readerOf(whole, 0)[0] != 0);

        const Intervention second = intervene::mean("nrms", "click_attention", 1);
        QVERIFY(std::abs(readerOf(second, 0).back() - readerOf(second, 5).back()) < tolerance);
        QVERIFY(std::abs(readerOf(second, 0).front() - readerOf(second, 5).front()) > tolerance);
        QVERIFY(messageOf<UsageError>([&] {
                    nrms.score(under(intervene::mean("nrms", "click_pool")));
                }).contains("flatten-head"));
    }

    void everyAblationIsWhatEvaluatingUnderItGives() {
        for (const ModelInfo* info : allModels()) {
            TrainedRecommender recommender = workspace_.trained(std::string(info->key));
            Ablator ablator(*workspace_, recommender.run(), "dev");
            for (const Ablation& ablation : ablationsOf(recommender)) {
                const Worth worth = ablator.measure(*workspace_, recommender, ablation);
                const double auc = evaluateSplit(*workspace_, "dev", recommender, {}, {}, ImpressionOrder::ByTime,
                                                 ablation.interventions)
                                       .mean->auc;
                QVERIFY2(std::abs(worth.auc - auc) < 1e-3 &&
                             std::abs(worth.change.mean - (auc - recommender.run().test->auc)) < 1e-3,
                         ablation.name.c_str());
                QVERIFY(worth.change.low <= worth.change.mean && worth.change.mean <= worth.change.high);
                QCOMPARE(Ablator(*workspace_, recommender.run(), "dev").recall(*workspace_, ablation)->auc, worth.auc);
            }
            QVERIFY(messageOf([&] { Ablator(*workspace_, recommender.run(), "train"); }).contains("train"));
        }
    }

    void groupsWidenAnInterval() {
        const std::vector<double> values{0, 0, 0, 1, 1, 1, 0, 0, 0, 1, 1, 1};
        const Estimate apart = groupedMean(values, std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11});
        const Estimate together = groupedMean(values, std::vector{0, 0, 0, 1, 1, 1, 2, 2, 2, 3, 3, 3});
        QCOMPARE_LT(std::abs(apart.high - (0.5 + 2.201 * std::sqrt(3.0 / 11 / 12))), 1e-3);
        QCOMPARE_LT(std::abs(together.high - (0.5 + 3.182 * std::sqrt(1.0 / 3 / 4))), 1e-3);
    }

    void metricsPairARunWithItselfUnderAnIntervention() {
        api::MetricsRequest request;
        request.runs = {workspace_.train(SmallWorkspace::request("nrms"))};
        request.interventions = {"zero-head:click_attention"};
        const Json json = answer(api::metrics, request);
        QCOMPARE(json["scorers"].back()["auc"]["mean"].get<double>(), 0.5);
        QCOMPARE_LT(std::abs(json["differences"][0]["auc"]["mean"].get<double>() +
                             json["scorers"][0]["auc"]["mean"].get<double>() - 0.5),
                    1e-9);
    }

    void keptEpochsReplayTheTraining() {
        TrainRequest request = SmallWorkspace::request("nrms", {{"epochs", "2"}});
        request.keepsEpochs = true;
        TrainedRecommender kept = TrainedRecommender::load(*workspace_, workspace_.train(request));
        const Case plain = workspace_.cases(1).front();
        const std::vector<float> best = kept.score(plain);
        QCOMPARE(kept.score(under(intervene::epoch("nrms", kept.run().bestEpoch))), best);
        QCOMPARE_LT(gap(kept.score(under(intervene::epoch("nrms", 0))), kept.reinitialised(request.seed).score(plain)),
                    tolerance);
        QCOMPARE_LT(gap(kept.score(under(intervene::epoch("nrms", 1))), workspace_.trained("nrms").score(plain)),
                    tolerance);
        QVERIFY(messageOf<UsageError>([&] { kept.score(under(intervene::epoch("nrms", 3))); }).contains("0 to 2"));
        QCOMPARE(kept.scoreOnce({&plain, 1}, {}).front(), best);
        QVERIFY(messageOf<UsageError>([&] {
                    workspace_.trained("nrms").score(under(intervene::epoch("nrms", 1)));
                }).contains("--keep-epochs"));
    }

    void theUntrainedStartIsARunThatDoesNotTakeOver() {
        TrainedRecommender trained = workspace_.trained("cast");
        TrainedRecommender start = workspace_.trained("cast", {{"epochs", "0"}});
        const Case shown = workspace_.cases(1).front();
        QVERIFY(start.run().state == RunState::Finished && start.run().test && start.run().epochs == 0);
        QCOMPARE_LT(gap(start.score(shown), trained.reinitialised(trained.run().seed).score(shown)), tolerance);
        QCOMPARE(workspace_->activeRun("cast")->id, trained.run().id);
    }

    void aSweepGroupsItsSeedsAndTrainsNothingTwice() {
        const RunId active = workspace_.train(SmallWorkspace::request("nrms"));
        api::SweepRequest request;
        request.model = "nrms";
        for (const auto& [key, value] : SmallWorkspace::request("nrms").overrides) {
            request.settings.push_back(key + "=" + value);
        }
        request.grid = {"dropout=0.1,0.3,0.10"};
        request.seeds = {1, 2, 2};
        const Json groups = answer(api::sweep, request)["groups"];
        QCOMPARE(groups.size(), 2U);
        QVERIFY(groups[0]["validation_auc"] >= groups[1]["validation_auc"] &&
                groups[0]["settings"] != groups[1]["settings"]);
        const auto runs = groups[1]["runs"].get<std::vector<RunId>>();
        QCOMPARE(runs.size(), 2U);
        QCOMPARE(groups[1]["auc"].get<double>(),
                 (workspace_->run(runs[0]).test->auc + workspace_->run(runs[1]).test->auc) / 2);
        QCOMPARE(workspace_->activeRun("nrms")->id, active);

        const std::size_t before = workspace_->runs().size();
        QVERIFY(answer(api::sweep, request)["groups"] == groups);
        for (const char* grid : {"dropout=0.1,", "dropout=0.1,7", "droput=0.1", "dropout"}) {
            request.grid = {grid};
            QVERIFY2(!messageOf<UsageError>([&] { answer(api::sweep, request); }).isEmpty(), grid);
        }
        QCOMPARE(workspace_->runs().size(), before);
    }
};

NEWSGLASS_SUITE(ExperimentsTest);
#include "experiments_test.moc"
