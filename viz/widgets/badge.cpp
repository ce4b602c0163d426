#include "viz/widgets/badge.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <cmath>

namespace newsglass::viz {

double badgeWidth(const QString& text) {
    return std::max(std::ceil(textWidth(text, font(Type::Tick, QFont::Medium))) + 8, badgeHeight);
}

void paintBadge(QPainter& painter, const QRectF& box, const QString& text, bool quiet) {
    paintRounded(painter, box, badgeHeight / 2, quiet ? theme().card : theme().ink, quiet ? theme().ink : QColor());
    paintText(painter, box, text, font(Type::Tick, QFont::Medium), quiet ? theme().ink : theme().card,
              Qt::AlignHCenter);
}

} // namespace newsglass::viz
