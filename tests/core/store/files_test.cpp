#include "core/data/import.h"
#include "core/data/story_excerpt.h"
#include "core/store/file_locks.h"
#include "core/store/network_disks.h"
#include "core/store/outputs.h"
#include "core/store/sql.h"
#include "core/store/staging.h"
#include "core/support/small_workspace.h"
#include "datasets/scratch_folder.h"
#include "support/suite.h"

#include <sys/syscall.h>
#include <sys/vfs.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <fstream>

using namespace newsglass;
using namespace newsglass::test;
namespace fs = std::filesystem;

/// Stands in for the C library's, so that whatever lies in a folder with one of these names is on that kind of disk.
extern "C" int statfs(const char* path, struct statfs* disk) noexcept {
    const auto result = static_cast<int>(syscall(SYS_statfs, path, disk));
    const std::string_view name = path;
    disk->f_type = name.find("/on-nfs") != std::string_view::npos    ? 0x6969
                   : name.find("/on-fuse") != std::string_view::npos ? 0x65735546
                                                                     : disk->f_type;
    return result;
}

namespace {

std::string contentsOf(const fs::path& file) {
    std::ifstream stream(file, std::ios::binary);
    return {std::istreambuf_iterator<char>(stream), {}};
}

std::ptrdiff_t entriesIn(const fs::path& folder) {
    return std::distance(fs::directory_iterator(folder), {});
}

/// Runs `work` in a child process, which is killed when it returns.
void inKilledProcess(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        work();
        raise(SIGKILL);
    }
    waitpid(child, nullptr, 0);
}

} // namespace

/// A workspace's files and the files that are written from it.
class FilesTest : public QObject {
    Q_OBJECT

    std::optional<ScratchFolder> folder_;
    fs::path file_;

    fs::path path(const std::string& name) const { return folder_->path() / name; }

private slots:
    void init() {
        folder_.emplace();
        file_ = path("a.newsglass");
        folder_->write("log/stories", "id,title\n1,Ferry strike\n2,Leek soup\n");
        folder_->write("log/events.csv", "user,article,time,clicked\nU1,1,2024-04-13 08:00,1\nU1,2,2024-04-13 08:00,0\n"
                                         "U2,1,2024-04-14 08:00,0\nU2,2,2024-04-14 08:00,1\n");
        importLog(file_, path("log"), {}, folder_->write("vectors.txt", "ferry 1 2\nsoup 2 1\n"));
    }

    void locksOutlastOtherDescriptorsAndEndWithTheLastConnection() {
        std::optional first = Workspace::open(file_);
        std::optional second = Workspace::open(file_);
        for (const char* suffix : {"", "-shm"}) {
            contentsOf(file_.string() + suffix);
            QVERIFY(store::isLocked(file_.string() + suffix));
        }
        first.reset();
        QVERIFY(store::isLocked(file_));
        second.reset();
        QVERIFY(!store::isLocked(file_) && !fs::exists(file_.string() + "-wal"));
    }

    void commitsGoStraightToTheFileOnceTheLogIsGone() {
        Workspace workspace = Workspace::open(file_);
        workspace.saveSession("Before", "{}");
        fs::remove(file_.string() + "-wal");
        workspace.saveSession("After", "{}");
        fs::copy_file(file_, path("as if killed"));
        const Workspace left = Workspace::open(path("as if killed"));
        QVERIFY(left.session("Before") && left.session("After"));
        QVERIFY(messageOf([&] { Workspace::open(file_); }).contains("-wal or -shm file is missing"));
    }

    void aRenamedWorkspaceKeepsItsCommits() {
        {
            Workspace workspace = Workspace::open(file_);
            workspace.saveSession("Before", "{}");
            fs::rename(file_, path("renamed"));
            QVERIFY(
                messageOf([&] { workspace.saveSession("After", "{}"); }).contains("was moved, deleted or replaced"));
        }
        QVERIFY(Workspace::open(path("renamed")).session("Before"));
    }

    void anotherProgramsLogIsNotMixedWithOurs() {
        const std::string before = contentsOf(file_);
        {
            Workspace workspace = Workspace::open(file_);
            workspace.saveSession("Ours", "{}");
            for (const char* suffix : {"-wal", "-shm"}) {
                fs::remove(file_.string() + suffix);
                std::ofstream(file_.string() + suffix) << "Theirs";
            }
            QVERIFY(!messageOf([&] { workspace.saveSession("After", "{}"); }).isEmpty());
            QCOMPARE(workspace.rescue().value(), path("a (recovered).newsglass"));
        }
        QVERIFY(Workspace::open(path("a (recovered).newsglass")).session("Ours"));
        QVERIFY(contentsOf(file_) == before && contentsOf(file_.string() + "-wal") == "Theirs");
    }

