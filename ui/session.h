#pragma once

#include "ui/explore/scene.h"
#include "ui/selection.h"

#include <QByteArray>

namespace newsglass::ui {

enum class Screen { Explore, Overview, Audit, Train, Data, Story };
/// Why and Internals serve every model.
enum class ExploreTab { Why, Model, Internals };

/// Where the window was left. It is kept in the workspace, and so travels with it.
struct Session {
    Screen screen = Screen::Explore;
    ExploreTab tab = ExploreTab::Why;
    std::string model; ///< Of the open tab.
    Place place;
    Scope scope = Scope::Impression;
    std::map<ImpressionKey, WhatIf> edits;
    QList<int> columnSizes; ///< Of Explore's two splitters.
    QList<int> rowSizes;

    bool operator==(const Session&) const = default;
};

/// Nothing if the workspace has no session. What cannot be read in one takes its default.
std::optional<Session> loadSession(const Workspace& workspace);
void saveSession(Workspace& workspace, const Session& session);

} // namespace newsglass::ui
