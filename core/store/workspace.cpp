#include "core/store/workspace.h"

#include "core/store/connection.h"
#include "core/store/schema.h"
#include "core/store/sql.h"

#include <sqlite3.h>

namespace newsglass {

Workspace::Workspace(std::filesystem::path file, bool create)
    : file_(std::move(file)), database_(store::connect(file_, create)) {
    store::migrate(*database_, file_.string(), create);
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
    return sql::row(*database_, "PRAGMA data_version").integer(0);
}

void Workspace::copyTo(const std::filesystem::path& target) const {
    // Copying the file itself would miss the commits that are still in its write-ahead log.
    store::writeWhole(target, [&](const std::filesystem::path& staged) {
        try {
            SQLite::Statement vacuum(*database_, "VACUUM INTO ?");
            vacuum.bind(1, staged.string());
            vacuum.exec();
        } catch (const SQLite::Exception& failure) {
            const int code = failure.getErrorCode();
            store::fail(failure,
                        code == SQLITE_FULL || code == SQLITE_IOERR || code == SQLITE_CANTOPEN ? staged : file_);
        }
    });
}

std::optional<std::string> Workspace::session(std::string_view name) const {
    auto row = sql::query(*database_, "SELECT state FROM sessions WHERE name = ?", name);
    return row.step() ? std::optional(row.text(0)) : std::nullopt;
}

void Workspace::saveSession(std::string_view name, std::string_view state) {
    sql::query(*database_, "INSERT OR REPLACE INTO sessions VALUES (?, ?)", name, state).exec();
}

} // namespace newsglass
