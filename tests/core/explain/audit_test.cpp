#include "core/explain/audit.h"
#include "core/explain/clicks.h"
#include "core/explain/explain.h"
#include "core/support/small_workspace.h"
#include "datasets/demo/demo.h"
#include "support/suite.h"

using namespace newsglass;
using namespace newsglass::test;

namespace {

QString sentenceFor(const std::vector<double>& effects, bool highForAll = false) {
    Explanation explanation{.model = "CAST",
                            .rank = 2,
                            .candidates = 12,
                            .references = {share({.title = "Rival"})},
                            .effects = ClickEffects(),
                            .audience = Audience{.highForAll = highForAll}};
    for (const double effect : effects) {
        const std::string title = "Click " + std::to_string(explanation.effects->clicks.size());
        explanation.effects->clicks.push_back({share({.category = "Sport", .title = title}), 1, effect});
        explanation.effects->advantage += effect;
    }
    return QString::fromStdString(sentenceOf(explanation));
}

} // namespace

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void theSentenceFollowsTheNumbers() {
        QCOMPARE(sentenceFor({0.1, 2, -0.3}), "Ranked 2nd of 12 by CAST, mostly because of the click on “Click 1”.");
        QCOMPARE(sentenceFor({1, 1, 1.5, 1, 0.2}),
                 "Ranked 2nd of 12 by CAST, mostly because of two Sport clicks, above all “Click 2”.");
        QVERIFY(sentenceFor({10.6, 10.5, -1}).contains("two Sport clicks, such as"));
        QCOMPARE(sentenceFor({0.5, -2, -0.3}), "Ranked 2nd of 12 by CAST, held back mostly by the click on “Click 1”.");
        QVERIFY(sentenceFor(std::vector(8, 1.0)).contains("partly because of three"));
        QVERIFY(sentenceFor(std::vector(20, 1.0)).contains("no click stands out, as 20 clicks each raise it"));
        QVERIFY(sentenceFor({2}, true).contains("nearly every reader"));
    }

    void theReferenceSetDependsOnTheSeedAlone() {
        Question question{.candidate = 3, .seed = 5};
        for (int i = 0; i < 30; ++i) {
            question.shown.candidates.push_back(share({.id = std::to_string(i)}));
        }
        const std::vector<std::size_t> references = question.references();
        QCOMPARE(references.size(), 8U);
        question.shown.history = question.shown.candidates;
        QCOMPARE(question.references(), references);
        question.candidate = references[0];
        QCOMPARE(std::ranges::count(question.references(), references[0]), 0);
        question.rival = 9;
        QCOMPARE(question.references(), std::vector<std::size_t>{9});
    }

    void onTheDemoShapleyBeatsChanceAndFindsThePlantedCauses() {
        SmallWorkspace workspace(makeDemo());
        TrainedRecommender cast = TrainedRecommender::load(
            *workspace, workspace.train({"cast", Preset::Quick, 1, {{"epochs", "1"}, {"signals", "off"}}}));
        const Audit result = audit(cast, *workspace, {.sample = 12});
        const MethodAudit& shapley = *result.find(Method::Shapley);
        QCOMPARE(result.impressions, 12);
        QCOMPARE_GT(shapley.overRandom.low, 0);
        QCOMPARE(result.find(Method::Random)->overRandom.high, 0.0);
        QCOMPARE_LT(shapley.sufficiency.mean, result.find(Method::Random)->sufficiency.mean);
        // Removing nothing is keeping all, and removing all leaves CAST nothing to go by.
        QCOMPARE_LT(std::abs(shapley.deletion.front() - shapley.insertion.back()), 1e-4);
        QCOMPARE(shapley.deletion.back(), 0.0);
        QCOMPARE(result.recovery->cases, 12);
        QCOMPARE_GT(result.recovery->shapley, 2 * result.recovery->chance);
        QVERIFY(verdictOf(result).starts_with("CAST’s explanations hold on 12 impressions"));

        Audit doubtful = result;
        doubtful.methods[0].overRandom.low = -0.1;
        QVERIFY(verdictOf(doubtful).find("not shown to hold") != std::string::npos);
    }
};

NEWSGLASS_SUITE(AuditTest);
#include "audit_test.moc"
