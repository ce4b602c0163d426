#include "core/api/explain.h"
#include "core/data/erase.h"
#include "core/data/story_excerpt.h"
#include "core/store/sql.h"
#include "core/store/story_runs.h"
#include "core/values/metrics.h"
#include "exported.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/story/guided_story.h"
#include "ui/widgets/wording.h"
#include "user.h"
#include "viz/canvas/text.h"

#include <QProcess>

namespace newsglass::test {

/// Stories away from the Story screen: the guided one, the command line, and what the workspace keeps.
class GuidedStoryTest : public QObject {
    Q_OBJECT

    /// The exit code and the message.
    static QString report(const std::filesystem::path& workspace, const QStringList& arguments) {
        QProcess program;
        program.start(NEWSGLASS_PROGRAM, QStringList{ui::fromPath(workspace), "--report"} + arguments);
        program.waitForFinished(-1);
        return QString::number(program.exitCode()) + ' ' + QString::fromUtf8(program.readAllStandardError());
    }

    static store::StoredBookmark bookmarkOf(const Workspace& workspace, const char* impression) {
        return ui::toStored({.title = "Mine",
                             .view = {.model = "cast",
                                      .place = {.impression = workspace.impression("dev", impression).key},
                                      .runs = {1}}});
    }

    TinyLog log_;

private slots:
    void theToursNotesAreTrueOfItsRuns() {
        const auto file = log_.workspace("demo", {"cast", "deepvt", "digat", "fum", "gazrec"});
        const QString html = ui::fromPath(log_.path("story.html"));
        QVERIFY(report(file, {html}).startsWith("1 newsglass: The session \"Main\" has no bookmarks"));
        api::Client client(file, "cpu");
        Workspace& workspace = client.workspace();
        workspace.database().exec("UPDATE dataset SET summary = json_set(summary, '$.synthetic', json('true'))");
        QCOMPARE(report(file, {html, "--session", "The five models"}), "0 ");
        const QString page = QString::fromUtf8(bytesOf(html));

        User user(file);
        user.click("Story");
        user.pickFromMenu("Session", "five");
        QCOMPARE(user.column("Bookmarks").size(), 8);
        const ui::Shelf shelf = ui::loadShelf(workspace, ui::sessionOf(ui::Guided::Models));
        QSet<QString> views;
        for (const ui::Bookmark& bookmark : shelf.bookmarks) {
            const QString& note = bookmark.note;
            const ui::Session& view = bookmark.view;
            TrainedRecommender& recommender = client.trained(*workspace.activeRun(view.model));
            const auto whatIf = view.edits.empty() ? WhatIf() : view.edits.begin()->second;
            const Case scored =
                whatIf.applyTo(workspace.caseOf(workspace.impression(*view.place.impression)), recommender.window());
            const auto candidate = std::ranges::find(scored.candidates, view.place.candidate, &Article::id);
            const QString rank = viz::ordinal(
                ranksOf(recommender.score(scored), scored.candidates)[candidate - scored.candidates.begin()]);
            QVERIFY2(note.contains(rank + (whatIf.leftOut.empty() ? " of" : ".")), qPrintable(note));
            QVERIFY2(page.contains(note.toHtmlEscaped()), qPrintable(note));
            views.insert(ui::viewName(bookmark));
        }
        QCOMPARE(views.size(), 6);
        QCOMPARE(page.count("<dt>Audit</dt>"), 8);
        QCOMPARE(ui::storeGuidedStory(ui::Guided::Models, client, {}), shelf.session);
        QCOMPARE(store::bookmarks(workspace, shelf.session).size(), 8U);

        QVERIFY(report(file, {"story.png"}).startsWith("2 newsglass: --report takes"));
        QVERIFY(report(file, {html, "--session", "Lost"}).startsWith("1 newsglass: There is no session \"Lost\""));
    }

    void theDemosReportIsForABoardAndAuditsNothing() {
        const auto file = log_.workspace("board", {"cast"});
        api::Client client(file, "cpu");
        Workspace& workspace = client.workspace();
        workspace.database().exec("UPDATE dataset SET summary = json_set(summary, '$.synthetic', json('true'))");
        const QString pdf = ui::fromPath(log_.path("board.pdf"));
        QCOMPARE(report(file, {pdf}), "0 ");
        const QString text = pdfText(pdf).simplified();
        qsizetype reached = text.indexOf("What is there to decide?");
        for (const char* title :
             {"What does the audience get?", "in a bubble?", "Why does one reader", "What would this rule cost?"}) {
            reached = text.indexOf(title, reached);
            QVERIFY2(reached > 0, title);
        }
        QVERIFY(!store::verdict(workspace, *workspace.activeRun("cast")));

        const std::string session = ui::storeGuidedStory(ui::Guided::Board, client, {});
        const std::vector slides = ui::loadShelf(workspace, session).bookmarks;
        QVERIFY(slides.front().kind == ui::Bookmark::Kind::Overview && slides.back().kind == ui::Bookmark::Kind::Text);
        for (const ui::Bookmark& slide : slides) {
            QVERIFY2(text.contains(slide.note.simplified()), qPrintable(slide.note));
            QVERIFY2(text.contains(slide.panel), qPrintable(slide.panel));
        }
        QCOMPARE(ui::storeGuidedStory(ui::Guided::Board, client, {}), session);
    }

