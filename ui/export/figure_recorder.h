#pragma once

#include "ui/export/figure.h"

#include <functional>

class QPainter;

namespace newsglass::ui {

/// Records what `draw` paints as a Figure.
Figure recordFigure(QSize size, const std::function<void(QPainter&)>& draw);

} // namespace newsglass::ui
