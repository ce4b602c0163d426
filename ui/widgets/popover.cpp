#include "ui/widgets/popover.h"

namespace newsglass::ui {

Popover::Popover(const QString& name, QWidget* parent) : QFrame(parent, Qt::Popup) {
    setObjectName("popover");
    setAccessibleName(name);
    setAttribute(Qt::WA_DeleteOnClose);
    setAttribute(Qt::WA_NoMouseReplay);
}

void Popover::showBeside(const QWidget& list, const QWidget& opener) {
    adjustSize();
    const QWidget& window = *list.window();
    const QPoint corner = window.mapToGlobal(window.rect().bottomRight()) - QPoint(width() + 8, height() + 8);
    move(std::min(list.mapToGlobal(QPoint(list.width() + 16, 0)).x(), corner.x()),
         std::min(opener.mapToGlobal(QPoint(0, -12)).y(), corner.y()));
    show();
}

} // namespace newsglass::ui
