#pragma once

#include "core/store/story_store.h"
#include "ui/state/session.h"

namespace newsglass::ui {

/// One view of one impression, with its edits and runs, and what the user says of it.
struct Bookmark {
    store::BookmarkId id = 0;
    QString title;
    QString note;
    Session view; ///< The view's state. It has an impression, and no other one's edits.
};

store::StoredBookmark toStored(const Bookmark& bookmark);
Bookmark fromStored(const store::StoredBookmark& stored, const Workspace& workspace);
/// A view's name: "Why under CAST", "DIGAT" or "Internals of FUM".
QString viewName(const Session& view);

/// What a workspace holds for the Story screen while one session is open.
struct Shelf {
    std::string session;
    std::vector<std::string> sessions;
    std::vector<Bookmark> bookmarks;
    store::Pseudonyms pseudonyms;
};

/// Loads a session's shelf; without a name, that of the session that was saved last.
Shelf loadShelf(const Workspace& workspace, const std::optional<std::string>& session = {});

} // namespace newsglass::ui
