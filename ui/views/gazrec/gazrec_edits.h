#pragma once

#include "core/models/gazrec/gazrec_map.h"
#include "ui/views/model_view.h"

// The what-if edits that GAZRec's tab makes.

namespace newsglass::ui::gazrec {

/// Ticks or unticks one interest of a newcomer, whom it makes up first if need be.
void toggleInterest(WhatIf& edits, const std::string& category);
/// Adds a candidate that has nothing but this headline.
void writeHeadline(WhatIf& edits, const QString& headline);
/// The intervention that treats the reader, or else the selected candidate, as cold.
Applied asCold(MapSide side, const Shown& shown);

} // namespace newsglass::ui::gazrec
