#pragma once

#include <QPainter>

namespace newsglass::viz {

inline constexpr double badgeHeight = 14;

double badgeWidth(const QString& text);
/// Paints a word on an ink pill, which flags something without a colour of the data. A quiet one is only outlined.
void paintBadge(QPainter& painter, const QRectF& box, const QString& text, bool quiet = false);

} // namespace newsglass::viz
