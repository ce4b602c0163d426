#pragma once

#include <QPushButton>
#include <QShortcut>

namespace newsglass::ui {

/// Gives a button's menu a shortcut. After its own shortcut Qt goes on using the button, which is gone if another
/// workspace has opened while the menu was up.
inline void setMenuKeys(QPushButton& button, const QKeySequence& keys) {
    QObject::connect(new QShortcut(keys, &button), &QShortcut::activated, &button, &QPushButton::showMenu);
}

} // namespace newsglass::ui
