#pragma once

#include "core/train/fitter.h"

/// How the leader of several training processes keeps the others in step. `followTraining` is the other end.
namespace newsglass {

/// Has the others run this epoch too, but for the steps already `taken`.
/// With `first`, they set the run up and take over the leader's checkpoint.
void orderEpoch(const ProcessGroup& processes, const Run& run, const TrainingSet& data, const Fitter& fitter,
                bool first, int taken);

} // namespace newsglass
