#pragma once

#include "core/values/scan.h"

namespace newsglass {

/// The length of one part's gradient before clipping, as a root mean square over an epoch's steps.
struct GradientNorm {
    std::string part; ///< The start of its parameters' names, such as "title" or "reader.critic.in".
    double norm = 0;
};

/// What training noted of a run after one epoch.
struct EpochHealth {
    int epoch = 0; ///< 0 is the untrained start, which has no gradients.
    Scan scan;     ///< A scan of the same few validation impressions each time.
    std::vector<GradientNorm> gradients;
};

} // namespace newsglass
