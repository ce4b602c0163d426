#include "core/store/workspace.h"

#include "core/store/schema.h"
#include "core/store/sql.h"

#include <sqlite3.h>
#include <unistd.h>

namespace newsglass {
namespace {

constexpr int busyMilliseconds = 60'000;

} // namespace

Workspace::Workspace(std::filesystem::path file, bool create) : file_(std::move(file)) {
    if (!create && !std::filesystem::exists(file_)) {
        throw Error("There is no workspace at " + file_.string() + ".");
    }
    try {
        // An absolute path is never taken for ":memory:" or a URI.
        database_ = std::make_unique<SQLite::Database>(std::filesystem::absolute(file_).string(),
                                                       SQLite::OPEN_READWRITE | (create ? SQLite::OPEN_CREATE : 0),
                                                       busyMilliseconds);
        database_->exec("PRAGMA foreign_keys = ON; PRAGMA trusted_schema = OFF; PRAGMA synchronous = NORMAL");
        // Otherwise an import leaves a write-ahead log as large as the workspace, for as long as that is open.
        database_->exec("PRAGMA journal_size_limit = 67108864");
        store::migrate(*database_, file_.string(), create);
    } catch (const SQLite::Exception& failure) {
        throw Error(failure.getErrorCode() == SQLITE_NOTADB
                        ? file_.string() + " is not a Newsglass workspace."
                        : "Cannot open " + file_.string() + ": " + failure.what() + ".");
    }
}

Workspace::Workspace(Workspace&&) noexcept = default;
Workspace& Workspace::operator=(Workspace&&) noexcept = default;
Workspace::~Workspace() = default;

Workspace Workspace::open(const std::filesystem::path& file) {
    return {file, false};
}

Workspace Workspace::openOrCreate(const std::filesystem::path& file) {
    return {file, true};
}

std::int64_t Workspace::dataVersion() const {
    return database_->execAndGet("PRAGMA data_version").getInt64();
}

void Workspace::copyTo(const std::filesystem::path& target) const {
    if (std::filesystem::exists(target)) {
        throw Error(target.string() + " already exists.");
    }
    // Copying the file itself would miss the commits that are still in its write-ahead log.
    const std::string staged = std::filesystem::absolute(target).string() + ".partial" + std::to_string(getpid());
    try {
        sql::query(*database_, "VACUUM INTO ?", staged).exec();
    } catch (const SQLite::Exception& failure) {
        std::error_code ignored;
        std::filesystem::remove(staged, ignored);
        throw Error("Cannot write " + target.string() + ": " + failure.getErrorStr() + ".");
    }
    std::filesystem::rename(staged, target);
}

std::optional<std::string> Workspace::session(std::string_view name) const {
    auto row = sql::query(*database_, "SELECT state FROM sessions WHERE name = ?", name);
    return row.executeStep() ? std::optional(row.getColumn(0).getString()) : std::nullopt;
}

void Workspace::saveSession(std::string_view name, std::string_view state) {
    sql::query(*database_, "INSERT OR REPLACE INTO sessions VALUES (?, ?)", name, state).exec();
}

} // namespace newsglass
