#include "core/data/import.h"
#include "core/recommend/feed.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/widgets/wording.h"
#include "user.h"

namespace newsglass::test {

/// TinyLog's dev impression 14 is shown at 01:14 to a reader whose history has N11. They click N26, as they had two
/// days before.
class CatalogueWindowTest : public QObject {
    Q_OBJECT

    TinyLog log_;
    std::filesystem::path trained_ = log_.path("trained.newsglass");

    std::filesystem::path fresh() const {
        auto file = log_.path(QTest::currentTestFunction() + QString(".newsglass"));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static void show(User& user) {
        user.goTo("14");
        EVENTUALLY(user.selection().contains("week 26") && user.seesPicture());
    }

private slots:
    void initTestCase() {
        importLog(trained_, log_.folder(), {.zone = "Europe/Copenhagen"}, {});
        trainOneEpoch(trained_, "cast");
    }

    void timesAreInTheLogsZone() {
        User user(fresh());
        show(user);
        QVERIFY2(user.selection().contains("Fri 15 Nov, 01:14 CET"), qPrintable(user.selection()));
        user.click("Data");
        EVENTUALLY(user.sees("Days (Europe/Copenhagen time)"));
    }

    void ranksWhatTheCommandLineRanks() {
        const Workspace workspace = Workspace::open(trained_);
        const StoredImpression impression = workspace.impression(devSplit, "14");
        const Case feed =
            workspace.caseOf(feedOf(workspace, impression, pastOf(workspace, impression, Moment::Before)));
        QCOMPARE_GT(feed.history.size(), impression.history.size());
        QStringList expected;
        for (const int place : orderOf(TrainedRecommender::load(workspace, 1).score(feed), feed.candidates)) {
            expected << ui::headline(*feed.candidates[place]);
        }
        QVERIFY(expected.filter("week 26").isEmpty() && expected.filter("week 11").isEmpty());

        User user(fresh());
        show(user);
        user.clickRow("Ranking", user.column("Ranking").first().endsWith("week 26") ? 1 : 0);
        user.chooseSegment("What is ranked", 1);
        EVENTUALLY(user.sees("live articles, by CAST") && user.column("Ranking") == expected);
        QCOMPARE(user.list("Ranking").indexAt({1, 1}).row(), 0);
        QCOMPARE(user.column("History").size(), std::ssize(feed.history));

        // An excerpt brings along the earlier clicks that the ranking rests on.
        user.bookmark("The catalogue");
        user.click("Story");
        user.pickFromMenu("Export the story", "Small workspace");
        user.answerFileDialog(log_.path("small.newsglass"));
        user.await("Open it");
        const Workspace small = Workspace::open(log_.path("small.newsglass"));
        const StoredImpression kept = small.impression(devSplit, "14");
        const Case again = small.caseOf(feedOf(small, kept, pastOf(small, kept, Moment::Before)));
        QVERIFY(std::ranges::equal(again.history, feed.history, {}, &Article::id, &Article::id));
        QVERIFY(std::ranges::equal(again.candidates, feed.candidates, {}, &Article::id, &Article::id));
    }

    void whyNotSaysThatTheReaderHadReadIt() {
        User user(fresh());
        show(user);
        user.click("Why not…");
        user.type("Search the catalogue", "week 11");
        QTest::keyClick(&user.await("Search the catalogue"), Qt::Key_Return);
        EVENTUALLY(user.sees("It was not shown in this impression; this reader had already read it."));
    }

    void aWhatIfSlideGivesTheUneditedRankAsTheModels() {
        User user(fresh());
        show(user);
        user.click("Make up a reader");
        user.press(Qt::CTRL | Qt::Key_K);
        user.type("Find an article", "week 27");
        QTest::keyClick(&user.await("Find an article"), Qt::Key_Return);
        EVENTUALLY(user.column("History").size() == 1);
        user.click("Done");
        user.awaitPicture();
        user.bookmark("Another reader");
        user.click("Story");
        user.click("Present");
        EVENTUALLY(user.sees("; without the edits, "));
        QVERIFY(!user.sees("as logged"));
    }
};

NEWSGLASS_SUITE(CatalogueWindowTest);

} // namespace newsglass::test

#include "catalogue_window_test.moc"
