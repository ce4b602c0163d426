#include "core/store/sql.h"
#include "core/store/story_store.h"
#include "support/suite.h"
#include "tiny_log.h"
#include "ui/screens/story/story.h"
#include "user.h"
#include "viz/widgets/segmented_control.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QProcess>

namespace newsglass::test {

namespace fs = std::filesystem;

/// The window, while other programs work on its workspace or its files.
class NeighboursTest : public QObject {
    Q_OBJECT

    /// A copy that is alone in its folder.
    fs::path fresh(const fs::path& original) {
        const fs::path folder = log_.path(QString::number(++copies_));
        fs::create_directory(folder);
        fs::copy_file(original, folder / "news.newsglass");
        fs::permissions(folder / "news.newsglass", fs::perms::owner_write, fs::perm_options::add);
        return folder / "news.newsglass";
    }

    static int command(const QStringList& arguments) {
        QProcess process;
        process.start(NEWSGLASS_CLI, arguments);
        const bool ended = QTest::qWaitFor([&] { return process.state() == QProcess::NotRunning; }, patience);
        return ended ? process.exitCode() : -1;
    }

    static void bookmarkFirstImpression(User& user, const QString& title) {
        const auto count = [&] { return user.window().findChild<ui::Story*>()->bookmarks().size(); };
        user.goTo("R&D");
        EVENTUALLY(user.selection().contains("Candidate N1:"));
        user.awaitPicture();
        const std::size_t before = count();
        user.bookmark(title);
        EVENTUALLY(count() == before + 1);
    }

    static QStringList titlesIn(const fs::path& file) {
        const Workspace workspace = Workspace::open(file);
        QStringList titles;
        for (const store::StoredBookmark& bookmark : store::bookmarks(workspace, "Main")) {
            titles << QString::fromStdString(bookmark.title);
        }
        return sql::row(workspace.database(), "PRAGMA integrity_check").text(0) == "ok" ? titles : QStringList();
    }

    static bool holds(const fs::path& file, const QByteArray& text) {
        return std::ranges::any_of(std::array{"", "-wal"}, [&](const char* suffix) {
            QFile bytes(QString::fromStdString(file) + suffix);
            return bytes.open(QIODevice::ReadOnly) && bytes.readAll().contains(text);
        });
    }

    TinyLog log_;
    fs::path trained_;
    const fs::path released_ = NEWSGLASS_FIXTURES "/format_2.sqlite";
    int copies_ = 0;

private slots:
    void initTestCase() { trained_ = log_.workspace("trained", {"cast"}); }

    void aFileDialogDoesNotLetAnotherProgramTakeTheLog() {
        const fs::path file = fresh(trained_);
        {
            User user(file);
            bookmarkFirstImpression(user, "Before");
            user.press(QKeySequence::Open);
            EVENTUALLY(user.window().findChild<QFileDialog*>() != nullptr);
            auto* dialog = user.window().findChild<QFileDialog*>();
            const auto* list = dialog->findChild<QAbstractItemView*>("treeView");
            // The column of types is filled by reading each file.
            EVENTUALLY(list->model()->index(0, 2, list->rootIndex()).data().toString().size() > 1);
            QTest::keyClick(dialog, Qt::Key_Escape);

            QCOMPARE(command({"train", file.c_str(), "--model", "nrms", "--epochs", "1"}), 0);
            QVERIFY(fs::exists(file.string() + "-wal"));
            EVENTUALLY(user.window().findChild<ui::OpenWorkspace*>()->activeRun("nrms") != nullptr);
            bookmarkFirstImpression(user, "After");
            user.click("Overview");
            EVENTUALLY(user.sees("AUC"));
            QVERIFY(!user.window().findChild<QMessageBox*>());
        }
        QCOMPARE(titlesIn(file), (QStringList{"Before", "After"}));
        QCOMPARE(Workspace::open(file).runs().size(), 2U);
    }

    void aWindowWhoseFilesVanishSavesWhatItHolds_data() {
        QTest::addColumn<QStringList>("removed");
        QTest::addColumn<QString>("kept");
        QTest::newRow("log") << QStringList{"-wal"} << "news.newsglass";
        QTest::newRow("log and index") << QStringList{"-wal", "-shm"} << "news.newsglass";
        QTest::newRow("all") << QStringList{"", "-wal", "-shm"} << "news (recovered).newsglass";
    }

