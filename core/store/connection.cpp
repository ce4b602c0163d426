#include "core/store/connection.h"

#include "core/store/file_locks.h"
#include "core/store/network_disks.h"
#include "core/store/sql.h"

#include <sqlite3.h>
#include <sys/stat.h>

#include <fstream>
#include <mutex>
#include <thread>

namespace newsglass::store {
namespace {

namespace fs = std::filesystem;
using namespace std::chrono_literals;

constexpr int busyMilliseconds = 60'000;
constexpr int framesBetweenCheckpoints = 1000;
constexpr std::string_view scheme = "file://";

std::string addressOf(const fs::path& file, std::string_view options) {
    std::string address(scheme);
    for (const char each : fs::absolute(file).string()) {
        address += each == '%' ? "%25" : each == '?' ? "%3F" : each == '#' ? "%23" : std::string(1, each);
    }
    return address.append("?").append(options);
}

bool hasBeside(const fs::path& file, const char* suffix) {
    std::error_code ignored;
    return fs::exists(fs::weakly_canonical(file, ignored).string() + suffix, ignored);
}

/// Whether the file itself holds everything: no program has it open, and none was killed while it had.
bool atRest(const fs::path& file) {
    std::error_code ignored;
    return fs::exists(file, ignored) && !hasBeside(file, "-wal") && !hasBeside(file, "-journal");
}

bool isWritable(const fs::path& file) {
    bool writable = false;
    ifWritable([&] {
        requireWritable(file);
        writable = true;
    });
    return writable;
}

void requireOrdinaryFile(const fs::path& file, bool create) {
    std::error_code problem;
    const fs::file_status status = fs::status(file, problem);
    if (!fs::status_known(status)) {
        throw Error("Cannot open " + file.string() + ": " + problem.message() + ".");
    }
    if (!fs::exists(status) && !create) {
        throw Error("There is no workspace at " + file.string() + ".");
    }
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        throw Error(file.string() + " is not a Newsglass workspace, but " +
                    (fs::is_directory(status) ? "a folder." : "a pipe or a device."));
    }
}

/// Waits while a program uses the file through a write-ahead log that has been removed. A second log would corrupt it.
void awaitStrandedPrograms(const fs::path& file) {
    const auto deadline = std::chrono::steady_clock::now() + 5s;
    while (!(hasBeside(file, "-wal") && hasBeside(file, "-shm")) && isLocked(file)) {
        if (std::chrono::steady_clock::now() > deadline) {
            throw Unwritable(file.string() + " is locked by another program, whose -wal or -shm file is missing. "
                                             "Try again when that has finished.");
        }
        std::this_thread::sleep_for(10ms);
    }
}

std::string startOf(const std::string& file, std::streamsize count) {
    std::string bytes(count, '\0');
    bytes.resize(std::ifstream(file, std::ios::binary).read(bytes.data(), count).gcount());
    return bytes;
}

/// What every checkpoint changes in the log's index: its salts or its count of copied frames. Empty during one.
/// The offsets are those of sqlite.org/walformat.html.
std::string checkpointState(const std::string& file) {
    const std::string index = startOf(file + "-shm", 132);
    return index.size() == 132 && index.substr(96, 4) == index.substr(128, 4)
               ? index.substr(32, 8) + index.substr(96, 4)
               : "";
}

} // namespace

