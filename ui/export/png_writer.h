#pragma once

#include "ui/export/figure.h"

namespace newsglass::ui {

/// An image with `scale` pixels for each of the figure's, or fewer where that would take more than 48 million.
QImage imageOf(const Figure& figure, double scale);
QByteArray pngOf(const Figure& figure, const FigureInfo& info, double scale);
QByteArray pngOf(QImage image, const FigureInfo& info);

} // namespace newsglass::ui
