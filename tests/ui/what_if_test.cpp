#include "core/runtime/trained_recommender.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "user.h"
#include "viz/canvas/text.h"

#include <QContextMenuEvent>
#include <QMenu>
#include <QTextDocumentFragment>

namespace newsglass::test {

/// Edits made at the window, held against what core gives for the same case built by hand.
class WhatIfTest : public QObject {
    Q_OBJECT

    static constexpr int castColumn = 1;
    static constexpr int historyRow = 24;

    /// The first impression, whose history is N7 N8 N10 N9 N13 N16 and whose candidates are N1 to N5.
    Case logged() const { return workspace_->caseOf(workspace_->impression("dev", "1")); }
    ArticleRef article(std::string_view id) const { return workspace_->article(*workspace_->findArticle(id)); }

    std::filesystem::path fresh() const {
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        workspace_->copyTo(file);
        return file;
    }

    static void start(User& user) {
        user.goTo("R&D");
        EVENTUALLY(user.selection().contains("Reader U1:") && user.seesPicture());
        user.list("Ranking").setFocus();
    }

    static int rowOf(User& user, const QString& list, const QString& headline) {
        return static_cast<int>(user.column(list).indexOf(headline));
    }

    static QString said(User& user, const QString& list, int row, int column = 0) {
        const auto role = column == 0 ? Qt::AccessibleDescriptionRole : Qt::AccessibleTextRole;
        return user.list(list).model()->index(row, column).data(role).toString();
    }

    /// Whether every trained model's column has core's rank and score for each candidate, and the picture is drawn.
    bool shows(User& user, const Case& scored) {
        if (user.column("Ranking").size() != std::ssize(scored.candidates)) {
            return false;
        }
        for (auto& [column, recommender] : recommenders_) {
            const auto scores = recommender.score(scored);
            const auto ranks = ranksOf(scores, scored.candidates);
            // Lots go by ids, and the window makes up that of a written article.
            const bool tied = std::ranges::count(scores, scores.front()) == std::ssize(scores);
            for (std::size_t place = 0; place < scores.size(); ++place) {
                const int row = rowOf(user, "Ranking", viz::fromUtf8(scored.candidates[place]->title));
                const auto text = said(user, "Ranking", row, column);
                if (!(tied ? text.endsWith("drawn by lot")
                           : std::ranges::count(scores, scores[place]) > 1 ||
                                 text.startsWith(viz::ordinal(ranks[place]))) ||
                    !text.contains("score " + viz::number(scores[place], 3))) {
                    return false;
                }
            }
        }
        return user.seesPicture();
    }

    static void addClick(User& user, const QString& text) {
        const auto before = user.find("History") ? user.column("History").size() : 0;
        // By its keys, which wait for the window: focus still leaving a closed editor would shut the picker.
        user.press(Qt::CTRL | Qt::Key_K);
        user.type("Find an article", text);
        QTest::keyClick(&user.await("Find an article"), Qt::Key_Return);
        EVENTUALLY(user.column("History").size() == before + 1);
        user.click("Done");
    }

    static void write(User& user, const QString& headline) {
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_N);
        user.type("Headline", headline);
        user.choose("Category", "food");
        user.click("Add to the candidates");
    }

    static ArticleRef written(const QString& headline) {
        return std::make_shared<Article>(Article{.id = "any", .category = "food", .title = headline.toStdString()});
    }

    static void retitle(User& user, const QString& list, int row, const QString& headline) {
        user.clickRow(list, row);
        QTest::keyClick(&user.list(list), Qt::Key_F2);
        user.type("Headline", headline);
        user.click("Apply");
    }

    static ArticleRef retitled(const ArticleRef& original, const QString& headline) {
        auto version = std::make_shared<Article>(*original);
        version->title = headline.toStdString();
        return version;
    }

    static void pickFromRow(User& user, const QString& list, int row, const QString& text) {
        QAbstractItemView& view = user.list(list);
        const QPoint point = view.visualRect(view.model()->index(row, 0)).center();
        QContextMenuEvent event(QContextMenuEvent::Mouse, point, view.viewport()->mapToGlobal(point));
        QApplication::sendEvent(view.viewport(), &event);
        auto& menu = dynamic_cast<QMenu&>(*QApplication::activePopupWidget());
        const auto actions = menu.actions();
        const auto action = std::ranges::find(actions, text, &QAction::text);
        QVERIFY2(action != actions.end(), qPrintable(text));
        QTest::mouseClick(&menu, Qt::LeftButton, {}, menu.actionGeometry(*action).center());
    }

    static QString tooltip(User& user, const QString& name) {
        return QTextDocumentFragment::fromHtml(user.find(name)->toolTip()).toPlainText();
    }

    TinyLog log_;
    std::optional<Workspace> workspace_;
    std::map<int, TrainedRecommender> recommenders_; ///< By column.

private slots:
    void initTestCase() {
        workspace_ = Workspace::open(log_.workspace("trained", {"cast", "deepvt", "digat", "fum", "gazrec"}));
        for (int column = 1; const ModelInfo* model : allModels()) {
            if (const auto run = workspace_->activeRun(model->key)) {
                recommenders_.emplace(column, TrainedRecommender::load(*workspace_, run->id));
            }
            ++column;
        }
    }

