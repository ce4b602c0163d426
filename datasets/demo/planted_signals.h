#pragma once

#include "datasets/demo/simulation.h"

namespace newsglass::demo {

/// Adds trends and fatigue to a simulated log, in the places of candidates that were not clicked.
void plantSignals(Simulation& log, const Newspaper& paper, const Settings& settings, Random& random);

} // namespace newsglass::demo
