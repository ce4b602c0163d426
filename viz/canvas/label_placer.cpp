#include "viz/canvas/label_placer.h"

#include "viz/canvas/paint.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace newsglass::viz {

bool LabelPlacer::isFree(const QRectF& box) const {
    const QRectF spaced = grown(box, 1);
    return bounds_.contains(box) &&
           std::ranges::none_of(taken_, [&](const QRectF& taken) { return taken.intersects(spaced); });
}

bool LabelPlacer::take(const QRectF& box) {
    const bool free = isFree(box);
    if (free) {
        block(box);
    }
    return free;
}

std::optional<QRectF> LabelPlacer::takeAround(QPointF anchor, double distance, QSizeF size, QPointF direction,
                                              int turns) {
    const double preferred = std::atan2(direction.y(), direction.x());
    for (int attempt = 0; attempt <= 2 * turns; ++attempt) {
        const int steps = (attempt + 1) / 2 * (attempt % 2 == 0 ? 1 : -1);
        const double angle = preferred + steps * std::numbers::pi / 6;
        // Pushed out to a square, so that one side of the box is a full `distance` away.
        QPointF side(std::cos(angle), std::sin(angle));
        side /= std::max(std::abs(side.x()), std::abs(side.y()));
        QRectF box = centredAt(
            anchor + QPointF(side.x() * (distance + size.width() / 2), side.y() * (distance + size.height() / 2)),
            size);
        if (std::abs(side.y()) > 0.99) {
            box.moveLeft(std::max(bounds_.left(), std::min(box.left(), bounds_.right() - size.width() - 0.01)));
        }
        if (take(box)) {
            return box;
        }
    }
    return std::nullopt;
}

} // namespace newsglass::viz
