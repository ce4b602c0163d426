#pragma once

#include <QFrame>

namespace newsglass::ui {

/// A panel that stays while it is used, and is gone at Esc or a click elsewhere.
class Popover : public QFrame {
public:
    Popover(const QString& name, QWidget* parent);

    /// Opens at the right of `list`, which stays in sight, level with `opener`.
    void showBeside(const QWidget& list, const QWidget& opener);
};

} // namespace newsglass::ui