    void aBackupThatIsCopiedOverAnOpenWorkspaceStaysWhole() {
        Workspace::open(file_).copyTo(path("backup"));
        {
            Workspace workspace = Workspace::open(file_);
            Workspace other = Workspace::open(file_);
            other.saveSession("Later", std::string(100'000, 'x'));
            fs::last_write_time(file_, fs::file_time_type::clock::now());
            QVERIFY(!workspace.rescue());
            std::ofstream(file_, std::ios::binary) << contentsOf(path("backup"));
            QCOMPARE(workspace.rescue().value(), file_);
            QVERIFY(!messageOf([&] { other.saveSession("After", "{}"); }).isEmpty());
        }
        QVERIFY(contentsOf(file_) == contentsOf(path("backup")));
        QVERIFY(!Workspace::open(file_).session("Later"));
    }

    void onANetworkDiskAWorkspaceIsOnlyRead() {
        const fs::path shared = path("on-nfs/b.newsglass");
        fs::create_directory(shared.parent_path());
        QVERIFY(messageOf([&] { importLog(shared, path("log")); }).contains("network disk"));
        QVERIFY(messageOf([&] { Workspace::openOrCreate(shared); }).contains("network disk"));
        Workspace::open(file_).copyTo(shared);
        Workspace workspace = Workspace::open(shared);
        QCOMPARE(workspace.summary()->readers, 2);
        QVERIFY(messageOf([&] { workspace.saveSession("Main", "{}"); }).contains("network disk"));
        QCOMPARE(entriesIn(shared.parent_path()), 1);
        fs::last_write_time(shared, fs::last_write_time(shared) + std::chrono::seconds(1));
        QVERIFY(messageOf([&] { workspace.runs(); }).contains("was changed by another program"));
        folder_->write("on-nfs/b.newsglass-wal", "");
        QVERIFY(messageOf([&] { Workspace::open(shared); }).contains("is open elsewhere"));
    }

    void aFuseDiskGoesByItsDriver() {
        fs::create_directories(path("on-fuse/stick"));
        const std::string top = fs::canonical(path("on-fuse"));
        const fs::path table = folder_->write("mounts", "host: " + top + " fuse.sshfs rw 0 0\n/dev/sdb1 " + top +
                                                            "/stick fuseblk rw 0 0\n");
        QVERIFY(store::isOnNetworkDisk(path("on-fuse/sticks"), table));
        QVERIFY(!store::isOnNetworkDisk(path("on-fuse/stick/a"), table));
    }

    void noOutputReplacesAWorkspaceOrWhatWasImported() {
        const Workspace workspace = Workspace::open(file_);
        workspace.copyTo(path("other"));
        fs::create_symlink("other", path("link.csv"));
        fs::rename(path("vectors.txt"), path("moved.txt"));
        folder_->write("another log.csv", "user,article\nU9,7\n");
        folder_->write("other vectors", "ferry 3 4\n");
        folder_->write("picture", "%PDF-1.4");
        for (const char* name : {"a.newsglass", "a.newsglass-wal", "other", "other-wal", "link.csv", "log/stories",
                                 "log/events.csv", "moved.txt", "another log.csv", "other vectors", "picture"}) {
            const std::string before = contentsOf(path(name));
            QVERIFY2(messageOf([&] { store::writeOutput(workspace, path(name), "New"); }).contains("another file"),
                     name);
            QVERIFY2(contentsOf(path(name)) == before, name);
        }
        for (const char* earlier : {"\xEF\xBB\xBFpart,row,column,value\r\nAbout,Run,,\r\n", "1 [2,1]\n", "Old"}) {
            store::writeOutput(workspace, folder_->write("out.csv", earlier), earlier + std::string("New"));
            QVERIFY(contentsOf(path("out.csv")).ends_with("New"));
        }
    }

    void anOutputIsWholeOrAbsentAlsoThroughALink() {
        const Workspace workspace = Workspace::open(file_);
        const fs::path target = folder_->write("elsewhere/out.txt", "Old");
        fs::permissions(target, static_cast<fs::perms>(0640));
        fs::create_symlink("elsewhere/out.txt", path("link"));
        const auto failing = [](std::ostream& out) {
            out << "Half" << std::flush;
            out.setstate(std::ios::badbit);
        };
        QVERIFY(messageOf([&] { store::writeOutput(workspace, path("link"), failing); }).contains("/link: "));
        QCOMPARE(contentsOf(target), "Old");
        store::writeOutput(workspace, path("link"), "New");
        QVERIFY(fs::is_symlink(path("link")) && contentsOf(target) == "New");
        QCOMPARE(fs::status(target).permissions(), static_cast<fs::perms>(0640));
        QCOMPARE(entriesIn(target.parent_path()), 1);
    }

    void copiesKeepTheMode() {
        fs::permissions(file_, static_cast<fs::perms>(0600));
        const Workspace workspace = Workspace::open(file_);
        workspace.copyTo(path("copy"));
        store::writeExcerpt(workspace, {.session = "Main", .impressions = {1}, .nameReader = std::identity()},
                            path("excerpt"));
        for (const char* name : {"copy", "excerpt"}) {
            QCOMPARE(fs::status(path(name)).permissions(), static_cast<fs::perms>(0600));
        }
    }

    void whatAKilledProgramLeftIsClearedByTheNext() {
        fs::create_directory(path("elsewhere"));
        const std::ptrdiff_t before = entriesIn(folder_->path());
        inKilledProcess([&] {
            store::writeWhole(path("elsewhere/copy"), file_, [](const fs::path& staged) {
                std::ofstream(staged) << "Half";
                raise(SIGKILL);
            });
        });
        QCOMPARE(entriesIn(path("elsewhere")), 1);
        {
            const store::StagingFolder live(folder_->path());
            Workspace::open(file_);
            QVERIFY(fs::exists(live.path()));
        }
        QCOMPARE(entriesIn(path("elsewhere")), 0);
        QCOMPARE(entriesIn(folder_->path()), before);
    }
};

NEWSGLASS_SUITE(FilesTest);
#include "files_test.moc"
