#include "core/store/connection.h"

#include "core/store/sql.h"

#include <sqlite3.h>
#include <unistd.h>

namespace newsglass::store {
namespace {

namespace fs = std::filesystem;

constexpr int busyMilliseconds = 60'000;

/// No program has it open, and none was killed while it had, so the file itself holds everything.
bool atRest(const fs::path& file) {
    std::error_code ignored;
    const std::string real = fs::canonical(file, ignored).string();
    return !real.empty() && !fs::exists(real + "-wal", ignored) && !fs::exists(real + "-journal", ignored);
}

bool isWritable(const fs::path& file) {
    bool writable = false;
    ifWritable([&] {
        requireWritable(file);
        writable = true;
    });
    return writable;
}

} // namespace

std::string addressOf(const fs::path& file) {
    std::string address = "file://";
    for (const char each : fs::absolute(file).string()) {
        address += each == '%' ? "%25" : each == '?' ? "%3F" : each == '#' ? "%23" : std::string(1, each);
    }
    // Even a reader makes a write-ahead log otherwise, which it may not, or could not remove again.
    return address + (atRest(file) && !isWritable(file) ? "?immutable=1" : "");
}

std::unique_ptr<SQLite::Database> connect(const fs::path& file, bool create) {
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
    const std::uintmax_t size = atRest(file) ? fs::file_size(file) : 0;

    std::unique_ptr<SQLite::Database> database;
    try {
        database = std::make_unique<SQLite::Database>(
            addressOf(file), SQLite::OPEN_URI | SQLite::OPEN_READWRITE | (create ? SQLite::OPEN_CREATE : 0),
            busyMilliseconds);
    } catch (const SQLite::Exception& failure) {
        fail(failure, file);
    }
    sqlite3_db_config(database->getHandle(), SQLITE_DBCONFIG_DEFENSIVE, 1, nullptr);
    sqlite3_db_config(database->getHandle(), SQLITE_DBCONFIG_ENABLE_VIEW, 0, nullptr);
    sql::exec(*database, "PRAGMA trusted_schema = OFF; PRAGMA cell_size_check = ON; PRAGMA foreign_keys = ON;"
                         "PRAGMA synchronous = NORMAL");
    // Otherwise an import leaves a write-ahead log as large as the workspace, for as long as that is open.
    sql::exec(*database, "PRAGMA journal_size_limit = 67108864");
    // SQLite notices missing pages, but would fill up a part of one with zeros.
    if (size > 1 && size % sql::row(*database, "PRAGMA page_size").integer(0) != 0) {
        fail(SQLite::Exception("", SQLITE_CORRUPT), file);
    }
    return database;
}

void removeFiles(const fs::path& file) {
    for (const char* suffix : {"", "-wal", "-shm", "-journal"}) {
        std::error_code ignored;
        fs::remove(file.string() + suffix, ignored);
    }
}

void writeWhole(const fs::path& target, const std::function<void(const fs::path&)>& write) {
    if (std::error_code ignored; fs::exists(target, ignored)) {
        throw Error(target.string() + " already exists.");
    }
    requireWritable(target);
    const std::string suffix = ".partial" + std::to_string(getpid());
    const fs::path staged = fs::absolute(target).string() + suffix;
    try {
        write(staged);
        fs::rename(staged, target);
    } catch (const Unwritable& failure) {
        removeFiles(staged);
        std::string message = failure.what();
        throw Unwritable(message.erase(std::min(message.find(suffix), message.size()), suffix.size()));
    } catch (...) {
        removeFiles(staged);
        throw;
    }
}

} // namespace newsglass::store
