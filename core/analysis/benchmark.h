#pragma once

#include "core/train/training.h"

namespace newsglass {

struct Speed {
    double gemmGflops = 0; ///< The speed of a float32 product of 8192×400 by 400×400: the yardstick between machines.
    double samplesPerSecond = 0;
    std::int64_t steps = 0;
    bool bfloat16 = false;
    double peakMegabytes = 0;       ///< The whole process's peak memory, on the host.
    double rankMilliseconds = 0;    ///< The 95th percentile for one impression, its articles' vectors cached.
    double explainMilliseconds = 0; ///< The 95th percentile for leaving each click out.

    double samplesPer100Gflops() const { return 100 * samplesPerSecond / gemmGflops; }
};

/// Trains a throwaway model for about `seconds` after a warm-up, then ranks and explains with it. It stores no run.
/// With `separateClicks`, the clicks of an impression do not share their reader, as in the public implementations.
Speed measureSpeed(Workspace& workspace, const TrainRequest& request, Device device, double seconds,
                   bool separateClicks, const Progress& progress = {});

} // namespace newsglass
