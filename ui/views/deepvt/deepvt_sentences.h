#pragma once

#include "ui/views/deepvt/deepvt_drawing.h"

namespace newsglass::ui::deepvt {

/// The opening sentence: where the model looked or, once the first map's effects are in, what moved the candidate most.
QString sentence(const Maps& maps, const Shown& shown);
/// A line on what the effects are effects on and how they are measured, or on how far the measuring has come.
QString effectLine(const Effects& effects, const Question& question);

} // namespace newsglass::ui::deepvt
