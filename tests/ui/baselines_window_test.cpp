#include "core/explain/audit.h"
#include "core/recommend/baselines.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/audit/verdict_list.h"
#include "ui/screens/explore/ranking_model.h"
#include "user.h"
#include "viz/canvas/text.h"

#include <QTreeView>

namespace newsglass::test {

class BaselinesWindowTest : public QObject {
    Q_OBJECT

    static int baselineSegment() { return static_cast<int>(allModels().size()); }
    static int firstBaselineColumn() { return 1 + baselineSegment(); }

    TinyLog log_;

private slots:
    void aBaselineIsRankedExplainedAndEdited() {
        const auto file = log_.workspace("explored", {"nrms"});
        User user(file);
        user.awaitPicture();
        const auto& ranking = dynamic_cast<QTreeView&>(user.list("Ranking"));
        QVERIFY(ranking.isColumnHidden(firstBaselineColumn()));
        user.chooseSegment("Model to explain", baselineSegment());
        EVENTUALLY(user.view()->sentence().contains("by Category share"));
        QVERIFY(!ranking.isColumnHidden(firstBaselineColumn()));

        user.choose("Model or baseline to explain", "Title TF-IDF");
        user.awaitPicture();
        QVERIFY(user.view()->sentence().contains("by Title TF-IDF") && user.sees("when each word is deleted"));
        const QStringList before = numbersIn(*user.view());
        user.leaveOutAClick();
        user.awaitPicture();
        QVERIFY(numbersIn(*user.view()) != before);

        const auto& exploration = *user.window().findChild<ui::Exploration*>();
        const auto baseline = loadBaseline(Workspace::open(file), "title-tfidf");
        QCOMPARE(exploration.ranker().current("title-tfidf")->scores,
                 baseline->score(exploration.whatIf().applyTo(exploration.scene()->logged, baseline->window())));

        user.openTab("Internals");
        EVENTUALLY(user.view()->sentence().contains("no internals"));
        user.click("Go back to the models");
        user.awaitPicture();
        QVERIFY(ranking.isColumnHidden(firstBaselineColumn() + 1));
    }

    void aBaselineIsAuditedWhenAskedFor() {
        const auto file = log_.workspace("audited", {"nrms"});
        const Workspace workspace = Workspace::open(file);
        const Audit expected = audit(*loadBaseline(workspace, categoryShareKey), workspace, {.sample = 50});
        User user(file);
        user.click("Audit");
        user.click("Audit NRMS");
        user.click("Audit Category share");
        user.click("Run the audit");
        const auto& verdicts = dynamic_cast<ui::VerdictList&>(user.await("Verdicts"));
        EVENTUALLY(verdicts.rows().back().isVerdict);
        QCOMPARE(verdicts.rows().back().text, viz::fromUtf8(verdictOf(expected)));
        QVERIFY(user.sees("The methods under Category share") && !user.sees("Untrained weights"));
    }
};

NEWSGLASS_SUITE(BaselinesWindowTest);

} // namespace newsglass::test

#include "baselines_window_test.moc"
