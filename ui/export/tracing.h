#pragma once

#include "ui/export/figure.h"

class QImage;

namespace newsglass::ui {

/// A small image as layers of flat colour, the lowest first, in its own pixels. It is for emoji, which their font holds
/// only as bitmaps.
std::vector<Figure::Shape> traced(const QImage& image);

} // namespace newsglass::ui
