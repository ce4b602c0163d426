#pragma once

#include "ui/state/session.h"

namespace newsglass::ui {

/// How the switches, list boxes, tick boxes and sliders that a view shows stand.
std::vector<ViewChoice> choicesOf(QWidget& view);
/// Works the view's controls as a user would. It skips those that stand so already, are not on show, or lack the value.
void applyChoices(QWidget& view, const std::vector<ViewChoice>& choices);

} // namespace newsglass::ui
