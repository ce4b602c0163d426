#pragma once

#include "ui/views/deepvt/deepvt_drawing.h"

namespace newsglass::ui::deepvt {

/// Where the model looked; or, once the first map's effects are there, what moved the candidate most.
QString sentence(const Maps& maps, const Shown& shown);
/// What the effects are effects on and how they are measured, or how far the measuring has come.
QString effectLine(const Effects& effects, const Question& question);

} // namespace newsglass::ui::deepvt
