#pragma once

#include "viz/canvas/datum.h"

class QPainter;
class QWidget;

// A QCustomPlot paints itself from bitmaps, so an export has to ask it for its shapes.

namespace newsglass::ui {

/// False, with nothing drawn, for any other widget.
bool drawCustomPlot(QPainter& painter, QWidget& widget);
/// The points of its first graph, as any others only mark some of those. None for any other widget.
std::vector<viz::Datum> customPlotNumbers(const QWidget& widget);

} // namespace newsglass::ui
