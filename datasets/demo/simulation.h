#pragma once

#include "datasets/demo/newspaper.h"

namespace newsglass::demo {

struct Simulation {
    Split train{.name = std::string(trainSplit)};
    Split dev{.name = std::string(devSplit)};
    /// The true chance of a click for each candidate of each dev impression: the best that any scorer could know.
    std::vector<std::vector<double>> devChances;
};

/// Plays the readers' visits and impressions through in time order.
Simulation simulate(const Newspaper& paper, const Settings& settings, Random& random);

} // namespace newsglass::demo
