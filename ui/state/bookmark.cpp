#include "ui/state/bookmark.h"

#include "core/values/bounded_json.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

using Kind = Bookmark::Kind;

const QStringList kindKeys{"view", "answer", "overview", "audit", "text"};

} // namespace

Json framingOf(const Bookmark& bookmark) {
    return {{"kind", kindKeys[static_cast<int>(bookmark.kind)].toStdString()}, {"panel", bookmark.panel.toStdString()}};
}

store::StoredBookmark toStored(const Bookmark& bookmark) {
    Json state =
        bookmark.isOfImpression() ? Json::parse(viewToJson(bookmark.view)) : Json{{"model", bookmark.view.model}};
    state.update(framingOf(bookmark));
    if (bookmark.kind == Kind::Overview) {
        state["overview"] = bookmark.view.overview.toJson();
    } else if (bookmark.kind == Kind::Audit) {
        state["findings"] = bookmark.findings;
    }
    return {.id = bookmark.id,
            .impression = bookmark.isOfImpression() ? bookmark.view.place.impression.value() : store::noImpression,
            .title = bookmark.title.toStdString(),
            .note = bookmark.note.toStdString(),
            .state = textOf(state),
            .runs = bookmark.view.runs};
}

Bookmark fromStored(const store::StoredBookmark& stored, const Workspace& workspace) {
    const nlohmann::json parsed = parseJson(stored.state);
    const LooseJson state(parsed);
    const auto kind = static_cast<Kind>(std::max<qsizetype>(0, kindKeys.indexOf(viz::fromUtf8(state["kind"].text()))));
    Bookmark bookmark{.id = stored.id,
                      .title = viz::fromUtf8(stored.title),
                      .note = viz::fromUtf8(stored.note),
                      .panel = viz::fromUtf8(state["panel"].text()),
                      .findings = state["findings"].text()};
    if (stored.impression == store::noImpression) {
        bookmark.kind = kind == Kind::Overview || kind == Kind::Audit ? kind : Kind::Text;
        bookmark.view = {.model = state["model"].text(), .overview = OverviewChoice::fromJson(state["overview"])};
    } else {
        bookmark.kind = kind == Kind::Answer ? kind : Kind::View;
        bookmark.view = viewFromJson(stored.state, stored.impression, workspace);
    }
    bookmark.view.runs = stored.runs;
    return bookmark;
}

QString viewName(const Bookmark& bookmark) {
    const QString model = modelName(bookmark.view.model);
    const ExploreTab tab = bookmark.view.tab;
    const QString view = tab == ExploreTab::Why         ? QObject::tr("Why under %1").arg(model)
                         : tab == ExploreTab::Internals ? QObject::tr("Internals of %1").arg(model)
                                                        : model;
    return std::array{view, QObject::tr("One reader"), QObject::tr("The audience"),
                      QObject::tr("Audit of %1").arg(model), QObject::tr("Text")}
        .at(static_cast<std::size_t>(bookmark.kind));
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
