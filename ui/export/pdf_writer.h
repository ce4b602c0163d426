#pragma once

#include "ui/export/figure.h"

#include <span>

namespace newsglass::ui {

/// A PDF with a page for each figure, of its size at 96 pixels to the inch, with paths and embedded fonts.
QByteArray pdfOf(std::span<const Figure> figures, const FigureInfo& info);

} // namespace newsglass::ui
