#pragma once

#include "ui/export/sheet.h"

namespace newsglass::viz {
class Card;
}

namespace newsglass::ui {

/// A figure's width in a paper: 85 or 176 mm.
enum class PaperWidth { Column, Page };

/// The cards on show in a view that have a title and a picture, in reading order.
std::vector<viz::Card*> panelsOf(const QWidget& view);

/// Captures one card as a figure for a paper: on white, without controls or credits. A headline that the picture has
/// to cut stands whole below it. The card is left as it was.
Sheet capturePanel(viz::Card& panel, const Credits& credits, PaperWidth width);

/// A PNG's pixels for each of such a figure's, which make 384 to the inch.
inline constexpr double paperScale = 4;

} // namespace newsglass::ui
