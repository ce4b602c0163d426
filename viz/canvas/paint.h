#pragma once

#include "viz/canvas/scale.h"

#include <QPainter>

namespace newsglass::viz {

/// Whether any of the box is within the painter's clip. The functions below skip what is not.
bool isExposed(const QPainter& painter, const QRectF& box);

/// Paints one line, centred in the box's height and elided to its width.
void paintText(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QColor& colour,
               Qt::Alignment alignment = Qt::AlignLeft);
/// Paints `text`, and after it a quieter `detail` in what room is left.
void paintTextPair(QPainter& painter, const QRectF& box, const QString& text, const QFont& font, const QString& detail);
/// Paints lines from the top of the box down, `lineHeight(font)` apart.
void paintLines(QPainter& painter, const QRectF& box, const QStringList& lines, const QFont& font, const QColor& colour,
                Qt::Alignment alignment);
double lineHeight(const QFont& font);

void paintRounded(QPainter& painter, const QRectF& box, double radius, const QColor& fill, const QColor& border = {});
/// Fills a box in the value's colour, with an outline where that alone would be lost against a card.
void paintValue(QPainter& painter, const QRectF& box, double radius, const Scale& scale, double value);
/// Paints a track, filled from zero as far as the value reaches on the scale.
void paintBar(QPainter& painter, const QRectF& track, const Scale& scale, double value);
/// Paints the ink ring that marks what is picked, just outside the box.
void paintRing(QPainter& painter, const QRectF& box, double radius);
/// Paints the background of a row that is picked, or else lit by the pointer.
void paintRowState(QPainter& painter, const QRectF& row, bool picked, bool lit);

inline QRectF grown(const QRectF& box, double margin) {
    return box.adjusted(-margin, -margin, margin, margin);
}

inline QRectF centredAt(QPointF centre, QSizeF size) {
    return {centre - QPointF(size.width(), size.height()) / 2, size};
}

} // namespace newsglass::viz
