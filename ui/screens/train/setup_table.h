#pragma once

#include "core/train/sweep.h"
#include "viz/charts/figure_table.h"

namespace newsglass::ui {

/// A row for each setup, with the means over its seeds.
viz::FigureTable::Data setupTable(const std::vector<Setup>& setups);

} // namespace newsglass::ui
