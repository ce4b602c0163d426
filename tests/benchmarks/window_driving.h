#pragma once

#include <QPointer>
#include <QTemporaryDir>
#include <QWidget>

#include <functional>

namespace newsglass::bench {

/// Call it before there is a QApplication. The window then needs no display, and keeps its settings in `home`.
void prepareWindow(const QTemporaryDir& home);

/// Handles events until `condition` holds. Throws Error after two minutes.
void waitFor(const std::function<bool()>& condition);

template <class Widget>
QList<QPointer<Widget>> onShow(const QWidget& parent) {
    QList<QPointer<Widget>> widgets;
    for (Widget* widget : parent.findChildren<Widget*>()) {
        if (widget->isVisible()) {
            widgets.append(widget);
        }
    }
    return widgets;
}

} // namespace newsglass::bench
