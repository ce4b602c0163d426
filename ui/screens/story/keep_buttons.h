#pragma once

#include "ui/screens/story/story_actions.h"

class QLayout;

namespace newsglass::ui {

/// The Report and bookmark buttons for the bar above a screen. `bar` is the widget that is to hold them.
QLayout* keepButtons(QWidget& bar, Story& story, StoryActions& actions);

} // namespace newsglass::ui
