#include "core/values/metrics.h"
#include "exported.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/story/report_maker.h"
#include "ui/screens/story/stage.h"
#include "ui/screens/story/story.h"
#include "ui/widgets/wording.h"
#include "user.h"
#include "viz/canvas/text.h"

#include <QComboBox>
#include <QRegularExpression>
#include <QSpinBox>

namespace newsglass::test {

/// The pages for people who never open the program: the editor's report, and stories of every kind of slide.
class EditorPagesTest : public QObject {
    Q_OBJECT

    std::filesystem::path fresh() const {
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static void showFirstImpression(User& user) {
        user.goTo("R&D");
        EVENTUALLY(user.selection().contains("Candidate N1:"));
        user.awaitPicture();
    }

    QString save(User& user, const QString& name) const {
        user.answerFileDialog(log_.path(name));
        user.click("OK");
        return ui::fromPath(log_.path(name));
    }

    static void frame(User& user, int slide, const QString& framing) {
        user.clickRow("Bookmarks", slide);
        const auto& framings = dynamic_cast<QComboBox&>(user.await("What the slide shows"));
        EVENTUALLY(framings.findText(framing) >= 0);
        user.choose("What the slide shows", framing);
        EVENTUALLY(user.window().findChild<ui::Stage*>()->isSettled());
    }

    static QStringList matches(const QString& text, const QString& pattern) {
        QStringList found;
        for (const auto& match :
             QRegularExpression(pattern, QRegularExpression::DotMatchesEverythingOption).globalMatch(text)) {
            found << match.captured();
        }
        return found;
    }

    /// The terms of the trade that a page has outside its footnote, and does not explain.
    static QStringList unexplainedIn(QString page) {
        const QString terms = matches(page, "<dt>Terms</dt>.*?</dd>").join(' ');
        page.remove(QRegularExpression("<p class=\"foot\">[^<]*"));
        QStringList used = matches(page, "Shapley|[Aa]dvantage|τ|\\bdev\\b|AUC");
        used.removeIf([&](const QString& term) { return terms.contains(term, Qt::CaseInsensitive); });
        return used;
    }

    TinyLog log_;
    std::filesystem::path trained_;

private slots:
    void initTestCase() { trained_ = log_.workspace("trained", {"cast"}); }

    void theReportAnswersAnEditorOnOnePage() {
        const auto file = fresh();
        api::Client client(file, "cpu");
        TrainedRecommender& run = client.trained(*client.workspace().activeRun("cast"));
        const Case scored =
            WhatIf().applyTo(client.workspace().caseOf(client.workspace().impression("dev", "1")), run.window());
        const std::vector<int> ranks = ranksOf(run.score(scored), scored.candidates);

        User user(file);
        showFirstImpression(user);
        const auto write = [&](const QString& button, const QString& name) {
            user.click("Report");
            user.type("Analyst’s note", "Look <b>here</b>");
            user.click(button);
            return save(user, name);
        };
        const QString pdf = write("Write PDF…", "editor.pdf");
        QCOMPARE(bytesOf(pdf).count("/Type /Page\n"), 1);
        const QString text = pdfText(pdf).simplified();
        for (const QString& expected :
             QStringList{"Why is “" + awkwardHeadline + "” ranked " + viz::ordinal(ranks[0]),
                         "Ranked " + viz::ordinal(ranks[0]) + " of 5 by CAST", "Look <b>here</b>", "What put it there",
                         "How sure", "CAST quick, run 1", "Shapley value", ui::todayText()}) {
            QVERIFY2(text.contains(expected), qPrintable(expected));
        }

        const QString html = QString::fromUtf8(bytesOf(write("Write HTML…", "editor.html")));
        QCOMPARE(unexplainedIn(html), QStringList());
        QVERIFY(!html.contains("<b>R&") && !html.contains("<b>here"));
        const QStringList rows = matches(matches(html, "<table>.*?</table>").at(0), "<tr[^>]*><th>.*?</tr>");
        QCOMPARE(rows.size(), 5);
        for (std::size_t place = 0; place < ranks.size(); ++place) {
            QVERIFY(rows[ranks[place] - 1].contains(viz::fromUtf8(scored.candidates[place]->title).toHtmlEscaped()));
        }
    }

    void aStoryTakesEveryKindOfSlideAndKeepsThem() {
        const auto file = fresh();
        {
            User user(file);
            showFirstImpression(user);
            user.bookmark("Plainly");
            user.bookmark("One panel");
            user.click("Overview");
            user.bookmark("Accuracy");
            user.bookmark("One board");
            user.click("Audit");
            dynamic_cast<QSpinBox&>(user.await("Impressions to audit")).setValue(10);
            user.click("Run the audit");
            EVENTUALLY(user.sees("Leading themes"));
            user.bookmark("Trust");
            user.click("Story");
            user.click("Add a text slide");
            EVENTUALLY(user.column("Bookmarks").size() == 6);
            user.type("Note", "Decide <now>");
            frame(user, 0, "The answer in plain words");
            frame(user, 1, "Only “What put it there”");
            QVERIFY(user.find("Effects of the clicks") && !user.sees("Words that moved it"));
            frame(user, 3, "Only “Runs and baselines”");
            frame(user, 4, "The whole page");
        }
        User user(file);
        user.pickFromMenu("Export the story", "HTML");
        const QStringList slides =
            matches(QString::fromUtf8(bytesOf(save(user, "story.html"))), "<section.*?</section>");
        QCOMPARE(slides.size(), 6);
        QVERIFY(slides[0].contains("The top of the list"));
        QVERIFY(slides[1].contains("What put it there") && !slides[1].contains("Words that moved it"));
        QVERIFY(slides[2].contains("Paired difference") && slides[2].contains("AUC is how often"));
        QVERIFY(slides[3].contains("Runs and baselines") && !slides[3].contains("Paired difference"));
        QVERIFY(slides[4].contains("The clicks that the answers name"));
        QVERIFY(slides[5].contains("Decide &lt;now&gt;"));
        for (const int slide : {0, 2, 3, 4}) {
            QCOMPARE(unexplainedIn(slides[slide]), QStringList());
        }

        // A note that no page could hold goes on to the next.
        user.window().findChild<ui::Story*>()->reword(1, "Plainly", QString("word\n").repeated(80) + "ending");
        user.pickFromMenu("Export the story", "PDF");
        const QString pdf = save(user, "story.pdf");
        const QStringList sizes = matches(QString::fromLatin1(bytesOf(pdf)), "/MediaBox \\[.*?\\]");
        QVERIFY(sizes.size() > 7);
        QCOMPARE(sizes.count(sizes.front()), sizes.size());
        QVERIFY(pdfText(pdf).contains("ending") && pdfText(pdf).contains(ui::todayText()));

        user.clickRow("Bookmarks", 2);
        user.click("Open in Overview");
        user.await("Paired difference");

        user.click("Story");
        user.pickFromMenu("Export the story", "Small workspace");
        save(user, "small.newsglass");
        QCOMPARE(ui::loadShelf(Workspace::open(log_.path("small.newsglass"))).bookmarks.size(), 4U);
    }
};

NEWSGLASS_SUITE(EditorPagesTest);

} // namespace newsglass::test

#include "editor_pages_test.moc"
