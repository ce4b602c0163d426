#pragma once

#include "ui/export/figure.h"

namespace newsglass::ui {

/// Paths and text elements. It names its font, and holds each text to its width where a viewer takes another.
QByteArray svgOf(const Figure& figure, const FigureInfo& info);

} // namespace newsglass::ui
