#include "core/store/workspace.h"

#include "core/store/erasure_store.h"
#include "core/store/schema.h"
#include "core/store/sql.h"
#include "core/store/staging.h"

namespace newsglass {
namespace {

namespace fs = std::filesystem;

void requireAbsent(const fs::path& target) {
    std::error_code ignored;
    if (fs::exists(target, ignored)) {
        throw Error(target.string() + " already exists.");
    }
    // SQLite would take it for the new file's.
    if (const std::string log = store::destinationOf(target).string() + "-wal"; fs::exists(log, ignored)) {
        throw Error(log + " already exists, and belongs to a workspace that had this name. Choose another.");
    }
}

/// A free name beside `file`, or in the home folder if its own is gone.
fs::path rescueNameFor(const fs::path& file) {
    const char* home = std::getenv("HOME");
    const fs::path own = fs::absolute(file).parent_path();
    const fs::path folder = fs::is_directory(own) || home == nullptr ? own : home;
    for (int number = 1;; ++number) {
        const std::string suffix = number == 1 ? "" : " " + std::to_string(number);
        fs::path name = folder / (file.stem().string() + " (recovered" + suffix + ").newsglass");
        if (!fs::exists(name)) {
            return name;
        }
    }
}

/// Clears what a killed program left: files that it was writing, and the traces of a reader whom it was erasing.
Workspace afterClearing(Workspace workspace) {
    store::clearLeftovers(store::destinationOf(workspace.file()).parent_path());
    const std::int64_t patience = sql::row(workspace.database(), "PRAGMA busy_timeout").integer(0);
    workspace.database().setBusyTimeout(0);
    store::ifWritable([&] { store::scrubErased(workspace, {}); });
    workspace.database().setBusyTimeout(static_cast<int>(patience));
    return workspace;
}

} // namespace

Workspace::Workspace(fs::path file, std::unique_ptr<store::Connection> database, bool create)
    : file_(std::move(file)), database_(std::move(database)) {
    if (!store::migrate(*database_, file_, create)) {
        database_ = database_->preparedCopy([this](store::Connection& copy) { store::migrate(copy, file_, false); });
    }
    database_->watchFiles();
}

Workspace::Workspace(Workspace&&) noexcept = default;
Workspace& Workspace::operator=(Workspace&&) noexcept = default;
Workspace::~Workspace() = default;

Workspace Workspace::open(const fs::path& file) {
    return afterClearing({file, store::Connection::toFile(file, false), false});
}

Workspace Workspace::openOrCreate(const fs::path& file) {
    return afterClearing({file, store::Connection::toFile(file, true), true});
}

Workspace Workspace::inMemory(const fs::path& name) {
    return {name, store::Connection::toMemory(name), true};
}

SQLite::Database& Workspace::database() const {
    return *database_;
}

std::int64_t Workspace::dataVersion() const {
    return sql::row(*database_, "PRAGMA data_version").integer(0);
}

void Workspace::copyTo(const fs::path& target, const std::optional<fs::path>& like) const {
    requireAbsent(target);
    // Copying the file itself would miss the commits that are still in its write-ahead log.
    store::writeWhole(target, like.value_or(file_), [&](const fs::path& staged) {
        database_->copyInto(staged);
        // For when the original is gone, and has no mode to give.
        fs::permissions(staged, fs::perms::owner_read | fs::perms::owner_write);
        requireAbsent(target);
    });
}

std::optional<fs::path> Workspace::rescue() const {
    const store::Footing footing = database_->footing();
    if (footing == store::Footing::Sound) {
        return std::nullopt;
    }
    if (footing == store::Footing::Overtaken || footing == store::Footing::Overwritten) {
        return file_;
    }
    if (footing != store::Footing::Rivalled && database_->emptyLog() && footing == store::Footing::LogGone) {
        return file_;
    }
    fs::path copy = rescueNameFor(file_);
    copyTo(copy);
    return copy;
}

std::optional<std::string> Workspace::session(std::string_view name) const {
    auto row = sql::query(*database_, "SELECT state FROM sessions WHERE name = ?", name);
    return row.step() ? std::optional(row.text(0)) : std::nullopt;
}

void Workspace::saveSession(std::string_view name, std::string_view state) {
    sql::query(*database_, "INSERT OR REPLACE INTO sessions VALUES (?, ?)", name, state).exec();
}

} // namespace newsglass