    void aWindowWhoseFilesVanishSavesWhatItHolds() {
        QFETCH(const QStringList, removed);
        QFETCH(const QString, kept);
        const fs::path file = fresh(trained_);
        {
            User user(file);
            bookmarkFirstImpression(user, "Before");
            for (const QString& suffix : removed) {
                QVERIFY(fs::remove(file.string() + suffix.toStdString()));
            }
            EVENTUALLY(user.sees("while it was open") && user.sees(kept));
            user.click("OK");
            bookmarkFirstImpression(user, "After");
        }
        QCOMPARE(titlesIn(file.parent_path() / kept.toStdString()), (QStringList{"Before", "After"}));
    }

    void aReleasedWorkspaceOpensOnItsBookmarks() {
        User user(fresh(released_));
        user.click("Story");
        QCOMPARE(user.column("Bookmarks").size(), 7);
        for (const ui::Bookmark& bookmark : user.window().findChild<ui::Story*>()->bookmarks()) {
            QCOMPARE(bookmark.view.runs.size(), 6U);
            QCOMPARE(bookmark.view.edits.begin()->second.leftOut.size(), 1U);
        }
        user.clickRow("Bookmarks", 4);
        EVENTUALLY(user.find("Weights") && dynamic_cast<viz::SegmentedControl*>(user.find("Weights"))->current() == 2);
    }

    void erasingNamesWhatGoesFirstAndGivesAReceipt() {
        const fs::path file = fresh(trained_);
        User user(file);
        bookmarkFirstImpression(user, "Their slide");
        user.click("Data");
        user.type("Reader to erase", "U1");
        user.click("Erase…");
        EVENTUALLY(user.sees("1 bookmark: \"Their slide\""));
        QCOMPARE(titlesIn(file).size(), 1);
        user.click("Erase for good");
        EVENTUALLY(user.sees("Receipt ") && user.sees("is left out of every log"));
        QVERIFY(titlesIn(file).isEmpty());
    }

    void anErasureReachesAnOpenWindow() {
        const fs::path file = fresh(released_);
        std::string reader;
        {
            Workspace workspace = Workspace::open(file);
            reader = workspace.impression(store::bookmarks(workspace, "Main").at(0).impression).reader;
            ui::Session session = ui::loadSession(workspace).value();
            session.overview.slice = {{"email", reader + "@example.org"}};
            ui::saveSession(workspace, session);
        }
        {
            User user(file);
            EVENTUALLY(user.selection().contains(reader.c_str()));
            QCOMPARE(command({"erase", file.c_str(), "--reader", reader.c_str()}), 0);
            EVENTUALLY(user.sees("A reader has been erased"));
            user.click("OK");
            QVERIFY(!user.sees(reader.c_str()));
            user.click("Story");
            EVENTUALLY(user.window().findChildren<ui::Story*>().size() == 1);
            QVERIFY(user.window().findChild<ui::Story*>()->bookmarks().empty());
        }
        QVERIFY(!holds(file, (reader + "@example.org").c_str()));
    }

    void noExportReplacesAWorkspace() {
        const fs::path file = fresh(trained_);
        const fs::path link = file.parent_path() / "picture.png";
        const fs::path other = fresh(trained_);
        fs::create_symlink(other, link);
        QProcess program;
        program.start(NEWSGLASS_PROGRAM, {file.c_str(), "--view", "cast", "--impression", "1", "--article", "N1",
                                          "--export", link.c_str()});
        program.waitForFinished(-1);
        QVERIFY(program.exitCode() == 1 && program.readAllStandardError().contains("is a workspace"));
        QCOMPARE(Workspace::open(other).runs().size(), 1U);
    }

    void aDisplayThatCannotBeOpenedIsAMessage() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "wayland");
        environment.insert("WAYLAND_DISPLAY", "absent");
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(NEWSGLASS_PROGRAM, {trained_.c_str()});
        program.waitForFinished(-1);
        const QByteArray said = program.readAllStandardError();
        QVERIFY2(program.exitStatus() == QProcess::NormalExit && program.exitCode() == 1, said);
        QVERIFY2(said.contains("Cannot open the display") && !said.contains("Could not find the Qt platform"), said);
    }
};

NEWSGLASS_SUITE(NeighboursTest);

} // namespace newsglass::test

#include "neighbours_test.moc"
