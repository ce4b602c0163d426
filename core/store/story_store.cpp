#include "core/store/story_store.h"

#include "core/store/sql.h"
#include "core/store/story_runs.h"

#include <algorithm>

namespace newsglass::store {
namespace {

/// Within the caller's transaction.
void dropBookmark(SQLite::Database& database, BookmarkId id) {
    sql::query(database,
               "DELETE FROM runs WHERE id < 0 AND id IN (SELECT run FROM bookmark_runs WHERE bookmark = ?1) "
               "AND id NOT IN (SELECT run FROM bookmark_runs WHERE bookmark <> ?1)",
               id)
        .exec();
    sql::query(database, "DELETE FROM bookmarks WHERE id = ?", id).exec();
}

} // namespace

void limitWaiting(Workspace& workspace, std::chrono::milliseconds most) {
    workspace.database().setBusyTimeout(static_cast<int>(most.count()));
}

std::string currentSession(const Workspace& workspace) {
    return workspace.database().execAndGet("SELECT session FROM window_state").getString();
}

std::vector<std::string> sessionNames(const Workspace& workspace) {
    std::vector<std::string> names;
    for (auto rows =
             sql::query(workspace.database(),
                        "SELECT name FROM sessions UNION SELECT session FROM bookmarks ORDER BY 1 COLLATE NOCASE");
         rows.executeStep();) {
        names.push_back(rows.getColumn(0).getString());
    }
    return names;
}

std::optional<StoredSession> storedSession(const Workspace& workspace, const std::string& name) {
    const auto state = workspace.session(name);
    if (!state) {
        return {};
    }
    StoredSession session{name, *state};
    for (auto rows =
             sql::query(workspace.database(), "SELECT impression, state FROM session_cases WHERE session = ?", name);
         rows.executeStep();) {
        session.cases[rows.getColumn(0).getInt64()] = rows.getColumn(1).getString();
    }
    return session;
}

void writeSession(Workspace& workspace, const StoredSession& session) {
    SQLite::Database& database = workspace.database();
    SQLite::Transaction transaction = sql::write(database);
    workspace.saveSession(session.name, session.state);
    sql::query(database, "DELETE FROM session_cases WHERE session = ?", session.name).exec();
    SQLite::Statement insert(database, "INSERT INTO session_cases SELECT ?, key, ? FROM impressions WHERE key = ?");
    for (const auto& [impression, state] : session.cases) {
        sql::with(insert, session.name, state, impression).exec();
    }
    sql::query(database, "UPDATE window_state SET session = ?", session.name).exec();
    transaction.commit();
}

void renameSession(Workspace& workspace, const std::string& name, const std::string& newName) {
    SQLite::Database& database = workspace.database();
    SQLite::Transaction transaction = sql::write(database);
    if (std::ranges::count(sessionNames(workspace), newName) > 0) {
        throw Error("There is already a session called \"" + newName + "\".");
    }
    sql::query(database, "UPDATE sessions SET name = ? WHERE name = ?", newName, name).exec();
    for (const std::string table : {"session_cases", "bookmarks", "window_state"}) {
        sql::query(database, "UPDATE " + table + " SET session = ? WHERE session = ?", newName, name).exec();
    }
    transaction.commit();
}

void removeSession(Workspace& workspace, const std::string& name) {
    SQLite::Database& database = workspace.database();
    SQLite::Transaction transaction = sql::write(database);
    for (const StoredBookmark& bookmark : bookmarks(workspace, name)) {
        dropBookmark(database, bookmark.id);
    }
    sql::query(database, "DELETE FROM session_cases WHERE session = ?", name).exec();
    sql::query(database, "DELETE FROM sessions WHERE name = ?", name).exec();
    sql::query(database,
               "UPDATE window_state SET session = coalesce((SELECT min(name) FROM sessions), 'Main') WHERE session = ?",
               name)
        .exec();
    transaction.commit();
}

std::vector<StoredBookmark> bookmarks(const Workspace& workspace, const std::string& session) {
    const SQLite::Database& database = workspace.database();
    std::vector<StoredBookmark> found;
    for (auto rows = sql::query(
             database,
             "SELECT id, impression, title, note, state FROM bookmarks WHERE session = ? ORDER BY position, id",
             session);
         rows.executeStep();) {
        const BookmarkId id = rows.getColumn(0).getInt64();
        found.push_back(
            {id, rows.getColumn(1).getInt64(), rows.getColumn(2).getString(), rows.getColumn(3).getString(),
             rows.getColumn(4).getString(),
             sql::column<RunId>(sql::query(database, "SELECT run FROM bookmark_runs WHERE bookmark = ?", id))});
    }
    return found;
}

StoredBookmark addBookmark(Workspace& workspace, const std::string& session, StoredBookmark bookmark) {
    for (RunId& run : bookmark.runs) {
        run = keepRun(workspace, run);
    }
    SQLite::Database& database = workspace.database();
    SQLite::Transaction transaction = sql::write(database);
    sql::query(database,
               "INSERT INTO bookmarks SELECT NULL, ?, coalesce(max(position), 0) + 1, ?, ?, ?, ? FROM bookmarks",
               session, bookmark.impression, bookmark.title, bookmark.note, bookmark.state)
        .exec();
    bookmark.id = database.getLastInsertRowid();
    for (const RunId run : bookmark.runs) {
        sql::query(database, "INSERT INTO bookmark_runs VALUES (?, ?)", bookmark.id, run).exec();
    }
    transaction.commit();
    return bookmark;
}

void rewordBookmark(Workspace& workspace, BookmarkId id, const std::string& title, const std::string& note) {
    sql::query(workspace.database(), "UPDATE bookmarks SET title = ?, note = ? WHERE id = ?", title, note, id).exec();
}

void orderBookmarks(Workspace& workspace, std::span<const BookmarkId> order) {
    SQLite::Transaction transaction = sql::write(workspace.database());
    SQLite::Statement update(workspace.database(), "UPDATE bookmarks SET position = ? WHERE id = ?");
    for (int position = 0; const BookmarkId id : order) {
        sql::with(update, ++position, id).exec();
    }
    transaction.commit();
}

void removeBookmark(Workspace& workspace, BookmarkId id) {
    SQLite::Transaction transaction = sql::write(workspace.database());
    dropBookmark(workspace.database(), id);
    transaction.commit();
}

Pseudonyms pseudonyms(const Workspace& workspace) {
    auto row = sql::query(workspace.database(), "SELECT pseudonyms, secret FROM window_state");
    row.executeStep();
    return {row.getColumn(0).getInt() != 0, row.getColumn(1).getString()};
}

void switchPseudonyms(Workspace& workspace, bool on) {
    sql::query(workspace.database(), "UPDATE window_state SET pseudonyms = ?", on).exec();
}

} // namespace newsglass::store
