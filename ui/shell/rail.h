#pragma once

#include "ui/state/session.h"

#include <QWidget>

class QButtonGroup;

namespace newsglass::ui {

QString screenTitle(Screen screen);
QKeySequence screenKeys(Screen screen);

/// The narrow column that switches between screens.
class Rail : public QWidget {
    Q_OBJECT
public:
    Rail();

    /// Marks a screen as the current one. Emits nothing.
    void setCurrent(Screen screen);

signals:
    void chosen(Screen screen);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QButtonGroup* buttons_;
};

} // namespace newsglass::ui
