#pragma once

#include <QList>

class QAction;
class QMenu;
class QWidget;

namespace newsglass::ui {

class Exploration;
class Rail;
class StoryActions;

/// What the menus act on.
struct MenuTargets {
    QWidget& frame; ///< The widget that holds the keys.
    Rail& rail;
    Exploration& exploration;
    StoryActions& story;
};

/// Fills the menu under the program's name: `workspaceActions`, with Edit, View, Story and Help before the last.
void fillMenu(QMenu& menu, const QList<QAction*>& workspaceActions, const MenuTargets& targets);

} // namespace newsglass::ui
