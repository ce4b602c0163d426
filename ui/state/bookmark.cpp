#include "ui/state/bookmark.h"

#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {

store::StoredBookmark toStored(const Bookmark& bookmark) {
    return {.id = bookmark.id,
            .impression = bookmark.view.place.impression.value(),
            .title = bookmark.title.toStdString(),
            .note = bookmark.note.toStdString(),
            .state = viewToJson(bookmark.view),
            .runs = bookmark.view.runs};
}

Bookmark fromStored(const store::StoredBookmark& stored, const Workspace& workspace) {
    Bookmark bookmark{stored.id, viz::fromUtf8(stored.title), viz::fromUtf8(stored.note),
                      viewFromJson(stored.state, stored.impression, workspace)};
    bookmark.view.runs = stored.runs;
    return bookmark;
}

QString viewName(const Session& view) {
    const QString model = modelName(view.model);
    return view.tab == ExploreTab::Why         ? QObject::tr("Why under %1").arg(model)
           : view.tab == ExploreTab::Internals ? QObject::tr("Internals of %1").arg(model)
                                               : model;
}

Shelf loadShelf(const Workspace& workspace, const std::optional<std::string>& session) {
    Shelf shelf{.session = session ? *session : store::currentSession(workspace),
                .sessions = store::sessionNames(workspace),
                .pseudonyms = store::pseudonyms(workspace)};
    if (std::ranges::count(shelf.sessions, shelf.session) == 0) {
        shelf.sessions.push_back(shelf.session);
    }
    if (!workspace.summary()) {
        return shelf;
    }
    for (const store::StoredBookmark& stored : store::bookmarks(workspace, shelf.session)) {
        shelf.bookmarks.push_back(fromStored(stored, workspace));
    }
    return shelf;
}

} // namespace newsglass::ui