    void theCommandLineWritesAPageOnOneCaseThatQuotesTheAudit() {
        const auto file = log_.workspace("one", {"cast"});
        api::Client client(file, "cpu");
        api::AuditRequest request;
        request.model = "cast";
        request.sample = 3;
        api::audit(client, request, {});
        const QString html = ui::fromPath(log_.path("one.html"));
        QCOMPARE(report(file, {html, "--impression", "1", "--article", "N2", "--note", "Mind <this>"}), "0 ");
        const QByteArray page = bytesOf(html);
        QVERIFY(page.contains("Mind &lt;this&gt;") && page.contains("The top of the list") && !page.contains("<svg"));
        QVERIFY(page.contains("No verdict on CAST can rest on 3 impressions"));
        QCOMPARE(report(file, {html, "--impression", "1", "--technical"}), "0 ");
        QVERIFY(bytesOf(html).contains("<svg"));
    }

    void slidesAboutNoImpressionOutliveAnyReader() {
        const auto file = log_.workspace("unattached", {"cast"});
        Workspace workspace = Workspace::open(file);
        store::addBookmark(workspace, "Main", ui::toStored({.title = "Words", .kind = ui::Bookmark::Kind::Text}));
        const std::string reader =
            workspace.impression(sql::row(workspace.database(), "SELECT min(key) FROM impressions").integer(0)).reader;
        QVERIFY(eraseReader(file, reader).data.bookmarks.empty());
        const std::vector slides = ui::loadShelf(workspace).bookmarks;
        QCOMPARE(slides.size(), 1U);
        QVERIFY(slides[0].title == "Words" && slides[0].kind == ui::Bookmark::Kind::Text);
    }

    void aSessionOfFormatOneOpens() {
        const auto file = log_.path("old.newsglass");
        std::filesystem::copy_file(NEWSGLASS_FIXTURES "/format_1.sqlite", file);
        const ImpressionKey key = 15;
        SQLite::Database(file.string(), SQLite::OPEN_READWRITE)
            .exec("INSERT INTO sessions VALUES ('damaged', '{'), ('window', json_object("
                  "'screen', 'train', 'showsWhy', json('false'), 'model', 'fum', 'rowSizes', json_array(3, 4),"
                  "'place', json_object('impression', 15, 'candidate', 'A0667'),"
                  "'edits', json_array(json_object('impression', 15, 'leftOut', json_array('A0432')),"
                  "json_object('impression', 1, 'madeUp', json('true')), 7)))");
        const ui::Session session = ui::loadSession(Workspace::open(file)).value();
        QVERIFY(session.screen == ui::Screen::Train && session.tab == ui::ExploreTab::Model && session.model == "fum");
        QVERIFY(session.place == ui::Place({.impression = key, .candidate = "A0667"}));
        QVERIFY(session.edits.at(key).leftOut.contains("A0432") && session.edits.at(1).madeUp);
        QCOMPARE(session.rowSizes, QList({3, 4}));
    }

    void anErasedReaderLeavesNoBookmarkAndNoEdit() {
        const auto file = log_.workspace("erased", {"cast"});
        Workspace workspace = Workspace::open(file);
        const auto theirs = store::addBookmark(workspace, "Main", bookmarkOf(workspace, "1"));
        const auto other = store::addBookmark(workspace, "Main", bookmarkOf(workspace, "2"));
        const ui::Session session{.place = {.impression = theirs.impression},
                                  .edits = {{theirs.impression, {.leftOut = {"telltale"}}}}};
        ui::saveSession(workspace, session);
        eraseReader(file, "U1");
        QVERIFY(!bytesOf(ui::fromPath(file)).contains("telltale"));
        ui::saveSession(workspace, session);
        QVERIFY(ui::loadSession(workspace) == ui::Session());
        QCOMPARE(store::bookmarks(workspace, "Main").size(), 1U);
        QCOMPARE(store::bookmarks(workspace, "Main").front().id, other.id);
    }

    void aKeptCopyGoesWithItsLastBookmarkAndAnExcerptHoldsNothingElse() {
        Workspace workspace = Workspace::open(log_.workspace("kept", {"cast", "fum"}));
        workspace.database().exec("UPDATE runs SET state = 'stopped';"
                                  "UPDATE impressions SET reader = 'real-reader-' || reader");
        const auto one = store::addBookmark(workspace, "Main", bookmarkOf(workspace, "1"));
        const auto two = store::addBookmark(workspace, "Main", bookmarkOf(workspace, "2"));
        QCOMPARE(workspace.runs().size(), 3U);

        const auto file = log_.path("excerpt.newsglass");
        const store::Excerpt excerpt{"Main", "{}", {one}, {}, {}, [](const std::string& /*id*/) { return "Nobody"; }};
        store::writeExcerpt(workspace, excerpt, file);
        const QByteArray bytes = bytesOf(ui::fromPath(file));
        QVERIFY(bytes.contains("Nobody") && !bytes.contains("real-reader"));
        QVERIFY(!bytes.contains(QByteArray::fromStdString(store::pseudonyms(workspace).secret)));
        QCOMPARE(Workspace::open(file).runs().size(), 1U);
        QVERIFY(Workspace::open(file).summary()->articles <= 11);
        QVERIFY_THROWS_EXCEPTION(Error, store::writeExcerpt(workspace, excerpt, file));

        store::removeBookmark(workspace, one.id);
        QCOMPARE(store::bookmarksUsing(workspace, two.runs.front()).size(), 1U);
        store::removeBookmark(workspace, two.id);
        QCOMPARE(workspace.runs().size(), 2U);
    }
};

NEWSGLASS_SUITE(GuidedStoryTest);

} // namespace newsglass::test

#include "guided_story_test.moc"