Connection::Connection(const std::string& address, int flags)
    : SQLite::Database(address, SQLite::OPEN_URI | flags, busyMilliseconds) {
    sqlite3_db_config(getHandle(), SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(getHandle(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sql::exec(*this, "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA foreign_keys = ON;"
                     "PRAGMA synchronous = FULL");
    // Otherwise an import leaves a write-ahead log as large as the workspace, for as long as that is open.
    sql::exec(*this, "PRAGMA journal_size_limit = 67108864");
}

Connection::~Connection() {
    const Footing now = footing();
    if (now == Footing::Rivalled || now == Footing::Overwritten) {
        // Ours would be mixed with the other program's changes, and its log deleted.
        sqlite3_db_config(getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
    } else if (now == Footing::LogGone || now == Footing::FileGone) {
        sqlite3_busy_timeout(getHandle(), 0); // Whichever connection is in the way does this when it closes.
        emptyLog();
    }
}

std::unique_ptr<Connection> Connection::open(const fs::path& file, std::string_view options, int flags) {
    secureLocks();
    try {
        return std::unique_ptr<Connection>(new Connection(addressOf(file, options), flags));
    } catch (const SQLite::Exception& failure) {
        fail(failure, file);
    }
}

std::unique_ptr<Connection> Connection::toFile(const fs::path& file, bool create) {
    requireOrdinaryFile(file, create);
    if (isOnNetworkDisk(file) && !atRest(file)) {
        if (!fs::exists(file)) {
            requireWritable(file);
        }
        throw Error(file.string() + " lies on a network disk, and is open elsewhere or was not closed. Once nothing "
                                    "has it open, copy it with its -wal file to a local disk.");
    }
    const bool writable = isWritable(file);
    if (writable) {
        awaitStrandedPrograms(file);
    }
    const bool resting = atRest(file);
    const std::uintmax_t size = resting ? fs::file_size(file) : 0;
    // Even a reader makes a write-ahead log otherwise, which it may not, or could not remove again.
    auto database = open(file, resting && !writable ? "vfs=unix&immutable=1" : "vfs=unix",
                         SQLite::OPEN_READWRITE | (create ? SQLite::OPEN_CREATE : 0));
    if (resting && !writable) {
        database->watchForWrites(file);
    }
    // SQLite notices missing pages, but would fill up a part of one with zeros.
    if (size > 1 && size % sql::row(*database, "PRAGMA page_size").integer(0) != 0) {
        fail(SQLite::Exception("", SQLITE_CORRUPT), file);
    }
    return database;
}

std::unique_ptr<Connection> Connection::toMemory(const fs::path& name) {
    return open(name, "mode=memory", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
}

std::unique_ptr<Connection> Connection::preparedCopy(const std::function<void(Connection&)>& prepare) {
    static std::mutex making;
    const std::scoped_lock guard(making);
    const fs::path file = fileOf(*this);
    const auto copy = open(file, "vfs=memdb", SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
    if (sql::row(*copy, "PRAGMA page_count").integer(0) == 0) {
        sqlite3_int64 unlimited = std::numeric_limits<sqlite3_int64>::max() / 4;
        sqlite3_file_control(copy->getHandle(), "main", SQLITE_FCNTL_SIZE_LIMIT, &unlimited);
        sql::query(*this, "VACUUM INTO ?", copy->getFilename()).exec();
        prepare(*copy);
    }
    return open(file, "vfs=memdb", SQLite::OPEN_READONLY);
}

void Connection::copyInto(const fs::path& target) {
    try {
        SQLite::Statement vacuum(*this, "VACUUM INTO ?");
        vacuum.bind(1, addressOf(target, "vfs=unix"));
        vacuum.exec();
    } catch (const SQLite::Exception& failure) {
        const int code = failure.getErrorCode();
        fail(failure, code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? target : fileOf(*this));
    }
}

Connection::Files Connection::filesNamed(const std::string& name) {
    const auto idOf = [&](const char* suffix) {
        struct stat found = {};
        return stat((name + suffix).c_str(), &found) == 0 ? FileId({found.st_dev, found.st_ino}) : std::nullopt;
    };
    return {name, idOf(""), idOf("-wal"), idOf("-shm")};
}

void Connection::watchFiles() {
    if (sqlite3_db_readonly(getHandle(), "main") != 0 || sql::row(*this, "PRAGMA journal_mode").text(0) != "wal") {
        return;
    }
    sql::row(*this, "PRAGMA schema_version"); // The first read opens the log.
    watched_ = filesNamed(sqlite3_db_filename(getHandle(), "main"));
    noticeOverwriting();
    sqlite3_commit_hook(
        getHandle(),
        [](void* self) {
            const Footing now = static_cast<Connection*>(self)->footing();
            return now == Footing::Sound || now == Footing::LogGone ? 0 : 1;
        },
        this);
    sqlite3_wal_hook(
        getHandle(),
        [](void* self, sqlite3* handle, const char* schema, int frames) {
            if (frames >= framesBetweenCheckpoints || static_cast<Connection*>(self)->footing() == Footing::LogGone) {
                sqlite3_wal_checkpoint(handle, schema);
                static_cast<Connection*>(self)->footing(); // To note the file as it is now.
            }
            return SQLITE_OK;
        },
        this);
}

void Connection::watchForWrites(const fs::path& file) {
    unlocked_.emplace(fs::absolute(file), fs::last_write_time(file));
    sqlite3_set_authorizer(
        getHandle(),
        [](void* self, int action, const char*, const char*, const char*, const char*) {
            const bool stale = action == SQLITE_SELECT && static_cast<Connection*>(self)->footing() != Footing::Sound;
            return stale ? SQLITE_DENY : SQLITE_OK;
        },
        this);
}

bool Connection::noticeOverwriting() const {
    const std::string& name = watched_->name;
    const std::string checkpoint = checkpointState(name);
    std::error_code ignored;
    const std::string contents = std::to_string(fs::file_size(name, ignored)) + startOf(name, 1 << 16);
    // A file that has gone since the caller looked reads as empty, which must not pass for another's contents.
    if (checkpoint.empty() || checkpoint != checkpointState(name) || filesNamed(name).database != watched_->database) {
        return false;
    }
    overwritten_ = std::exchange(lastCheckpoint_, checkpoint) == checkpoint && contentsThen_ != contents;
    contentsThen_ = contents;
    if (overwritten_) {
        // The new index tells the other connections to keep their hands off, too.
        fs::remove(name + "-wal", ignored);
        fs::remove(name + "-shm", ignored);
        std::ofstream(name + "-shm").close();
    }
    return overwritten_;
}

Footing Connection::footing() const {
    if (overwritten_) {
        return Footing::Overwritten;
    }
    if (std::error_code gone; unlocked_ && fs::last_write_time(unlocked_->first, gone) != unlocked_->second && !gone) {
        return Footing::Overtaken;
    }
    if (!watched_) {
        return Footing::Sound;
    }
    const Files now = filesNamed(watched_->name);
    if (now.database != watched_->database) {
        return Footing::FileGone;
    }
    std::error_code ignored;
    if ((now.index && now.index != watched_->index) ||
        (now.log && now.log != watched_->log && !fs::is_empty(now.name + "-wal", ignored))) {
        return Footing::Rivalled;
    }
    if (!now.index || !now.log || now.log != watched_->log) {
        return Footing::LogGone;
    }
    return noticeOverwriting() ? Footing::Overwritten : Footing::Sound;
}

bool Connection::emptyLog() {
    return sqlite3_wal_checkpoint_v2(getHandle(), "main", SQLITE_CHECKPOINT_TRUNCATE, nullptr, nullptr) == SQLITE_OK;
}

fs::path fileOf(const SQLite::Database& database) {
    const std::string& address = database.getFilename();
    std::string name;
    for (std::size_t at = scheme.size(); at < address.size() && address[at] != '?'; ++at) {
        const bool escaped = address[at] == '%';
        name += escaped ? static_cast<char>(std::stoi(address.substr(at + 1, 2), nullptr, 16)) : address[at];
        at += escaped ? 2 : 0;
    }
    return name;
}

void removeFiles(const fs::path& file) {
    for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
        std::error_code ignored;
        fs::remove(file.string() + suffix, ignored);
    }
}

} // namespace newsglass::store
