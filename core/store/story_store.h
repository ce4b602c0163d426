#pragma once

#include "core/store/workspace.h"

#include <map>

namespace newsglass::store {

// The window's named sessions, each with its bookmarks. A `state` is JSON of the window's own making. Each call that
// writes is one transaction. One that takes `erasures` writes nothing if a reader has been erased since that was the
// count, as its texts may name them. Saves are then dropped in silence; adding and renaming throw Error.

/// Sets how long this connection waits for another one's lock before it gives up.
void limitWaiting(Workspace& workspace, std::chrono::milliseconds most);

struct StoredSession {
    std::string name;
    std::string state;
    /// The session's state for single impressions, kept apart so that it goes when their reader is erased.
    std::map<ImpressionKey, std::string> cases;
};

/// The name of the session that was saved last.
std::string currentSession(const Workspace& workspace);
/// The sessions' names, in alphabetical order.
std::vector<std::string> sessionNames(const Workspace& workspace);
std::optional<StoredSession> storedSession(const Workspace& workspace, const std::string& name);
/// Stores a session and makes it the current one. Cases whose impression has gone are left out.
void writeSession(Workspace& workspace, const StoredSession& session, std::optional<std::int64_t> erasures = {});
/// Renames a session. Throws Error if the new name is taken.
void renameSession(Workspace& workspace, const std::string& name, const std::string& newName,
                   std::optional<std::int64_t> erasures = {});
/// Removes a session with its bookmarks.
void removeSession(Workspace& workspace, const std::string& name);

using BookmarkId = std::int64_t;

/// The impression of a bookmark that is about none, such as a slide of text.
inline constexpr ImpressionKey noImpression = -1;

struct StoredBookmark {
    BookmarkId id = 0;
    ImpressionKey impression = 0;
    std::string title;
    std::string note;
    std::string state;
    std::vector<RunId> runs; ///< The runs that the bookmark uses, less any that have been deleted.
};

/// A session's bookmarks, in the order of the story.
std::vector<StoredBookmark> bookmarks(const Workspace& workspace, const std::string& session);
/// Appends a bookmark, and returns it with its id and with each run replaced as `keepRun` does.
StoredBookmark addBookmark(Workspace& workspace, const std::string& session, StoredBookmark bookmark,
                           std::optional<std::int64_t> erasures = {});
void rewordBookmark(Workspace& workspace, BookmarkId id, const std::string& title, const std::string& note,
                    std::optional<std::int64_t> erasures = {});
/// Merges the JSON object `patch` into a bookmark's state.
void patchBookmark(Workspace& workspace, BookmarkId id, const std::string& patch);
void orderBookmarks(Workspace& workspace, std::span<const BookmarkId> order);
/// Removes a bookmark, and the kept copies of runs that only it used.
void removeBookmark(Workspace& workspace, BookmarkId id);

struct Pseudonyms {
    bool on = false;
    std::string secret; ///< A random key in no export, so that a guessed id cannot be checked against a pseudonym.
};

Pseudonyms pseudonyms(const Workspace& workspace);
void switchPseudonyms(Workspace& workspace, bool on);

} // namespace newsglass::store
