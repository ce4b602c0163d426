#include "click_spot.h"
#include "core/explain/audit.h"
#include "exported.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/audit/verdict_list.h"
#include "user.h"
#include "viz/canvas/text.h"
#include "viz/charts/xy_plot.h"

#include <QAbstractButton>

namespace newsglass::test {

class AuditScreenTest : public QObject {
    Q_OBJECT

    static constexpr int cast = 0;
    static constexpr int nrms = 5;

    std::filesystem::path fresh() const {
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static ui::VerdictList& verdicts(User& user) { return dynamic_cast<ui::VerdictList&>(user.await("Verdicts")); }

    TinyLog log_;
    std::filesystem::path trained_;

private slots:
    void initTestCase() { trained_ = log_.workspace("trained", {"cast", "nrms"}); }

    void leadsToTrainingWhenThereIsNoRun() {
        User user(log_.workspace("untrained"));
        user.click("Audit");
        QVERIFY(user.sees("no model is trained yet"));
        user.click("Train models");
        user.await("Train every model");
    }

    void runsToCoresVerdictAndDropsItWithItsRun() {
        const auto file = fresh();
        const auto workspace = Workspace::open(file);
        auto recommender = TrainedRecommender::load(workspace, workspace.activeRun("nrms")->id);
        const Audit expected = audit(recommender, workspace, {.sample = 50});

        User user(file);
        user.click("Audit");
        user.click("Audit CAST");
        user.click("Run the audit");
        EVENTUALLY(verdicts(user).rows()[nrms].isVerdict);
        QCOMPARE(verdicts(user).rows()[nrms].text, viz::fromUtf8(verdictOf(expected)));
        QCOMPARE(verdicts(user).rows()[cast].text, "Not audited yet.");
        QVERIFY(user.sees("The methods under NRMS quick, run 2"));
        QVERIFY(user.sees("τ = " + viz::number(expected.attentionAgreement->mean, 2)));
        QVERIFY(!user.sees("Planted causes"));
        const auto& curves = dynamic_cast<viz::XyPlot&>(user.await("Deletion curves")).data().series;
        QCOMPARE(curves.back().name, "Random order");
        QVERIFY(std::abs(curves.front().points[3].position.y() - expected.find(Method::Shapley)->deletion[3]) < 1e-4);

        user.exportTo(log_.path("audit.csv"));
        const auto rows = csvRows(QString::fromStdString(log_.path("audit.csv")));
        QVERIFY(rows.at(1).at(2).startsWith("Audit of NRMS quick, run 2"));
        QVERIFY(std::abs(csvValue(rows, "Measures of each method", "Shapley", "Sufficiency") -
                         expected.find(Method::Shapley)->sufficiency.mean) < 1e-4);
        QVERIFY(std::abs(csvValue(rows, "Attention against effect", "Kendall’s τ", "Mean") -
                         expected.attentionAgreement->mean) < 1e-4);

        clickSpot(verdicts(user), cast);
        user.await("Audit CAST alone");
        QVERIFY(!user.find("Export")->isEnabled());
        clickSpot(verdicts(user), nrms);
        trainOneEpoch(file, "nrms", 2);
        EVENTUALLY(user.sees("its audit was dropped"));
        QVERIFY(!verdicts(user).rows()[nrms].isVerdict);
    }

    void cancelsAndRunsAgain() {
        User user(fresh());
        user.click("Audit");
        // The same button, and no event is handled in between: no result can have arrived.
        QWidget& button = user.await("Run the audit");
        auto* run = qobject_cast<QAbstractButton*>(&button);
        run->click();
        QCOMPARE(run->text(), "Cancel the audit");
        QVERIFY(user.sees("Auditing CAST, 1 of 2"));
        run->click();
        QVERIFY(user.sees("No jobs running"));
        QCOMPARE(verdicts(user).rows()[cast].text, "Not audited yet.");

        user.click("Audit CAST alone");
        EVENTUALLY(verdicts(user).rows()[cast].isVerdict && user.sees("No jobs running"));
        QVERIFY(!verdicts(user).rows()[nrms].isVerdict);
    }
};

NEWSGLASS_SUITE(AuditScreenTest);

} // namespace newsglass::test

#include "audit_screen_test.moc"
