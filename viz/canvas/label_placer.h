#pragma once

#include <QRectF>

#include <optional>
#include <vector>

namespace newsglass::viz {

/// Finds room for labels, first come first served, so that none overlaps another, an obstacle or the edge.
class LabelPlacer {
public:
    explicit LabelPlacer(const QRectF& bounds) : bounds_(bounds) {}

    void block(const QRectF& obstacle) { taken_.push_back(obstacle); }
    bool isFree(const QRectF& box) const;
    /// Takes exactly this box if it is free.
    bool take(const QRectF& box);
    /// Takes a box `distance` from `anchor`, as near to `direction` as it can and at most `turns` steps of 30° off it.
    std::optional<QRectF> takeAround(QPointF anchor, double distance, QSizeF size, QPointF direction, int turns = 6);

private:
    QRectF bounds_;
    std::vector<QRectF> taken_;
};

} // namespace newsglass::viz
