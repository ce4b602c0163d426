#pragma once

#include <QIcon>

namespace newsglass::ui {

/// Draws resources/icons/NAME.svg in one colour.
void paintIcon(QPainter& painter, const QString& name, const QRectF& box, const QColor& colour);

/// The same in the theme's ink, for a button.
QIcon icon(const QString& name);

} // namespace newsglass::ui
