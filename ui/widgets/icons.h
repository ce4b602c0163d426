#pragma once

#include <QIcon>
#include <QKeySequence>

class QPushButton;

namespace newsglass::ui {

/// Draws resources/icons/NAME.svg in one colour.
void paintIcon(QPainter& painter, const QString& name, const QRectF& box, const QColor& colour);

/// The named icon in the theme's ink, 16 pixels across and with `gap` more on its right.
QIcon icon(const QString& name, int gap = 0);

/// A quiet, square button with only the icon. Its tooltip gives its name and any keys.
QPushButton* iconButton(const QString& picture, const QString& name, const QKeySequence& keys = {});
/// Puts an icon before the text of a button, with more room between them than Qt leaves.
void setLeadingIcon(QPushButton& button, const QString& name);

} // namespace newsglass::ui
