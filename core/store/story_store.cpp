#include "core/store/story_store.h"

#include "core/store/corpus_store.h"
#include "core/store/erasure_store.h"
#include "core/store/sql.h"
#include "core/store/story_runs.h"

#include <algorithm>

namespace newsglass::store {
namespace {

/// Removes a bookmark, within the caller's transaction.
void dropBookmark(SQLite::Database& database, BookmarkId id) {
    sql::query(database,
               "DELETE FROM runs WHERE origin = 'kept' AND id IN (SELECT run FROM bookmark_runs WHERE bookmark = ?1) "
               "AND id NOT IN (SELECT run FROM bookmark_runs WHERE bookmark <> ?1)",
               id)
        .exec();
    removeUnusedCorpora(database);
    sql::query(database, "DELETE FROM bookmarks WHERE id = ?", id).exec();
}

} // namespace

void limitWaiting(Workspace& workspace, std::chrono::milliseconds most) {
    workspace.database().setBusyTimeout(static_cast<int>(most.count()));
}

std::string currentSession(const Workspace& workspace) {
    return sql::row(workspace.database(), "SELECT session FROM window_state").text(0);
}

std::vector<std::string> sessionNames(const Workspace& workspace) {
    std::vector<std::string> names;
    for (auto rows =
             sql::query(workspace.database(),
                        "SELECT name FROM sessions UNION SELECT session FROM bookmarks ORDER BY 1 COLLATE NOCASE");
         rows.step();) {
        names.push_back(rows.text(0));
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
         rows.step();) {
        session.cases[rows.integer(0)] = rows.text(1);
    }
    return session;
}

void writeSession(Workspace& workspace, const StoredSession& session, std::optional<std::int64_t> erasures) {
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    if (erasedSince(workspace, erasures)) {
        return;
    }
    workspace.saveSession(session.name, session.state);
    sql::query(database, "DELETE FROM session_cases WHERE session = ?", session.name).exec();
    sql::Statement insert(database, "INSERT INTO session_cases SELECT ?, key, ? FROM impressions WHERE key = ?");
    for (const auto& [impression, state] : session.cases) {
        insert.with(session.name, state, impression).exec();
    }
    sql::query(database, "UPDATE window_state SET session = ?", session.name).exec();
    transaction.commit();
}

void renameSession(Workspace& workspace, const std::string& name, const std::string& newName,
                   std::optional<std::int64_t> erasures) {
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    requireNoErasureSince(workspace, erasures);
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
    sql::Transaction transaction(database);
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
    for (auto rows = sql::query(database,
                                "SELECT id, coalesce(impression, ?), title, note, state FROM bookmarks WHERE session = "
                                "? ORDER BY position, id",
                                noImpression, session);
         rows.step();) {
        const BookmarkId id = rows.integer(0);
        found.push_back(
            {id, rows.integer(1), rows.text(2), rows.text(3), rows.text(4),
             sql::column<RunId>(sql::query(database, "SELECT run FROM bookmark_runs WHERE bookmark = ?", id))});
    }
    return found;
}

StoredBookmark addBookmark(Workspace& workspace, const std::string& session, StoredBookmark bookmark,
                           std::optional<std::int64_t> erasures) {
    requireNoErasureSince(workspace, erasures); // Here too, so that no run is copied in vain.
    for (RunId& run : bookmark.runs) {
        run = keepRun(workspace, run);
    }
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    requireNoErasureSince(workspace, erasures);
    sql::query(database,
               "INSERT INTO bookmarks (session, position, impression, title, note, state) "
               "SELECT ?, coalesce(max(position), 0) + 1, nullif(?, ?), ?, ?, ? FROM bookmarks",
               session, bookmark.impression, noImpression, bookmark.title, bookmark.note, bookmark.state)
        .exec();
    bookmark.id = database.getLastInsertRowid();
    for (const RunId run : bookmark.runs) {
        sql::query(database, "INSERT INTO bookmark_runs VALUES (?, ?)", bookmark.id, run).exec();
    }
    transaction.commit();
    return bookmark;
}

void rewordBookmark(Workspace& workspace, BookmarkId id, const std::string& title, const std::string& note,
                    std::optional<std::int64_t> erasures) {
    sql::Transaction transaction(workspace.database());
    if (erasedSince(workspace, erasures)) {
        return;
    }
    sql::query(workspace.database(), "UPDATE bookmarks SET title = ?, note = ? WHERE id = ?", title, note, id).exec();
    transaction.commit();
}

void patchBookmark(Workspace& workspace, BookmarkId id, const std::string& patch) {
    sql::query(workspace.database(),
               "UPDATE bookmarks SET state = json_patch(iif(json_valid(state), state, '{}'), ?) WHERE id = ?", patch,
               id)
        .exec();
}

void orderBookmarks(Workspace& workspace, std::span<const BookmarkId> order) {
    sql::Transaction transaction(workspace.database());
    sql::Statement update(workspace.database(), "UPDATE bookmarks SET position = ? WHERE id = ?");
    for (int position = 0; const BookmarkId id : order) {
        update.with(++position, id).exec();
    }
    transaction.commit();
}

void removeBookmark(Workspace& workspace, BookmarkId id) {
    sql::Transaction transaction(workspace.database());
    dropBookmark(workspace.database(), id);
    transaction.commit();
}

Pseudonyms pseudonyms(const Workspace& workspace) {
    const auto row = sql::row(workspace.database(), "SELECT pseudonyms, secret FROM window_state");
    return {row.flag(0), row.text(1)};
}

void switchPseudonyms(Workspace& workspace, bool on) {
    sql::query(workspace.database(), "UPDATE window_state SET pseudonyms = ?", on).exec();
}

} // namespace newsglass::store
