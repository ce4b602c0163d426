#pragma once

#include "core/train/fitter.h"

namespace newsglass {

/// A request's data and fitter, for taking steps that are measured and never stored.
struct UnsavedTraining {
    UnsavedTraining(Workspace& workspace, const TrainRequest& request, Device device, const Progress& progress = {});
    UnsavedTraining(const UnsavedTraining&) = delete;
    UnsavedTraining& operator=(const UnsavedTraining&) = delete;

    Run run;
    TrainingSet data;
    Fitter fitter;
};

} // namespace newsglass
