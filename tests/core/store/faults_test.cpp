#include "core/data/amend.h"
#include "core/data/erase.h"
#include "core/data/import.h"
#include "core/data/story_excerpt.h"
#include "core/support/small_workspace.h"
#include "support/full_workspace.h"
#include "support/suite.h"
#include "support/whole_log.h"

#include <QScopeGuard>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

using namespace newsglass;
using namespace newsglass::test;
namespace fs = std::filesystem;

namespace {

/// Permissions do not hold for root, which therefore runs `work` as nobody.
void asOrdinaryUser(const std::function<void()>& work) {
    const bool root = geteuid() == 0;
    if (root && seteuid(65534) != 0) {
        QSKIP("Root cannot become another user here.");
    }
    const auto back = qScopeGuard([&] { std::ignore = root ? seteuid(0) : 0; });
    work();
}

/// What `work` throws when no file may grow past `bytes`.
QString messageWithin(rlim_t bytes, const std::function<void()>& work) {
    rlimit before{};
    getrlimit(RLIMIT_FSIZE, &before);
    const rlimit tight{bytes, before.rlim_max};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &tight);
    const auto back = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &before); });
    return messageOf(work);
}

} // namespace

class FaultsTest : public QObject {
    Q_OBJECT

    QTemporaryDir top_;
    fs::path whole_ = fs::canonical(top_.path().toStdString()) / "whole.newsglass";
    fs::path folder_ = whole_.parent_path() / "odd ?#%41";
    fs::path file_ = folder_ / "a.newsglass";
    fs::path other_ = folder_ / "b.newsglass";

    static void says(const QString& message, const fs::path& file, const char* cause) {
        QVERIFY2(message.contains(QString::fromStdString(file.string())) && message.contains(cause) &&
                     !message.contains("partial"),
                 qPrintable(QString(cause) + " is not in: " + message));
    }

    std::ptrdiff_t files() const { return std::distance(fs::directory_iterator(folder_), {}); }

    void isWhole() const {
        const Workspace workspace = Workspace::open(file_);
        QCOMPARE(workspace.database().execAndGet("PRAGMA integrity_check").getString(), "ok");
        QCOMPARE(workspace.runs().size(), 7U);
        QCOMPARE(rankWith(workspace, unfinishedRun), rankWith(Workspace::open(whole_), unfinishedRun));
    }

    /// On other splits than the stored runs, so that it has a corpus to write.
    static void train(Workspace& workspace) {
        TrainRequest request = SmallWorkspace::request("nrms");
        request.data.trainOn = {std::string(devSplit)};
        Training::start(workspace, request, {});
    }

    static void excerpt(const Workspace& workspace, const fs::path& target) {
        store::writeExcerpt(workspace, {"Main", "{}", store::bookmarks(workspace, "Main"), {}, {}, std::identity()},
                            target);
    }

private slots:
    void initTestCase() {
        fs::permissions(whole_.parent_path(), fs::perms::all);
        makeFullWorkspace(whole_);
    }

    void init() {
        fs::create_directory(folder_);
        fs::copy_file(whole_, file_);
    }

    void cleanup() {
        fs::permissions(folder_, fs::perms::owner_all);
        fs::remove_all(folder_);
    }

