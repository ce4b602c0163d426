#pragma once

#include <QPixmap>

#include <functional>
#include <map>

namespace newsglass::viz {

/// Keeps the slow part of a tall picture as pixels, a band at a time, so that hovering and scrolling redraw little.
class BandCache {
public:
    using Draw = std::function<void(QPainter& painter, const QRectF& exposed)>;

    /// Paints what `draw` paints on a card between 0 and `width`. On a vector device it simply calls `draw`.
    void paint(QPainter& painter, const QRectF& exposed, double width, const Draw& draw);
    /// Drops the pixels. A picture that cannot be drawn in parts does best with bands as tall as itself.
    void reset(double bandHeight);

private:
    std::map<int, QPixmap> bands_;
    double scale_ = 1;
    int height_ = 96;
};

} // namespace newsglass::viz