    void tickingAClickOffRanksAsCoreDoesAndCanBeUndone() {
        User user(fresh());
        start(user);
        QVERIFY(!user.find("Undo")->isEnabled());
        Case without = logged();
        without.history.pop_back();
        user.clickRow("History", 0, 14);
        EVENTUALLY(shows(user, without));
        QVERIFY(!shows(user, logged()));
        QVERIFY(tooltip(user, "Undo").contains("Leave out " + viz::quoted(user.column("History").front())));

        user.press(QKeySequence::Undo);
        EVENTUALLY(shows(user, logged()));
        QVERIFY(!user.sees("Edited"));
        QVERIFY(tooltip(user, "Redo").contains("Leave out"));
        user.press(QKeySequence::Redo);
        EVENTUALLY(shows(user, without));
    }

    void addsAClickAndRemovesIt() {
        User user(fresh());
        start(user);
        addClick(user, "WEEK 30");
        Case longer = logged();
        longer.history.push_back(article("N30"));
        EVENTUALLY(shows(user, longer));
        QCOMPARE(said(user, "History", 0), "Added");

        user.clickRow("History", 0);
        QVERIFY(user.selection().contains("Click N30"));
        QTest::keyClick(&user.list("History"), Qt::Key_Delete);
        QVERIFY(!user.sees("Edited"));
        QVERIFY(!user.selection().contains("Click"));
    }

    void movesAClickByDraggingAndByKeys() {
        User user(fresh());
        start(user);
        QWidget* rows = user.list("History").viewport();
        QTest::mousePress(rows, Qt::LeftButton, {}, {100, historyRow / 2});
        QTest::mouseMove(rows, {100, 3 * historyRow});
        QTest::mouseRelease(rows, Qt::LeftButton, {}, {100, 3 * historyRow});
        Case moved = logged();
        std::rotate(moved.history.end() - 3, moved.history.end() - 1, moved.history.end());
        QVERIFY(user.column("History").at(2).endsWith("week 16"));
        QCOMPARE(said(user, "History", 2), "Moved");
        EVENTUALLY(shows(user, moved));

        for (int step = 0; step < 3; ++step) {
            QTest::keyClick(&user.list("History"), Qt::Key_Up, Qt::AltModifier);
        }
        QVERIFY(user.column("History").front().endsWith("week 16"));
        QVERIFY(!user.sees("Edited"));
    }

    void anEditHoldsWhereverTheArticleOccurs() {
        User user(fresh());
        start(user);
        const auto original = viz::fromUtf8(article("N2")->title);
        pickFromRow(user, "Ranking", rowOf(user, "Ranking", original), "Add as a click");
        pickFromRow(user, "History", 0, "Edit the article…");
        user.type("Headline", "Soup & <i>bread</i> %2");
        user.type("Abstract", "The keeper and the final.");
        user.type("Body", "A ferry strike in the harbour.");
        user.choose("Category", "sport");
        user.type("Subcategory", "league");
        user.click("Apply");

        Case edited = logged();
        edited.candidates[1] =
            std::make_shared<Article>(Article{"N2", "sport", "league", "Soup & <i>bread</i> %2",
                                              "The keeper and the final.", "A ferry strike in the harbour."});
        edited.history.push_back(edited.candidates[1]);
        EVENTUALLY(shows(user, edited));
        QCOMPARE(user.column("History").front(), "Soup & <i>bread</i> %2");
        QCOMPARE(said(user, "History", 0), "Added Edited");
        QVERIFY(tooltip(user, "Undo").contains("Soup & <i>bread</i> %2"));

        pickFromRow(user, "History", 0, "Restore the original");
        QCOMPARE(user.column("History").front(), original);
        QVERIFY(user.column("Ranking").contains(original));
    }

    void anEditorThatChangesNothingMakesNoStep() {
        User user(fresh());
        start(user);
        QTest::keyClick(&user.list("Ranking"), Qt::Key_F2);
        QCOMPARE(user.await("Headline").property("text").toString(), awkwardHeadline);
        user.click("Apply");
        QTest::keyClick(&user.list("Ranking"), Qt::Key_F2);
        user.type("Headline", " ");
        QVERIFY(!user.find("Apply")->isEnabled());
        user.click("Cancel");
        QVERIFY(!user.find("Undo")->isEnabled());
    }

