#pragma once

#include "datasets/demo/random.h"

namespace newsglass::demo {

/// A moment at which a reader comes to the newspaper.
struct Arrival {
    enum class Kind : std::uint8_t { DirectVisit, Impression };

    Time time;
    int reader = 0;
    Kind kind = Kind::Impression;
};

/// In time order, at least a second apart. Every reader has an impression; a newcomer has nothing before the first.
std::vector<Arrival> schedule(const Settings& settings, Random& random);

} // namespace newsglass::demo