    void aFullDiskLosesNothing() {
        Workspace workspace = Workspace::open(file_);
        workspace.database().exec("VACUUM; PRAGMA max_page_count = 1");
        says(messageOf([&] { train(workspace); }), file_, "the disk is full.");
        workspace.database().exec("PRAGMA max_page_count = 100000; PRAGMA wal_checkpoint(TRUNCATE)");

        Training training = Training::resume(workspace, unfinishedRun, {});
        says(messageWithin(20'000, [&] { training.advance(); }), file_, "the disk is full");
        says(messageWithin(20'000, [&] { workspace.copyTo(other_); }), other_, "the disk is full");
        isWhole();
        Training::resume(workspace, unfinishedRun, {}).advance();
        QVERIFY(workspace.run(unfinishedRun).state == RunState::Finished);
    }

    void aFullDiskLeavesNoPartOfANewFile() {
        const Workspace workspace = Workspace::open(file_);
        const std::ptrdiff_t before = files();
        const Dataset dataset{.articles = {{.id = "a", .title = "Ferry", .body = std::string(2'000'000, 'x')}},
                              .splits = {{"train", true, {{"1", "U", {}, {}, {}, {0}, {1}}}}}};
        for (const rlim_t room : {1'000, 100'000, 1'500'000}) {
            says(messageWithin(room, [&] { importDataset(other_, dataset); }), other_, "the disk is full");
            QCOMPARE(files(), before);
        }
        says(messageWithin(100'000, [&] { excerpt(workspace, other_); }), other_, "the disk is full");
        QCOMPARE(files(), before);
    }

    void whatIsReadOnlyCanBeExplored_data() {
        QTest::addColumn<int>("fileMode");
        QTest::addColumn<int>("folderMode");
        QTest::addColumn<QString>("cause");
        QTest::newRow("file") << 0444 << 0777 << "it is read-only";
        QTest::newRow("folder") << 0666 << 0555 << "its folder is read-only";
    }

    void whatIsReadOnlyCanBeExplored() {
        QFETCH(int, fileMode);
        QFETCH(int, folderMode);
        QFETCH(QString, cause);
        fs::permissions(file_, static_cast<fs::perms>(fileMode));
        fs::permissions(folder_, static_cast<fs::perms>(folderMode));
        asOrdinaryUser([&] {
            Workspace workspace = Workspace::open(file_);
            readLog(workspace);
            readSearch(workspace);
            readOverview(workspace);
            recordAgreement(workspace, store::otherSystem(workspace).value(), 1, {});
            store::keepVerdict(workspace, workspace.run(1), 3, "Faithful.");
            says(messageOf([&] { train(workspace); }), file_, qPrintable(cause));
            says(messageOf([&] { workspace.saveSession("Main", "{}"); }), file_, qPrintable(cause));
            says(messageOf([&] { eraseReader(file_, "U1"); }), file_, qPrintable(cause));
            says(messageOf([&] { addLog(file_, "unread"); }), file_, qPrintable(cause));

            const fs::path copy = whole_.parent_path() / QTest::currentDataTag();
            workspace.copyTo(copy);
            QCOMPARE(rankWith(Workspace::open(copy), 1), rankWith(workspace, 1));
            excerpt(workspace, copy.string() + "-excerpt");
            QCOMPARE(rankWith(Workspace::open(copy.string() + "-excerpt"), 6), rankWith(workspace, 6));
        });
        QCOMPARE(files(), 1);
        isWhole();
    }

    void aReadOnlyWorkspaceOfAnOlderFormatCanBeExplored() {
        const fs::path old = folder_ / "old.newsglass";
        fs::copy_file(NEWSGLASS_FIXTURES "/format_1.sqlite", old);
        fs::permissions(old, static_cast<fs::perms>(0444));
        const std::vector<float> scores = rankWith(Workspace::open(whole_), 1);
        asOrdinaryUser([&] {
            Workspace workspace = Workspace::open(old);
            readSearch(workspace);
            QCOMPARE(rankWith(Workspace::open(old), 1), scores);
            says(messageOf([&] { workspace.saveSession("Main", "{}"); }), old, "it is read-only");
            workspace.copyTo(whole_.parent_path() / "newer");
            QCOMPARE(rankWith(Workspace::open(whole_.parent_path() / "newer"), 1), scores);
        });
        QCOMPARE(fs::file_size(old), fs::file_size(NEWSGLASS_FIXTURES "/format_1.sqlite"));
    }

    void whatPermissionsForbidIsNamed() {
        fs::permissions(file_, fs::perms::none);
        fs::permissions(folder_, static_cast<fs::perms>(0555));
        const Workspace workspace = Workspace::open(whole_);
        asOrdinaryUser([&] {
            says(messageOf([&] { Workspace::open(file_); }), file_, "no permission to read");
            says(messageOf([&] { importLog(other_, "unread"); }), other_, "its folder is read-only");
            says(messageOf([&] { Workspace::openOrCreate(other_); }), other_, "its folder is read-only");
            says(messageOf([&] { workspace.copyTo(other_); }), other_, "its folder is read-only");
        });
        says(messageOf([&] { workspace.copyTo(other_ / "c"); }), other_ / "c", "there is no folder");
    }

    void aLockedWorkspaceCanBeReadAndSaysWhyItCannotBeWritten() {
        Workspace workspace = Workspace::open(file_);
        workspace.database().setBusyTimeout(0);
        SQLite::Database holder(file_.string(), SQLite::OPEN_READWRITE);
        holder.exec("BEGIN IMMEDIATE; DELETE FROM runs");
        says(messageOf([&] { train(workspace); }), file_, "locked by another program");
        readOverview(workspace);
        isWhole();
    }

    void aFileThatIsCutShortIsRefusedAndLeftAlone() {
        const std::uintmax_t size = fs::file_size(file_);
        for (const std::uintmax_t left : {size - 1, size - 4096, size / 2, std::uintmax_t{4096}, std::uintmax_t{50}}) {
            fs::resize_file(file_, left);
            says(messageOf([&] { Workspace::openOrCreate(file_); }), file_, "cut short");
            QCOMPARE(fs::file_size(file_), left);
        }
        fs::resize_file(file_, 0);
        says(messageOf([&] { Workspace::open(file_); }), file_, "it is empty");
        says(messageOf([&] { Workspace::open(folder_); }), folder_, "but a folder");
    }

    void aWipedPageIsReportedWhenItIsRead() {
        const int page = Workspace::open(file_)
                             .database()
                             .execAndGet("SELECT rootpage FROM sqlite_schema WHERE name = 'runs'")
                             .getInt();
        std::fstream(file_, std::ios::in | std::ios::out).seekp((page - 1) * 4096) << std::string(4096, 'x');
        says(messageOf([&] { Workspace::open(file_).runs(); }), file_, "is damaged");
        says(messageOf([&] { Workspace::open(file_).copyTo(other_); }), file_, "is damaged");
        QCOMPARE(files(), 1);
    }
};

NEWSGLASS_SUITE(FaultsTest);
#include "faults_test.moc"
