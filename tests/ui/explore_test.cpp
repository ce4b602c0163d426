#include "core/runtime/trained_recommender.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "user.h"
#include "viz/canvas/text.h"

#include <QTextDocumentFragment>

namespace newsglass::test {

class ExploreTest : public QObject {
    Q_OBJECT

    static constexpr int castColumn = 1;
    static constexpr int nrmsColumn = 6;

    /// Each test has its own copy, as the window saves its place there.
    std::filesystem::path fresh() const {
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static void showFirstImpression(User& user) {
        user.goTo("R&D");
        EVENTUALLY(user.selection().contains("Reader U1:") && user.seesPicture());
    }

    /// What core itself gives CAST's run for the first impression, as the tooltips put it.
    QStringList expectedScores(const std::vector<std::string>& without) const {
        const auto workspace = Workspace::open(trained_);
        auto cast = TrainedRecommender::load(workspace, workspace.activeRun("cast")->id);
        Case scored = workspace.caseOf(workspace.impression("dev", "1"));
        scored.history = historyWithout(scored.history, cast.window(), without);
        auto scores = cast.score(scored);
        std::ranges::sort(scores, std::greater());
        QStringList texts;
        for (const float score : scores) {
            texts.append(viz::number(score, 3));
        }
        return texts;
    }

    static QStringList shownScores(User& user) {
        const auto& model = *user.list("Ranking").model();
        QStringList texts;
        for (int row = 0; row < model.rowCount(); ++row) {
            const auto text = model.index(row, castColumn).data(Qt::AccessibleTextRole).toString();
            texts.append(text.section("score ", 1).section(';', 0, 0));
        }
        return texts;
    }

    TinyLog log_;
    std::filesystem::path trained_;

private slots:
    void initTestCase() { trained_ = log_.workspace("trained", {"cast", "fum", "nrms"}); }

    void listsTheHistoryNewestFirstAndTheRankingBestFirst() {
        User user(fresh());
        showFirstImpression(user);
        QVERIFY(user.sees("6 clicks in click order"));
        QVERIFY(user.column("History").front().endsWith("week 16"));
        QVERIFY(user.column("History").back().endsWith("week 7"));
        QCOMPARE(user.column("Ranking", castColumn), QStringList({"1", "2", "3", "4", "5"}));
        QCOMPARE(shownScores(user), expectedScores({}));
        EVENTUALLY(user.column("Ranking", nrmsColumn).contains("5"));
        QVERIFY(!user.sees("Used in training"));
    }

    void aHeadlineStaysText() {
        User user(fresh());
        user.type("Search", "100%1");
        EVENTUALLY(user.column("Matching impressions").contains(awkwardHeadline));
        user.clickRow("Matching impressions", 0);
        EVENTUALLY(user.selection().contains("Candidate N1: " + awkwardHeadline) && user.seesPicture());
        const auto plain = [](const QString& tooltip) {
            return QTextDocumentFragment::fromHtml(tooltip).toPlainText();
        };
        const auto row = user.list("Ranking").currentIndex().siblingAtColumn(0);
        QCOMPARE(row.data().toString(), awkwardHeadline);
        QVERIFY(plain(row.data(Qt::ToolTipRole).toString()).startsWith(awkwardHeadline));
        QVERIFY(plain(user.await("Selection").toolTip()).contains(awkwardHeadline));

        user.pickFromMenu("Export", "PNG");
        user.answerFileDialog(log_.path("picture.png"));
        EVENTUALLY(std::filesystem::exists(log_.path("picture.png")));
        QVERIFY(QImage(QString::fromStdString(log_.path("picture.png"))).text("Description").contains(awkwardHeadline));
    }

    void untickingAClickLeavesItOut() {
        User user(fresh());
        showFirstImpression(user);
        const auto without = expectedScores({"N16"});
        QVERIFY(without != expectedScores({}));
        user.clickRow("History", 0, 14);
        QVERIFY(user.sees("Edited"));
        QVERIFY(!user.selection().contains("Click"));
        EVENTUALLY(shownScores(user) == without && user.seesPicture());

        user.clickRow("History", 1);
        QVERIFY(user.selection().contains("Click N13"));
        QTest::keyClick(&user.list("History"), Qt::Key_Space);
        user.click("Put 2 clicks back");
        QVERIFY(!user.sees("Edited"));
        QCOMPARE(shownScores(user), expectedScores({}));
    }

    void backAndForwardRetraceTheSelection() {
        User user(fresh());
        showFirstImpression(user);
        user.clickRow("History", 0, 14);
        user.goTo("U2");
        EVENTUALLY(user.sees("This reader had not clicked anything yet"));
        QVERIFY(!user.sees("Edited"));
        user.click("Back");
        EVENTUALLY(user.selection().contains(awkwardHeadline) && user.seesPicture());
        user.click("Forward");
        EVENTUALLY(user.selection().contains("Newcomer") && user.seesPicture());
    }

    void saysWhatAMissingArticleIs() {
        User user(fresh());
        user.click("Cold reader");
        EVENTUALLY(user.sees("1 match"));
        user.clickRow("Matching impressions", 0);
        EVENTUALLY(user.selection().contains("Newcomer") && user.seesPicture());
        user.clickRow("Ranking", user.column("Ranking").indexOf("Unknown article N999"));
        EVENTUALLY(user.sees("has no text for it"));
        QVERIFY(!user.find("Export")->isEnabled());
    }

    void findsWhereTheModelWasWrong() {
        User user(fresh());
        user.click("Model was wrong");
        EVENTUALLY(!user.sees("Searching"));
        const auto workspace = Workspace::open(trained_);
        const auto wrong = workspace.search({.wrongUnder = workspace.activeRun("cast")->id});
        QVERIFY(user.sees(viz::counted(std::ssize(wrong), "match", "matches")));
    }

    void aSearchWithNoMatchOffersAWayOut() {
        User user(fresh());
        user.type("Search", "zeppelin");
        user.click("Clear the search");
        EVENTUALLY(user.sees("94 matches"));
        user.clickRow("Matching impressions", 93);
        EVENTUALLY(user.sees("Used in training"));
    }

    void ranksTheWholeCatalogue() {
        User user(fresh());
        showFirstImpression(user);
        const auto shown = user.column("Ranking");
        user.chooseSegment("What is ranked", 1);
        EVENTUALLY(user.sees("live articles, by CAST") && user.seesPicture());
        const auto live = user.column("Ranking");
        const auto other = std::ranges::find_if(live, [&](const QString& title) { return !shown.contains(title); });
        QVERIFY(other != live.end());
        user.clickRow("Ranking", other - live.begin());
        EVENTUALLY(user.selection().contains(*other) && user.seesPicture());

        user.chooseSegment("What is ranked", 0);
        EVENTUALLY(user.column("Ranking") == shown && user.selection().contains(awkwardHeadline));
        user.click("Back");
        EVENTUALLY(user.sees("live articles") && user.selection().contains(*other));
    }

    void anUntrainedModelOffersToTrain() {
        User user(fresh());
        user.openTab("DeepVT");
        EVENTUALLY(user.sees("DeepVT is not trained yet."));
        user.click("Train DeepVT");
        EVENTUALLY(user.seesPicture());
    }

    void noticesARunTrainedElsewhereAndCanGoBackToTheFormer() {
        const auto file = fresh();
        User user(file);
        showFirstImpression(user);
        QCOMPARE(trainOneEpoch(file, "cast", 2), 4);
        EVENTUALLY(user.sees("CAST quick, run 4") && user.seesPicture());
        QVERIFY(shownScores(user) != expectedScores({}));
        user.pickFromMenu("Run", "run 1");
        EVENTUALLY(!user.sees("run 4") && user.seesPicture());
        QCOMPARE(shownScores(user), expectedScores({}));
    }

    void reopensWhereItWasLeft() {
        QString selection;
        int height = 0;
        {
            User user(fresh());
            showFirstImpression(user);
            user.openTab("FUM");
            EVENTUALLY(user.seesPicture());
            user.clickRow("Ranking", 3);
            user.clickRow("History", 2);
            user.clickRow("History", 0, 14);
            QTest::keyClick(&user.await("Height of the history"), Qt::Key_Up);
            height = user.await("Height of the history").y();
            selection = user.selection();
            user.click("Train");
        }
        User user({});
        user.await("Runs");
        user.click("Explore");
        EVENTUALLY(user.seesPicture());
        QCOMPARE(user.selection(), selection);
        QVERIFY(user.sees("candidates, by FUM"));
        QVERIFY(user.sees("Edited"));
        QCOMPARE(user.await("Height of the history").y(), height);
    }

    void saysHowToReadThePicture() {
        User user(fresh());
        user.click("How to read this");
        QVERIFY(user.sees(user.view()->howToRead()));
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QVERIFY(!user.sees(user.view()->howToRead()));
    }

    void everyControlHasANameAndIsReachedByTab() {
        User user(fresh());
        EVENTUALLY(user.seesPicture());
        for (const auto key : {Qt::Key_1, Qt::Key_2, Qt::Key_3, Qt::Key_4, Qt::Key_5, Qt::Key_6}) {
            user.press(Qt::CTRL | key);
            QSet<QWidget*> reached;
            for (int step = 0; step < 100; ++step) {
                QTest::keyClick(QApplication::focusWidget(), Qt::Key_Tab);
                reached.insert(QApplication::focusWidget());
            }
            for (QWidget* widget : user.window().findChildren<QWidget*>()) {
                if (widget->isVisible() && (widget->focusPolicy() & Qt::TabFocus) != 0 && !widget->focusProxy()) {
                    const bool named = !widget->accessibleName().isEmpty() ||
                                       (widget->inherits("QAbstractButton") && widget->property("text") != "");
                    QVERIFY2(named, widget->metaObject()->className());
                    // The rail is one stop, within which the arrow keys move.
                    const bool inRail = widget->parentWidget()->accessibleName() == "Screens";
                    QVERIFY2(reached.contains(widget) || inRail || !widget->isEnabled(),
                             qPrintable(widget->accessibleName()));
                }
            }
        }
    }
};

NEWSGLASS_SUITE(ExploreTest);

} // namespace newsglass::test

#include "explore_test.moc"
