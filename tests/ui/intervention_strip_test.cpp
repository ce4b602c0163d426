#include "core/models/cast/cast.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/explore/exploration.h"
#include "ui/views/intervention_strip.h"
#include "user.h"
#include "viz/canvas/text.h"
#include "viz/widgets/card.h"

namespace newsglass::test {

class InterventionStripTest : public QObject {
    Q_OBJECT

    std::filesystem::path fresh() const {
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static void openCast(User& user) {
        user.goTo("R&D");
        user.openTab("CAST");
        EVENTUALLY(user.selection().contains("Reader U1:") && user.seesPicture());
    }

    /// As a view's own control does.
    static void ban(User& user, const QString& word) {
        auto& exploration = *user.window().findChild<ui::Exploration*>();
        WhatIf edits = exploration.whatIf();
        edits.toggle({cast::banWord(word.toStdString()), "Ban " + word.toStdString()});
        exploration.setWhatIf(edits, "Ban " + word);
    }

    static bool seesStrip(User& user) { return user.view()->findChild<ui::InterventionStrip*>()->isVisible(); }

    /// Between the lowest card and the tab's edge.
    static int gapBelow(User& user) {
        int bottom = 0;
        for (const auto* card : user.view()->findChildren<viz::Card*>()) {
            bottom = std::max(bottom, card->isVisible() ? card->mapTo(user.view(), QPoint(0, card->height())).y() : 0);
        }
        return user.view()->height() - bottom;
    }

    /// What the strip should say of the candidate's score.
    QString scoreText(const QStringList& banned) const {
        const auto workspace = Workspace::open(trained_);
        auto model = TrainedRecommender::load(workspace, workspace.activeRun("cast")->id);
        Case scored = workspace.caseOf(workspace.impression("dev", "1"));
        const float before = model.score(scored).front();
        for (const QString& word : banned) {
            scored.conditions.interventions.push_back(cast::banWord(word.toStdString()));
        }
        return "Score " + viz::number(before, 3) + " → " + viz::number(model.score(scored).front(), 3);
    }

    TinyLog log_;
    std::filesystem::path trained_;

private slots:
    void initTestCase() { trained_ = log_.workspace("trained", {"cast", "nrms"}); }

    void saysWhatEachDidAndLiftsItAsAStepToUndo() {
        User user(fresh());
        openCast(user);
        QVERIFY(!seesStrip(user));
        EVENTUALLY(gapBelow(user) == 12);
        const QString one = scoreText({"ferry"});
        const QString both = scoreText({"ferry", "strike"});
        ban(user, "ferry");
        EVENTUALLY(user.sees(one));
        ban(user, "strike");
        EVENTUALLY(user.sees(both) && user.find("Lift: Ban ferry"));

        user.click("Lift: Ban strike");
        EVENTUALLY(user.sees(one) && !user.find("Lift: Ban strike"));
        user.press(QKeySequence::Undo);
        EVENTUALLY(user.sees(both) && user.find("Lift: Ban strike"));
        user.click("Lift all");
        EVENTUALLY(!seesStrip(user) && !user.sees("Edited") && gapBelow(user) == 12);
        user.press(QKeySequence::Undo);
        EVENTUALLY(user.sees(both));
    }

    void theKeyboardReachesAndLiftsThem() {
        User user(fresh());
        openCast(user);
        ban(user, "ferry");
        ban(user, "strike");
        EVENTUALLY(user.find("Lift: Ban strike") && user.sees("Score "));
        user.await("Lift all").setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backtab);
        QCOMPARE(QApplication::focusWidget(), user.find("Lift: Ban strike"));
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Space);
        EVENTUALLY(!user.find("Lift: Ban strike") && user.sees("Score "));
        QCOMPARE(QApplication::focusWidget(), user.find("Lift: Ban ferry"));
    }

    void thoseThatFindNoRoomAreInAMenu() {
        User user(fresh());
        openCast(user);
        for (const char* word : {"ferry", "train", "harbour", "strike", "keeper", "final", "league", "match"}) {
            ban(user, word);
        }
        EVENTUALLY(user.find("Lift: Ban match") && user.sees("Score "));
        QVERIFY(!user.find("Lift: Ban ferry"));
        user.pickFromMenu("More interventions", "ferry");
        QVERIFY(!user.window().findChild<ui::Exploration*>()->whatIf().holds(cast::banWord("ferry")));
    }

    void showsOnlyTheOpenModels() {
        User user(fresh());
        openCast(user);
        ban(user, "ferry");
        user.openTab("Why");
        EVENTUALLY(user.seesPicture() && user.sees("Score "));
        user.chooseSegment("Model to explain", 1);
        EVENTUALLY(user.sees("DeepVT is not trained yet.") && !seesStrip(user));
        user.chooseSegment("Model to explain", 0);
        EVENTUALLY(user.sees("Score "));
        user.chooseSegment("Model to explain", 5);
        EVENTUALLY(user.sees("NRMS quick") && !seesStrip(user));
    }
};

NEWSGLASS_SUITE(InterventionStripTest);

} // namespace newsglass::test

#include "intervention_strip_test.moc"
