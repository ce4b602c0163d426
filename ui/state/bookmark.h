#pragma once

#include "core/store/story_store.h"
#include "ui/state/session.h"

namespace newsglass::ui {

/// One slide of a story, and what the user says of it.
struct Bookmark {
    enum class Kind {
        View,     ///< A tab of Explore.
        Answer,   ///< Why in plain words, for an editor.
        Overview, ///< The page that `view.overview` names.
        Audit,
        Text,
    };

    store::BookmarkId id = 0;
    QString title;
    QString note;
    Session view; ///< The view's state. A View or an Answer has an impression, and no other one's edits.
    Kind kind = Kind::View;
    QString panel;        ///< The title of the only panel to show; empty for all.
    std::string findings; ///< An Audit's results as JSON, since audits are slow and the workspace keeps none.

    bool isOfImpression() const { return kind == Kind::View || kind == Kind::Answer; }
};

store::StoredBookmark toStored(const Bookmark& bookmark);
Bookmark fromStored(const store::StoredBookmark& stored, const Workspace& workspace);
/// The part of a bookmark's stored state that holds its kind and its panel.
Json framingOf(const Bookmark& bookmark);

/// What a bookmark shows: "Why under CAST", "DIGAT", "Internals of FUM" or "Overview".
QString viewName(const Bookmark& bookmark);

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
