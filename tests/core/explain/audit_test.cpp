#include "core/explain/audit.h"
#include "core/explain/question.h"
#include "core/support/small_workspace.h"
#include "datasets/demo/demo.h"
#include "support/suite.h"

#include <set>

using namespace newsglass;
using namespace newsglass::test;

class AuditTest : public QObject {
    Q_OBJECT

private slots:
    void theReferencesAreAllOthersOrSpreadOverTheRanking() {
        Question question{.candidate = 3};
        for (int i = 0; i < 121; ++i) {
            question.shown.candidates.push_back(share({.id = std::to_string(i)}));
            question.ranks.push_back(i == 3 ? 1 : i < 3 ? i + 2 : i + 1);
            if (i == 40) {
                QCOMPARE(question.references().size(), 40U);
            }
        }
        std::set<int> thirds;
        for (const std::size_t place : question.references()) {
            thirds.insert((question.ranks[place] - 2) / 3);
        }
        QCOMPARE(thirds.size(), 40U);
        QCOMPARE(std::ranges::count(question.references(), 3U), 0);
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
        QCOMPARE_GT(result.recovery->theme, 0.5);
        QVERIFY(verdictOn(result, result.themes->overRandom) == Verdict::Holds && !result.themes->sameTheme);
        QVERIFY(verdictOn(result, result.words.at(0).overRandom) == Verdict::Holds);
        QCOMPARE(result.words.at(0).contrary, 0.0);
        QVERIFY(verdictOf(result).starts_with("CAST’s explanations hold on 12 impressions"));

        Audit doubtful = result;
        doubtful.methods[0].overRandom.low = -0.1;
        QVERIFY(verdictOf(doubtful).find("not shown to hold") != std::string::npos);
    }
};

NEWSGLASS_SUITE(AuditTest);
#include "audit_test.moc"
