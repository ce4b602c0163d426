#pragma once

#include "ui/export/figure.h"

namespace newsglass::ui {

/// The figure as paths and text elements. It names its font, and holds each text to its width where a viewer takes
/// another. Qt 6.4's QSvgGenerator does not do that, and drops clips.
QByteArray svgOf(const Figure& figure, const FigureInfo& info);
/// The figure as an SVG element of a page, whose ids start with `prefix` so that they are its own.
QByteArray svgElementOf(const Figure& figure, const FigureInfo& info, const QByteArray& prefix);

} // namespace newsglass::ui
