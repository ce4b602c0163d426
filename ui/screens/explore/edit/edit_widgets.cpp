#include "ui/screens/explore/edit/edit_widgets.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/icons.h"
#include "viz/canvas/text.h"

#include <QPainter>

namespace newsglass::ui {

QPushButton* editButton(const QString& text, const QString& picture, const QString& meaning, const QKeySequence& keys) {
    auto* result = button(text, Look::Small);
    result->setProperty("quiet", true);
    result->setIcon(icon(picture));
    result->setIconSize({12, 12});
    result->setShortcut(keys);
    result->setAccessibleDescription(meaning);
    result->setToolTip(viz::plainTooltip(QString("%1 (%2)").arg(meaning, keys.toString(QKeySequence::NativeText))));
    result->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    return result;
}

QIcon markIcon(const viz::Mark& mark) {
    QIcon result;
    for (const int scale : {1, 2, 3}) {
        QPixmap pixmap(16 * scale, 16 * scale);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.scale(scale, scale);
        mark.paint(painter, {7, 8});
        painter.end();
        result.addPixmap(pixmap);
        result.addPixmap(pixmap, QIcon::Selected);
    }
    return result;
}

} // namespace newsglass::ui