    void aWrittenArticleJoinsTheCandidatesAndPushesOthersDown() {
        User user(fresh());
        start(user);
        const QString headline = awkwardHeadline + " for supper";
        write(user, headline);
        Case more = logged();
        more.candidates.push_back(written(headline));
        EVENTUALLY(shows(user, more));
        QVERIFY(user.selection().contains(headline));
        const int own = rowOf(user, "Ranking", headline);
        QVERIFY(said(user, "Ranking", own).endsWith("New"));
        for (int row = 0; row < 6; ++row) {
            QCOMPARE(said(user, "Ranking", row, castColumn).contains("down from " + viz::ordinal(row)), row > own);
            QVERIFY(!said(user, "Ranking", row, castColumn).contains("up from"));
        }
        for (const auto* tab : {"DeepVT", "DIGAT", "FUM", "GAZRec"}) {
            user.openTab(tab);
            EVENTUALLY(user.seesPicture());
        }
        user.chooseSegment("What is ranked", 1);
        EVENTUALLY(user.column("Ranking").size() > 6 && user.seesPicture());
        user.chooseSegment("What is ranked", 0);
        EVENTUALLY(shows(user, more));
        QVERIFY(user.selection().contains(headline));

        QTest::keyClick(&user.list("Ranking"), Qt::Key_Delete);
        EVENTUALLY(shows(user, logged()));
        QVERIFY(user.selection().contains("Candidate N1:"));
    }

    void makesUpAReader() {
        User user(fresh());
        start(user);
        user.click("Make up a reader");
        QVERIFY(user.sees("This made-up reader has no clicks yet"));
        QVERIFY(user.selection().startsWith("Reader: Made up"));
        Case madeUp{.candidates = logged().candidates, .conditions = {.time = logged().conditions.time}};
        EVENTUALLY(shows(user, madeUp));
        QVERIFY(!said(user, "Ranking", rowOf(user, "Ranking", awkwardHeadline)).contains("clicked"));

        user.click("Tick interests…");
        QTest::keyClick(&user.await("sport"), Qt::Key_Space);
        QTest::keyClick(QApplication::activePopupWidget(), Qt::Key_Escape);
        QVERIFY(user.sees("Likes sport"));
        madeUp.conditions = {.interests = {{"sport"}}, .readerGate = Gate::Generator, .time = madeUp.conditions.time};
        EVENTUALLY(shows(user, madeUp));
        madeUp.conditions.readerGate = Gate::Automatic;
        addClick(user, "N20");
        madeUp.history = {article("N20")};
        EVENTUALLY(shows(user, madeUp));

        user.click("Logged reader");
        EVENTUALLY(shows(user, logged()));
        QVERIFY(!user.sees("Edited"));
    }

    void undoAndRedoRetraceAMixedSequence() {
        User user(fresh());
        start(user);
        std::vector<Case> stages{logged()};
        const auto next = [&]() -> Case& { return stages.emplace_back(Case(stages.back())); };
        user.clickRow("History", 0, 14);
        next().history.pop_back();
        addClick(user, "N30");
        next().history.push_back(article("N30"));
        retitle(user, "History", 6, "Pears for supper");
        next().history.front() = retitled(article("N7"), "Pears for supper");
        write(user, "Bread and soup");
        next().candidates.push_back(written("Bread and soup"));
        user.click("Make up a reader");
        next().history.clear();
        stages.back().conditions.reader.clear();
        user.click("Drop edits");
        next() = logged();

        for (auto stage = stages.rbegin() + 1; stage != stages.rend(); ++stage) {
            user.click("Undo");
            EVENTUALLY(shows(user, *stage));
        }
        QVERIFY(!user.find("Undo")->isEnabled());
        for (auto stage = stages.begin() + 1; stage != stages.end(); ++stage) {
            user.click("Redo");
            EVENTUALLY(shows(user, *stage));
        }
        user.click("Undo");
        user.click("Logged reader");
        QVERIFY(!user.find("Redo")->isEnabled());
    }

    void editsOutlastBrowsingAndReopeningAndLeaveTheDataAlone() {
        const auto file = fresh();
        const QString headline = awkwardHeadline + " again";
        Case edited = logged();
        edited.history.erase(edited.history.end() - 2);
        edited.history.insert(edited.history.end() - 1, article("N30"));
        edited.history.front() = retitled(article("N7"), "Pears for supper");
        edited.candidates.push_back(written(headline));
        {
            User user(file);
            start(user);
            user.clickRow("History", 1, 14);
            retitle(user, "History", 5, "Pears for supper");
            addClick(user, "N30");
            pickFromRow(user, "History", 0, "Move down, to older");
            write(user, headline);
            EVENTUALLY(shows(user, edited));
            user.goTo("U2");
            EVENTUALLY(user.selection().contains("Reader U2:"));
            QVERIFY(!user.sees("Edited") && !user.find("Undo")->isEnabled());
            user.click("Back");
            EVENTUALLY(shows(user, edited));
        }
        User user(file);
        EVENTUALLY(shows(user, edited));
        QVERIFY(user.sees("Edited"));
        QVERIFY(user.selection().contains(headline));

        const auto reopened = Workspace::open(file);
        QCOMPARE(reopened.catalogue(), workspace_->catalogue());
        for (const ArticleIndex index : reopened.catalogue()) {
            QVERIFY(*reopened.article(index) == *workspace_->article(index));
        }
        QCOMPARE(reopened.impression("dev", "1").history, workspace_->impression("dev", "1").history);
        QCOMPARE(reopened.impression("dev", "1").candidates, workspace_->impression("dev", "1").candidates);
    }
};

NEWSGLASS_SUITE(WhatIfTest);

} // namespace newsglass::test

#include "what_if_test.moc"
