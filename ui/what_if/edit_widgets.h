#pragma once

#include "viz/category_marks.h"

#include <QFrame>
#include <QPushButton>

namespace newsglass::ui {

/// A small, quiet button for a list's heading. Its tooltip gives `meaning` and the keys.
QPushButton* editButton(const QString& text, const QString& picture, const QString& meaning, const QKeySequence& keys);
QIcon markIcon(const viz::Mark& mark);

/// A panel that stays while it is used, and is gone at Esc or a click elsewhere.
class Popover : public QFrame {
public:
    Popover(const QString& name, QWidget* parent);

    /// Opens at the right of `list`, which stays in sight, level with `opener`.
    void showBeside(const QWidget& list, const QWidget& opener);
};

} // namespace newsglass::ui
