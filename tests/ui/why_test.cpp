#include "click_spot.h"
#include "core/explain/answer.h"
#include "core/runtime/run_data.h"
#include "exported.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/explore/model_tabs.h"
#include "ui/views/why/why_view.h"
#include "user.h"
#include "viz/canvas/text.h"
#include "viz/charts/waterfall.h"
#include "viz/text/tinted_text.h"

#include <QComboBox>

namespace newsglass::test {

class WhyTest : public QObject {
    Q_OBJECT

    using Row = viz::Waterfall::Row;
    static constexpr int castColumn = 1;
    static constexpr int gazrec = 4;
    static constexpr int nrms = 5;

    std::filesystem::path fresh() const {
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static bool settled(User& user) {
        const auto* why = qobject_cast<ui::WhyView*>(user.view());
        return why && why->isDrawn() && !user.window().findChild<ui::ModelTabs*>()->isBusy();
    }

    static void showFirstImpression(User& user) {
        user.goTo("R&D");
        EVENTUALLY(user.selection().contains("Reader U1:") && settled(user));
    }

    static viz::Waterfall& waterfall(User& user) {
        return dynamic_cast<viz::Waterfall&>(user.await("Effects of the clicks"));
    }

    static int selectedRank(User& user) {
        return user.list("Ranking").currentIndex().siblingAtColumn(castColumn).data().toInt();
    }

    /// Types into the popup that a button opens, and takes the first match.
    static void pick(User& user, const QString& button, const QString& field, const QString& text) {
        user.click(button);
        user.type(field, text);
        QTest::keyClick(&user.await(field), Qt::Key_Return);
    }

    /// What core itself says of an article for the first impression's reader.
    Explanation expected(const std::string& model, const std::string& article, const std::string& rival = {}) const {
        const auto workspace = Workspace::open(trained_);
        auto recommender = TrainedRecommender::load(workspace, workspace.activeRun(model)->id);
        const auto impression = workspace.impression("dev", "1");
        Question question{.shown = workspace.caseOf(impression), .seed = seedOf(impression)};
        question.candidate = placeOf(question.shown, workspace.article(*workspace.findArticle(article)));
        if (!rival.empty()) {
            question.rival = placeOf(question.shown, workspace.article(*workspace.findArticle(rival)));
        }
        return explain(recommender, workspace, question, {.reader = impression.reader});
    }

    static bool near(double a, double b) { return std::abs(a - b) < 1e-4; }

    static void verifyShows(User& user, const Explanation& explanation) {
        QCOMPARE(user.view()->sentence(), viz::fromUtf8(answerOf(explanation).lead));
        const auto& data = waterfall(user).data();
        QCOMPARE(data.steps.size(), explanation.themes.themes.size());
        double reached = data.start.value;
        for (const Row& signal : data.leading) {
            reached += signal.value;
        }
        for (const ThemeEffect& each : explanation.themes.themes) {
            const auto step = std::ranges::find(data.steps, viz::fromUtf8(each.theme.name({})), &Row::label);
            QVERIFY(step != data.steps.end() && near(step->value, each.effect));
            QCOMPARE(step->parts.size(), each.theme.clicks.size());
            reached += step->value;
        }
        QVERIFY(near(data.end.value, explanation.effects->advantage));
        QVERIFY(near(reached, data.end.value));
    }

    TinyLog log_;
    std::filesystem::path trained_;

private slots:
    void initTestCase() { trained_ = log_.workspace("trained", {"cast", "gazrec", "nrms"}); }

    void opensOnCoresNumbersWhichAddUp() {
        User user(fresh());
        showFirstImpression(user);
        const Explanation cast = expected("cast", "N1");
        verifyShows(user, cast);
        QVERIFY(user.sees("τ = " + viz::number(*cast.agreement, 2)));
        QVERIFY(user.sees(viz::signedNumber(*cast.personal(), std::abs(cast.themes.advantage) < 0.2 ? 3 : 2) +
                          " is personal"));
        QCOMPARE(waterfall(user).data().asides.back().sample.size(), cast.audience->advantages.size());

        user.chooseSegment("Model to explain", nrms);
        EVENTUALLY(user.sees("candidates, by NRMS") && settled(user));
        verifyShows(user, expected("nrms", "N1"));
        QVERIFY(user.sees("NRMS quick, run 3"));
    }

    void eachTrainedModelsColumnAddsUp() {
        User user(fresh());
        showFirstImpression(user);
        const auto data = waterfall(user).data();
        QCOMPARE(data.columns.size(), 2);
        double reached = *data.start.beside[1];
        for (const auto* steps : {&data.leading, &data.steps}) {
            for (const Row& step : *steps) {
                reached += *step.beside[1];
            }
        }
        QVERIFY(near(reached, *data.end.beside[1]));
        QVERIFY(near(reached, expected("gazrec", "N1").effects->advantage));

        QTest::keyClick(&user.await("Models side by side"), Qt::Key_Space);
        QVERIFY(waterfall(user).data().columns.empty());
    }

    void aGeneratorsNewcomerStandsApart() {
        User user(fresh());
        showFirstImpression(user);
        user.chooseSegment("Model to explain", gazrec);
        EVENTUALLY(user.sees("candidates, by GAZRec") && settled(user));
        const Explanation explanation = expected("gazrec", "N1");
        verifyShows(user, explanation);
        const Row newcomer = waterfall(user).data().asides.front();
        QVERIFY(newcomer.kind == Row::Kind::Generated && near(newcomer.value, *explanation.newcomerAdvantage));
    }

    void applyingACounterfactualGivesThePromisedRank() {
        User user(fresh());
        showFirstImpression(user);
        for (const auto* article : {"N1", "N2", "N3", "N4", "N5"}) {
            const Explanation explanation = expected("cast", article);
            const CounterfactualSearch& search = explanation.counterfactual.value();
            if (const auto& found = search.byThemes ? search.byThemes : search.found) {
                user.clickRow("Ranking", explanation.rank - 1);
                EVENTUALLY(settled(user));
                QVERIFY(user.sees(viz::ordinal(explanation.rank) + " → " + viz::ordinal(found->rankAfter)));
                user.click("Apply this what-if");
                EVENTUALLY(user.sees("Edited") && settled(user));
                QCOMPARE(selectedRank(user), found->rankAfter);
                QVERIFY(user.view()->sentence().startsWith("Ranked " + viz::ordinal(found->rankAfter)));
                QCOMPARE(user.window().findChild<ui::Exploration*>()->whatIf().leftOut.size(), found->remove.size());
                return;
            }
        }
        QFAIL("No candidate has a counterfactual.");
    }

    void aThemeIsLeftOutAsAWhole() {
        User user(fresh());
        showFirstImpression(user);
        const ThemeEffect first = expected("cast", "N1").themes.themes.front();
        user.pickFromMenu("Leave out a theme or change a signal",
                          "Without " + viz::quoted(viz::fromUtf8(first.theme.name({}))));
        EVENTUALLY(user.sees("Edited") && settled(user));
        QCOMPARE(selectedRank(user), first.without->rank);
    }

    void oneClickTrainsTwoSeedsAndTheRunStays() {
        const auto file = fresh();
        User user(file);
        showFirstImpression(user);
        user.click("Train two more seeds");
        EVENTUALLY(otherSeedsOf(Workspace::open(file).run(1), Workspace::open(file).runs()).size() == 2);
        user.clickRow("Ranking", 0);
        EVENTUALLY(user.sees("seeds of the model") && settled(user));
        QVERIFY(user.sees("CAST quick, run 1") && !user.find("Train two more seeds"));
    }

    void anotherTargetIsSearchedFor() {
        User user(fresh());
        showFirstImpression(user);
        user.clickRow("Ranking", 4);
        EVENTUALLY(settled(user));
        auto& clicks = dynamic_cast<viz::Canvas&>(user.await("Clicks to leave out"));
        QCOMPARE(dynamic_cast<QComboBox&>(user.await("Target")).currentText(), "Into the top 3");
        user.choose("Target", "Off its rank");
        EVENTUALLY(clicks.emptyText() == "It is last already.");
        user.choose("Target", "Out of the top 3");
        EVENTUALLY(clicks.emptyText() == "It is outside the top 3 already.");
        QVERIFY(!user.find("Apply this what-if")->isEnabled());
    }

    void pinningARivalChangesTheQuestion() {
        User user(fresh());
        showFirstImpression(user);
        const Explanation alone = expected("cast", "N1");
        const Explanation against = expected("cast", "N1", "N3");
        QVERIFY(!near(alone.effects->advantage, against.effects->advantage));
        pick(user, "Pin a rival", "Why this and not…", "week 3");
        EVENTUALLY(user.selection().contains("Rival N3") && settled(user));
        verifyShows(user, against);
        QCOMPARE(dynamic_cast<QComboBox&>(user.await("Target")).currentText(),
                 against.rank < against.rivalRank ? "Below the rival" : "Above the rival");

        // The two change places, and the awkward headline is now the one that the sentence quotes.
        user.clickRow("Ranking", *against.rivalRank - 1);
        EVENTUALLY(user.selection().contains("Rival N1") && settled(user));
        QVERIFY(user.view()->sentence().contains(awkwardHeadline));
        QCOMPARE(user.await("Pin a rival").accessibleDescription(), awkwardHeadline);
        QVERIFY(near(waterfall(user).data().end.value, -against.effects->advantage));

        user.click("Back");
        user.click("Unpin the rival");
        EVENTUALLY(!user.selection().contains("Rival") && settled(user));
        verifyShows(user, alone);
    }

    void asksWhyNotOfAnArticleThatWasNotShown() {
        User user(fresh());
        showFirstImpression(user);
        pick(user, "Why not…", "Search the catalogue", "week 22");
        EVENTUALLY(user.sees("It was not shown in this impression.") && settled(user));
        QCOMPARE(user.column("Ranking").size(), 6);
        verifyShows(user, expected("cast", "N22"));
    }

    void aReaderWithNoHistoryGetsNoMadeUpReason() {
        User user(fresh());
        user.goTo("U2");
        EVENTUALLY(user.selection().contains("Newcomer") && settled(user));
        QVERIFY(user.sees("no history"));
        QVERIFY(waterfall(user).data().steps.empty());
        QVERIFY(!user.find("Apply this what-if")->isEnabled());
    }

    void clicksAndWordsJoinTheSelection() {
        User user(fresh());
        showFirstImpression(user);
        const int firstClick = 2 + static_cast<int>(waterfall(user).data().leading.size());
        clickSpot(waterfall(user), firstClick - 1);
        clickSpot(waterfall(user), firstClick);
        QVERIFY(user.selection().contains("Click " + waterfall(user).rows()[firstClick].key));
        auto& words = dynamic_cast<viz::TintedText&>(user.await("Effects of the words"));
        QCOMPARE(words.data().rows.front().parts[0].text, awkwardHeadline);
        clickSpot(words, 2);
        QVERIFY(user.selection().contains("Word: R"));

        user.chooseSegment("Words or fields", 1);
        QVERIFY(
            dynamic_cast<viz::Canvas&>(user.await("Effects of the fields")).describe(0).startsWith("Clicks’ title"));
    }

    void aHoveredWordLightsUpWhereverItOccurs() {
        User user(fresh());
        showFirstImpression(user);
        ui::Selection& selection = user.window().findChild<ui::Exploration*>()->selection();
        auto& words = dynamic_cast<viz::TintedText&>(user.await("Effects of the words"));
        const auto lit = [&] {
            QStringList spellings;
            for (const int spot : words.litWords()) {
                spellings.append(words.describe(spot).section('\n', 0, 0));
            }
            return spellings;
        };
        QTest::mouseMove(&words, words.spotBox(2).center().toPoint());
        EVENTUALLY(selection.hoveredWord() == "r");
        QCOMPARE(selection.hovered(), "N1");
        QCOMPARE(lit(), QStringList{"R"});

        selection.hover({}, "THE"); // As another view would.
        QVERIFY(lit().contains("The") && lit().contains("the"));
        selection.hover({});
        QVERIFY(lit().isEmpty());
    }

    void exportsCoresNumbersUnderTheirWords() {
        User user(fresh());
        showFirstImpression(user);
        const Explanation explanation = expected("cast", "N1");
        user.exportTo(log_.path("why.csv"));
        const auto rows = csvRows(QString::fromStdString(log_.path("why.csv")));
        for (const ThemeEffect& each : explanation.themes.themes) {
            const QString name = viz::fromUtf8(each.theme.name({}));
            QVERIFY(near(csvValue(rows, "Effects of the clicks", name, "CAST"), each.effect));
            QVERIFY(near(csvValue(rows, "Effects of the clicks", name, "Rank without it"), each.without->rank));
            const ClickEffect click = each.sharedBy(*explanation.effects).front();
            QVERIFY(near(csvValue(rows, "Effects of the clicks", viz::fromUtf8(click.article->title), "Effect"),
                         click.effect));
        }
        QVERIFY(near(csvValue(rows, "Effects of the words", awkwardHeadline, "R"),
                     explanation.words->candidate.effects[Field::Title][1]));
        QVERIFY(rows.contains(QStringList{"About", "Run", "CAST quick, run 1 (epochs=1)", ""}));
        QVERIFY(rows.contains(QStringList{"About", "Summary", user.view()->sentence(), ""}));

        user.exportTo(log_.path("why.png"));
        QCOMPARE(QImage(QString::fromStdString(log_.path("why.png"))).width(), 2 * user.view()->width());
    }

    void anExportIsOfWhatWasOnShowWhenItsMenuOpened() {
        User user(fresh());
        showFirstImpression(user);
        const auto chooseUntrained = [&] { user.window().findChild<ui::Exploration*>()->chooseModel("fum"); };
        QMetaObject::invokeMethod(this, chooseUntrained, Qt::QueuedConnection);
        user.exportTo(log_.path("former.csv"));
        QVERIFY(user.sees("FUM is not trained yet."));
        QVERIFY(bytesOf(QString::fromStdString(log_.path("former.csv"))).contains("CAST quick, run 1"));
    }

    void anUntrainedModelIsNoDeadEnd() {
        User user(fresh());
        showFirstImpression(user);
        user.chooseSegment("Model to explain", 1);
        EVENTUALLY(user.sees("DeepVT is not trained yet.") && user.find("Train DeepVT"));
        user.chooseSegment("Model to explain", 0);
        EVENTUALLY(settled(user));
    }

    void takesUpItsWorkAfterAnotherTabAndAfterReopening() {
        QString sentence;
        {
            User user(fresh());
            showFirstImpression(user);
            pick(user, "Pin a rival", "Why this and not…", "week 3");
            user.openTab("CAST");
            user.openTab("Why");
            EVENTUALLY(user.selection().contains("Rival N3") && settled(user));
            sentence = user.view()->sentence();
        }
        User user({});
        EVENTUALLY(settled(user));
        QCOMPARE(user.view()->sentence(), sentence);
    }
};

NEWSGLASS_SUITE(WhyTest);

} // namespace newsglass::test

#include "why_test.moc"
