#pragma once

#include "datasets/tables/plan/layout.h"

namespace newsglass::tables {

/// Whether the column has a 0 or 1 for each article of the shown list.
bool listsFlags(const Layout& layout, int column);
/// Chooses the column that says what was clicked. Where two could, it leaves a doubt.
void chooseLabel(Layout& layout);

} // namespace newsglass::tables
