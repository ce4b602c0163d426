#pragma once

#include "core/api/scene.h"
#include "ui/state/overview_choice.h"
#include "ui/state/selection.h"

#include <QByteArray>

namespace newsglass::ui {

enum class Screen { Explore, Overview, Audit, Train, Data, Story };
/// A kind of tab in Explore. Why and Internals serve every model.
enum class ExploreTab { Why, Model, Internals };

/// The value of one of a view's options, both by their keys.
struct ViewChoice {
    QString option;
    QString value;

    bool operator==(const ViewChoice&) const = default;
};

/// Where the window was left. It is kept in the workspace, and so travels with it.
struct Session {
    Screen screen = Screen::Explore;
    ExploreTab tab = ExploreTab::Why;
    std::string model; ///< The open tab's model.
    Place place;
    SceneScope scope = SceneScope::Impression;
    std::map<ImpressionKey, WhatIf> edits;
    QList<int> columnSizes; ///< The panes' sizes in Explore's two splitters, with `rowSizes`.
    QList<int> rowSizes;
    std::string name = "Main";
    std::string guest;               ///< An article that is ranked with the impression's own, though it was not shown.
    std::vector<RunId> runs;         ///< The runs that stand for their models, in place of the active ones.
    std::vector<ViewChoice> choices; ///< The open tab's options.
    OverviewChoice overview;

    bool operator==(const Session&) const = default;
};

/// Loads the session of this name, or else the one that was saved last; nothing if there is none. What cannot be read
/// in it takes its default.
std::optional<Session> loadSession(const Workspace& workspace, const std::optional<std::string>& name = {});
void saveSession(Workspace& workspace, const Session& session);

/// All that a session says about its selected impression and how it is shown, but for the impression and the runs.
std::string viewToJson(const Session& session);
Session viewFromJson(const std::string& json, ImpressionKey impression, const Workspace& workspace);

} // namespace newsglass::ui
