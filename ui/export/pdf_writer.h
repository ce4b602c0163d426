#pragma once

#include "ui/export/figure.h"

#include <span>

namespace newsglass::ui {

/// One page of the figure's size at 96 pixels to the inch, with paths and embedded fonts.
QByteArray pdfOf(const Figure& figure, const FigureInfo& info);
/// Likewise a page for each, which share their fonts.
QByteArray pdfOf(std::span<const Figure> figures, const FigureInfo& info);

} // namespace newsglass::ui
