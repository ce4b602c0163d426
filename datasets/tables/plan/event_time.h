#pragma once

#include "datasets/tables/plan/layout.h"

namespace newsglass::tables {

/// Chooses the column of the events' times, and perhaps that of their dates. Where two could be, it leaves a doubt.
void chooseTime(Layout& layout);

} // namespace newsglass::tables
