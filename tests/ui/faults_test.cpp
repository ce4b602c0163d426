#include "core/store/sql.h"
#include "core/store/story_store.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/story/presenter.h"
#include "ui/screens/story/story.h"
#include "user.h"

#include <QAbstractButton>
#include <QMessageBox>
#include <QTimer>

namespace newsglass::test {

/// Closing in the middle of work, and a workspace that cannot be written.
class FaultsTest : public QObject {
    Q_OBJECT

    std::filesystem::path fresh() {
        const auto file = log_.path(QString("copy%1.newsglass").arg(++copies_));
        Workspace::open(trained_).copyTo(file);
        return file;
    }

    static ui::OpenWorkspace& openWorkspace(User& user) { return *user.window().findChild<ui::OpenWorkspace*>(); }

    /// Keeps the worker's next job from ending before the window closes.
    static void holdUp(User& user, ui::Worker& worker) {
        const auto endless = [](ui::JobContext& job) -> ui::Delivery {
            for (;; std::this_thread::sleep_for(std::chrono::milliseconds(1))) {
                job.progress.check();
            }
        };
        worker.add(&openWorkspace(user), {.work = endless});
    }

    static void editAndBookmark(User& user) {
        user.goTo("R&D");
        EVENTUALLY(user.selection().contains("Candidate N1:"));
        user.awaitPicture();
        user.bookmark("Kept");
        user.leaveOutAClick();
    }

    static void verifyKept(const std::filesystem::path& file) {
        const Workspace workspace = Workspace::open(file);
        QCOMPARE(workspace.database().execAndGet("PRAGMA integrity_check").getString(), "ok");
        QCOMPARE(store::bookmarks(workspace, "Main").at(0).title, "Kept");
        QCOMPARE(ui::loadSession(workspace).value().edits.size(), 1U);
    }

    static qsizetype dialogs(User& user) { return user.window().findChildren<QMessageBox*>().size(); }

    TinyLog log_;
    std::filesystem::path trained_;
    int copies_ = 0;

private slots:
    void initTestCase() { trained_ = log_.workspace("trained", {"cast"}); }

    void closingDuringTrainingKeepsItsEpochsEvenWhilePaused() {
        const auto file = fresh();
        {
            User user(file);
            editAndBookmark(user);
            auto& queue = *user.window().findChild<ui::TrainQueue*>();
            queue.start({.model = "nrms", .overrides = {{"epochs", "1000"}, {"patience", "1000"}}});
            EVENTUALLY(openWorkspace(user).activeRun("nrms") != nullptr);
            user.press(Qt::Key_F5);
            user.press(Qt::Key_F5);
            EVENTUALLY(user.window().findChildren<ui::Presenter*>().size() == 1 && user.sees("paused"));
        }
        verifyKept(file);
        const Run run = Workspace::open(file).activeRun("nrms").value();
        QVERIFY(run.state == RunState::Stopped && run.epochs > 0);
    }

    void closingDuringAnAuditKeepsWhatWasSaved() {
        const auto file = fresh();
        {
            User user(file);
            editAndBookmark(user);
            user.click("Audit");
            user.click("Run the audit");
            QVERIFY(user.sees("Auditing CAST"));
        }
        verifyKept(file);
    }

    void closingDuringAReportLeavesNoFile_data() {
        QTest::addColumn<QString>("stage");
        QTest::newRow("drawing") << "Drawing page";
        QTest::newRow("writing") << "";
    }

    void closingDuringAReportLeavesNoFile() {
        QFETCH(const QString, stage);
        const auto file = fresh();
        {
            User user(file);
            editAndBookmark(user);
            holdUp(user, stage.isEmpty() ? openWorkspace(user).files() : openWorkspace(user).interaction());
            user.click("Report");
            user.click("Write PDF…");
            user.answerFileDialog(log_.path("report.pdf"));
            EVENTUALLY(user.sees("Drawing page"));
            // The page has been captured once its own view is gone.
            EVENTUALLY(!stage.isEmpty() || std::ranges::none_of(QApplication::topLevelWidgets(), [](QWidget* each) {
                return each->inherits("newsglass::ui::Stage");
            }));
        }
        verifyKept(file);
        QVERIFY(!std::filesystem::exists(log_.path("report.pdf")));
    }

