#include "core/store/sql.h"
#include "core/train/training.h"
#include "exported.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/export/view_contents.h"
#include "ui/screens/story/presenter.h"
#include "ui/screens/story/report_maker.h"
#include "ui/screens/story/slide.h"
#include "ui/widgets/style.h"
#include "ui/widgets/wording.h"
#include "user.h"
#include "viz/widgets/segmented_control.h"

#include <QClipboard>
#include <QLabel>
#include <QMenu>
#include <QPushButton>
#include <QTextBrowser>

namespace newsglass::test {
namespace {

const QString awkwardNote = "=1+1 <script>alert(1)</script>";

} // namespace

class StoryTest : public QObject {
    Q_OBJECT

    std::filesystem::path fresh() {
        const auto file = log_.path(QString("copy%1.newsglass").arg(++copies_));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static void showFirstImpression(User& user) {
        user.goTo("R&D");
        EVENTUALLY(user.selection().contains("Candidate N1:"));
        user.awaitPicture();
    }

    QString exportStory(User& user, const QString& item, const QString& name) const {
        user.pickFromMenu("Export the story", item);
        user.answerFileDialog(log_.path(name));
        user.click("OK");
        return ui::fromPath(log_.path(name));
    }

    TinyLog log_;
    std::filesystem::path trained_;
    int copies_ = 0;

private slots:
    void initTestCase() { trained_ = log_.workspace("trained", {"cast", "fum"}); }

    void aBookmarkKeepsItsNumbersThroughARestartAndLaterTraining() {
        const auto file = log_.workspace("unfinished");
        auto workspace = Workspace::open(file);
        const TrainRequest request{.model = "cast", .overrides = {{"epochs", "6"}}};
        const RunId run = [&] {
            auto training = Training::start(workspace, request, {});
            training.advance({}, {});
            return training.run();
        }();
        QStringList numbers;
        {
            User user(file);
            showFirstImpression(user);
            const QStringList unedited = numbersIn(*user.view());
            user.leaveOutAClick();
            numbers = numbersIn(*user.view());
            QVERIFY(numbers.size() > 10 && numbers != unedited);
            user.bookmark("Less one click");
            user.click("Drop edits");
        }
        const auto check = [&] {
            User user(file);
            user.click("Story");
            QCOMPARE(user.column("Bookmarks"), QStringList{"Less one click"});
            user.awaitPicture();
            QVERIFY(user.sees("CAST quick, run 1 at epoch 1"));
            QCOMPARE(numbersIn(*user.view()), numbers);
            user.click("Open in Explore");
            EVENTUALLY(user.sees("Edited"));
            user.awaitPicture();
            QCOMPARE(numbersIn(*user.view()), numbers);
            user.click("Use active runs");
            user.awaitPicture();
            QVERIFY(numbersIn(*user.view()) != numbers);
        };
        // Whichever epoch validates best, the run's weights must move for this to test anything.
        workspace.database().exec("UPDATE runs SET validation_auc = 0 WHERE id > 0");
        for (auto training = Training::resume(workspace, run, {}); training.advance({}, {});) {
        }
        QVERIFY(workspace.run(run).bestEpoch > 1);
        QCOMPARE(workspace.activeRun("cast")->id, run);
        check();
        trainOneEpoch(file, "cast", 2);
        check();
    }

    void aBookmarkKeepsTheViewsOwnSwitches() {
        User user(fresh());
        showFirstImpression(user);
        user.openTab("FUM");
        user.awaitPicture();
        user.chooseSegment("Weights", 1);
        user.bookmark("Keys");
        user.chooseSegment("Weights", 0);
        user.click("Story");
        EVENTUALLY(user.find("Weights") && dynamic_cast<viz::SegmentedControl*>(user.find("Weights"))->current() == 1);
    }

    void savesWhileWorkGoesOn() {
        const auto file = fresh();
        User user(file);
        showFirstImpression(user);
        const auto workspace = Workspace::open(file);
        int row = 0;
        const auto keepsClicking = [&] {
            user.clickRow("History", ++row % 3);
            const auto saved = ui::loadSession(workspace);
            return saved && !saved->place.click.empty();
        };
        EVENTUALLY(keepsClicking());
    }

    void sessionsKeepTheirOwnEditsAndOrder() {
        const auto file = fresh();
        {
            User user(file);
            showFirstImpression(user);
            user.bookmark("One");
            user.leaveOutAClick();
            user.bookmark("Two");
            user.click("Story");
            user.click("Move up");
            user.pickFromMenu("Session", "Rename");
            user.type("Name", "R&D");
            user.click("OK");
            EVENTUALLY(user.sees("R&&D"));
            user.pickFromMenu("Session", "New");
            user.type("Name", "Other");
            user.click("OK");
            EVENTUALLY(user.sees("no bookmarks yet"));
            user.click("Go to Explore");
            showFirstImpression(user);
            QVERIFY(!user.sees("Edited"));
        }
        User user(file);
        user.click("Story");
        QVERIFY(user.sees("Other"));
        user.pickFromMenu("Session", "Delete");
        user.click("Delete the session");
        QCOMPARE(user.column("Bookmarks"), QStringList({"Two", "One"}));
        user.click("Remove the bookmark");
        user.click("Remove");
        QCOMPARE(user.column("Bookmarks"), QStringList{"One"});
        user.click("Explore");
        EVENTUALLY(user.sees("Edited"));
    }

    void deletingARunThatIsBookmarkedAsksFirst() {
        const auto file = fresh();
        trainOneEpoch(file, "cast", 2);
        User user(file);
        showFirstImpression(user);
        user.bookmark("Mine");
        user.click("Train");
        user.click("Delete…");
        EVENTUALLY(user.sees("Delete CAST quick, run 3") && user.sees("It is used by 1 bookmark (“"));
        user.click("Cancel");
        QCOMPARE(Workspace::open(file).runs().size(), 3U);
        user.click("Delete…");
        user.click("Delete the run");
        EVENTUALLY(user.column("Runs").size() == 2);
        user.click("Story");
        EVENTUALLY(user.sees("This is CAST quick, run 1 (epochs=1), not the run that was bookmarked"));
    }

    void presentsLiveSlidesAndPausesTraining() {
        User user(fresh());
        showFirstImpression(user);
        user.bookmark("First", awkwardNote);
        user.bookmark("Second");
        user.click("Train");
        user.type("epochs", "100");
        user.type("patience", "100");
        user.click("Train CAST");
        user.click("Story");
        user.click("Present");
        const QPointer presenter = user.window().findChild<ui::Presenter*>();
        presenter->showNormal();
        QApplication::processEvents();
        presenter->resize(1280, 720);
        QVERIFY(user.sees("; paused"));
        const auto stage = [&]() -> ui::Stage& { return *presenter->slide().findChild<ui::Stage*>(); };
        const auto says = [&](const QString& text) {
            return std::ranges::any_of(presenter->slide().findChildren<QLabel*>(),
                                       [&](const QLabel* label) { return label->text().contains(text); });
        };
        QVERIFY(says("Recommendations in ") && says(ui::todayText()));
        QTest::keyClick(presenter, Qt::Key_Right);
        EVENTUALLY(stage().isSettled() && says("&lt;script&gt;"));
        const auto isOnShow = [](const QPushButton* each) { return each->isVisible() && !each->size().isEmpty(); };
        EVENTUALLY(std::ranges::none_of(stage().findChildren<QPushButton*>(), isOnShow));
        QVERIFY(presenter->transform().m11() > 1);
        QVERIFY(presenter->rect().contains(presenter->transform().mapRect(presenter->slide().rect())));

        QTest::keyClick(presenter, Qt::Key_L);
        const auto lists = presenter->slide().findChildren<QAbstractItemView*>();
        QAbstractItemView* history = *std::ranges::find(lists, "History", &QWidget::accessibleName);
        history->setCurrentIndex(history->model()->index(0, 0));
        QTest::keyClick(history, Qt::Key_Space);
        QVERIFY(!stage().exploration()->whatIf().empty());
        QTest::keyClick(presenter, Qt::Key_R);
        EVENTUALLY(stage().isSettled() && stage().exploration()->whatIf().empty());
        QTest::keyClick(presenter, Qt::Key_Right);
        EVENTUALLY(says("Second"));
        QTest::keyClick(presenter, Qt::Key_Escape);
        EVENTUALLY(!presenter && !user.sees("; paused") && user.sees(", epoch "));
    }

    void theMouseAloneGetsATechnicalReportOfTheOpenCase() {
        User user(fresh());
        showFirstImpression(user);
        user.click("Report");
        QTest::mouseClick(&user.await("The technical page: this tab as it stands"), Qt::LeftButton, {}, {8, 8});
        user.click("Write PDF…");
        user.answerFileDialog(log_.path("one.pdf"));
        user.click("OK");
        const QString file = ui::fromPath(log_.path("one.pdf"));
        QCOMPARE(bytesOf(file).count("/Type /Page\n"), 1);
        const QString text = pdfText(file).simplified();
        for (const QString& expected : QStringList{awkwardHeadline, "reader U1", "36 articles", "CAST quick, run 1",
                                                   "Shapley values", "have not been audited"}) {
            QVERIFY2(text.contains(expected), qPrintable(expected));
        }
    }

    void textStaysTextAndReadersStayUnnamedInEveryExport() {
        User user(fresh());
        showFirstImpression(user);
        user.leaveOutAClick();
        user.bookmark("</title><script>x", awkwardNote);
        user.click("Story");
        user.awaitPicture();
        // The other readers' dots are not in a small workspace.
        const auto ofClicks = [&] { return numbersIn(*user.view()).filter("Effects of the clicks|The "); };
        const QStringList effects = ofClicks();
        QVERIFY(effects.size() >= 8);
        QTest::keyClick(&user.await("Pseudonyms"), Qt::Key_Space);
        const QString name = ui::readerName("U1");
        QVERIFY(!name.contains("U1") && name != ui::readerName("U2") && name != ui::pseudonym("U1", {}));

        const QString html = QString::fromUtf8(bytesOf(exportStory(user, "HTML", "story.html")));
        QVERIFY(html.contains(awkwardNote.toHtmlEscaped()) && html.contains(awkwardHeadline.toHtmlEscaped()));
        QVERIFY(!html.contains("<script") && !html.contains("<b>") && !html.contains("src="));
        const QString pdf = exportStory(user, "PDF", "story.pdf");
        QCOMPARE(bytesOf(pdf).count("/Type /Page\n"), 2);
        QVERIFY(pdfText(pdf).contains(awkwardNote));
        const QString csv = exportStory(user, "CSV", "story.csv");
        QVERIFY(csvRows(csv).contains({"About", "Slide 1: Note", '\'' + awkwardNote, ""}));
        user.press(Qt::CTRL | Qt::Key_1);
        user.awaitPicture();
        QVERIFY(user.selection().contains("Reader " + name));
        user.press(Qt::CTRL | Qt::ALT | Qt::Key_C);
        for (const QString& text : {html, pdfText(pdf), QString(bytesOf(csv)), QApplication::clipboard()->text()}) {
            QVERIFY(text.contains(name) && !text.contains("U1"));
        }
        user.press(Qt::CTRL | Qt::SHIFT | Qt::Key_C);
        QCOMPARE(QApplication::clipboard()->image().width(), 2 * user.view()->width());

        user.click("Story");
        user.pickFromMenu("Export the story", "Small workspace");
        user.answerFileDialog(log_.path("small.newsglass"));
        user.click("Open it");
        EVENTUALLY(user.sees("Workspace: small"));
        user.awaitPicture();
        QCOMPARE(ofClicks(), effects);
        const auto small = Workspace::open(log_.path("small.newsglass"));
        QCOMPARE(small.summary()->readers, 1);
        QCOMPARE(small.impression("dev", "1").reader, name.toStdString());
        user.click("Explore");
        user.openTab("FUM");
        user.awaitPicture();
    }

    void offersRecentFilesHelpAndThemes() {
        const auto first = fresh();
        {
            const User earlier(first);
            EVENTUALLY(earlier.sees("Workspace: "));
        }
        User user(fresh());
        user.pick({"Open recent", ui::fromPath(first.stem())});
        EVENTUALLY(user.sees("Workspace: " + ui::fromPath(first.stem())));

        user.pick({"Help", "Manual"});
        const auto& help = dynamic_cast<QTextBrowser&>(user.await("Help text"));
        QVERIFY(help.toPlainText().startsWith("Getting started"));
        user.type("Search the help", "Merrowshire");
        QVERIFY(help.toPlainText().startsWith("Data formats"));
        help.window()->close();

        user.pick({"View", "Dark"});
        QCOMPARE(viz::theme().mode, viz::ThemeMode::Dark);
        user.pick({"View", "system"});
        QCOMPARE(viz::theme().mode, viz::ThemeMode::Light);
        // As if the desktop had been dark until now.
        viz::setTheme(viz::ThemeMode::Dark);
        QEvent change(QEvent::ThemeChange);
        QApplication::sendEvent(&user.window(), &change);
        EVENTUALLY(viz::theme().mode == viz::ThemeMode::Light);
        ui::applyStyle(viz::ThemeMode::Light);
    }
};

NEWSGLASS_SUITE(StoryTest);

} // namespace newsglass::test

#include "story_test.moc"
