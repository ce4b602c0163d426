#include "core/explain/answer.h"
#include "core/explain/audit.h"
#include "core/recommend/evaluate.h"
#include "core/runtime/scan.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"
#include "support/toy_model.h"

#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

/// Core knows nothing of this model but the one call that registers it.
class ToyModelTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    RunId run_ = 0;

    TrainedRecommender loaded() { return TrainedRecommender::load(*workspace_, run_); }

    double devAuc(TrainedRecommender recommender) {

        return evaluateSplit(*workspace_, devSplit, recommender).mean->auc;
    }

private slots:
    void initTestCase() {
        QVERIFY(messageOf<UsageError>([] { modelInfo("toy"); }).contains("Unknown model"));
        registerModel(toy::info());
        run_ = workspace_.train({"toy", Preset::Quick, 1, {{"epochs", "2"}, {"half_life", "8"}, {"signals", "off"}}});
    }

    void itsKeyCannotBeTakenTwice() {
        QCOMPARE(messageOf([] { registerModel(toy::info()); }), "There is already a model called \"toy\".");
        QCOMPARE(std::ranges::count(allModels(), &toy::info()), 1);
    }

    void trainingMovesEveryWeight() {
        const NamedArrays start = loaded().reinitialised(1).weights();
        QCOMPARE(start.size(), 4U);
        for (const auto& [name, weight] : loaded().weights()) {
            QVERIFY2(weight != start.at(name), name.c_str());
        }
    }

    void aCopyOfTheWorkspaceGivesItBackAndEvaluatesTheSame() {
        workspace_->copyTo(workspace_.path("copy.newsglass"));
        const Workspace copy = Workspace::open(workspace_.path("copy.newsglass"));
        const Run run = copy.activeRun("toy").value();
        QCOMPARE(TrainedRecommender::load(copy, run.id).settings()[toy::halfLife], 8.0);
        QCOMPARE(devAuc(TrainedRecommender::load(copy, run.id)), run.test->auc);
        QCOMPARE_GT(run.test->auc, 0.6);
    }

    void itsTapsAreTracedAndScanned() {
        TrainedRecommender recommender = loaded();
        const Case scored = workspace_.cases(1)[0];
        const Trace trace = recommender.trace(scored, 0);
        QCOMPARE_LT(gap(trace.scores, std::vector{recommender.score(scored)[0]}), tolerance);
        QCOMPARE(trace.recordings.size(), 3U); // Its own two, and the reader's vector.
        const std::vector<float> weights = recommender.clickAttention(trace);
        QCOMPARE_LT(std::abs(std::pow(weights[0] / weights[1], 8) - 0.5), 1e-4);
        QVERIFY(scanRun(recommender, *workspace_, devSplit, 4).find("recency", -1, 0));
    }

    void flatteningItsAttentionMakesItForgetTheOrder() {
        TrainedRecommender recommender = loaded();
        Case forwards = workspace_.cases(1)[0];
        forwards.history.resize(3); // Within the model's window, whichever end that cuts.
        Case backwards = forwards;
        std::ranges::reverse(backwards.history);
        QCOMPARE_GT(gap(recommender.score(forwards), recommender.score(backwards)), 100 * tolerance);
        forwards.conditions.interventions = {intervene::flattenHead("toy", "recency", -1)};
        backwards.conditions = forwards.conditions;
        QCOMPARE_LT(gap(recommender.score(forwards), recommender.score(backwards)), tolerance);
    }

    void itIsExplained() {
        TrainedRecommender recommender = loaded();
        Question question{workspace_.cases(1)[0]};
        const std::vector<float> scores = recommender.score(question.shown);
        question.candidate = std::ranges::max_element(scores) - scores.begin();
        const Explanation explanation = explain(recommender, *workspace_, question,
                                                {.wordMethod = Method::IntegratedGradients, .target = Target()});
        const std::vector<double> effects = explanation.effects->values();
        QCOMPARE_LT(std::abs(std::reduce(effects.begin(), effects.end()) - question.advantageIn(scores)), 1e-4);
        QVERIFY(explanation.words->converged);
        QVERIFY(explanation.counterfactual->found);
        QCOMPARE(explanation.fields->history.size(), 1U);
        QVERIFY(explanation.fields->history[0].part == Part::Title);
        QVERIFY(answerOf(explanation).lead.starts_with("Ranked 1st of " + std::to_string(scores.size()) + " by Toy"));
    }

    void itIsAudited() {
        TrainedRecommender recommender = loaded();
        const Audit result = audit(recommender, *workspace_, {.sample = 10});
        QCOMPARE_GT(result.find(Method::Shapley)->overRandom.low, 0);
        QVERIFY(verdictOf(result).starts_with("Toy’s explanations hold"));
    }
};

NEWSGLASS_SUITE(ToyModelTest);
#include "toy_model_test.moc"
