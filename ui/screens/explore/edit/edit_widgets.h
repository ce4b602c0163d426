#pragma once

#include "viz/canvas/category_marks.h"

#include <QPushButton>

namespace newsglass::ui {

/// A small, quiet button for a list's heading. Its tooltip gives `meaning` and the keys.
QPushButton* editButton(const QString& text, const QString& picture, const QString& meaning, const QKeySequence& keys);
QIcon markIcon(const viz::Mark& mark);

} // namespace newsglass::ui
