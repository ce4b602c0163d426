#pragma once

#include "ui/views/deepvt/deepvt_drawing.h"

namespace newsglass::ui::deepvt {

/// The opening sentence: the click and the view that do most, or where the model looked.
QString sentence(const DeepVtPicture& picture, Quantity quantity);
QString subLine(const DeepVtPicture& picture, Quantity quantity);

} // namespace newsglass::ui::deepvt