    void closingDuringAnImportLeavesTheWorkspaceEmptyAndUsable() {
        const auto file = log_.path("import.newsglass");
        {
            User user(file);
            user.click("Build the demo");
            EVENTUALLY(user.sees("Building the demo: "));
        }
        QVERIFY(!Workspace::open(file).summary());
        User user(file);
        user.click("Data");
        user.type("Click log", QString::fromStdString(log_.folder()));
        user.click("Import");
        EVENTUALLY(user.sees("94 impressions"));
    }

    void refusedChangesAreNamedOnceAndSavedLater_data() {
        QTest::addColumn<QString>("fault");
        QTest::addColumn<QString>("repair");
        QTest::newRow("read-only") << "PRAGMA query_only = ON" << "PRAGMA query_only = OFF";
        QTest::newRow("full") << "PRAGMA max_page_count = 1" << "PRAGMA max_page_count = 1000000";
        QTest::newRow("locked") << "" << "";
    }

    void refusedChangesAreNamedOnceAndSavedLater() {
        QFETCH(const QString, fault);
        QFETCH(const QString, repair);
        const auto file = fresh();
        const Workspace other = Workspace::open(file);
        User user(file);
        // On the window's own connection; a lock is another one's.
        const auto apply = [&](const QString& statement, const char* otherwise) {
            if (statement.isEmpty()) {
                other.database().exec(otherwise);
                return;
            }
            const auto work = [statement](ui::JobContext& job) {
                job.client.workspace().database().exec(statement.toStdString());
                return ui::Delivery();
            };
            openWorkspace(user).records().add(this, {.work = work});
        };
        editAndBookmark(user);
        user.click("Story");
        apply(fault, "BEGIN IMMEDIATE");
        const QString note(400'000, 'n');
        auto& story = *user.window().findChild<ui::Story*>();
        user.type("Title", "Typed meanwhile");
        story.reword(story.bookmarks().at(0).id, "Kept", note);
        EVENTUALLY(user.sees("Changes are not saved."));
        QCOMPARE(dialogs(user), 0);
        user.pick({"Quit"});
        EVENTUALLY(user.sees("Close without them"));
        user.window().findChild<QMessageBox*>()->reject();
        story.reword(story.bookmarks().at(0).id, "Kept", "Later");
        story.reword(story.bookmarks().at(0).id, "Kept", note);

        apply(repair, "ROLLBACK");
        EVENTUALLY(!user.sees("Changes are not saved.") &&
                   store::bookmarks(other, "Main").at(0).note.size() == 400'000U);
        verifyKept(file);
    }

    void aWorkspaceMayOpenWhileAMenuIsUp() {
        User user(fresh());
        for (const char* keys : {"F10", "Ctrl+E"}) {
            user.awaitPicture();
            const auto next = fresh();
            QTimer opener;
            connect(&opener, &QTimer::timeout, this, [&] {
                if (QApplication::activePopupWidget()) {
                    opener.stop();
                    user.window().openOrCreate(next);
                }
            });
            opener.start(10);
            user.press(QKeySequence(keys));
            EVENTUALLY(user.window().windowTitle().startsWith(next.stem().c_str()));
        }
    }

    void oneFaultIsOneDialog() {
        User user(fresh());
        user.awaitPicture();
        for (int time = 0; time < 3; ++time) {
            openWorkspace(user).setActiveRun(99);
        }
        EVENTUALLY(openWorkspace(user).records().isIdle());
        QCOMPARE(dialogs(user), 1);
    }
};

NEWSGLASS_SUITE(FaultsTest);

} // namespace newsglass::test

#include "faults_test.moc"
