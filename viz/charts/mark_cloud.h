#pragma once

#include "viz/canvas/category_marks.h"

#include <span>

namespace newsglass::viz {

/// One of very many small, translucent marks.
struct CloudMark {
    QPointF centre;
    Mark mark;
    MarkStyle style = MarkStyle::Filled;
    bool faint = false;
};

/// Paints marks about `size` across within `box`, the later on top. An image gets each kind drawn once and then
/// stamped, as 20,000 shapes take several frames. QCustomPlot would lay each kind wholly over the one before.
/// Other devices get a shape for each.
void paintCloud(QPainter& painter, const QRectF& box, std::span<const CloudMark> marks, double size);

} // namespace newsglass::viz
