#include "core/train/unsaved_training.h"

#include "core/runtime/preparation.h"
#include "core/runtime/run_data.h"
#include "core/train/vocabulary.h"

namespace newsglass {
namespace {

TrainingCorpus preparedCorpus(Workspace& workspace, const TrainRequest& request, const Run& run,
                              const TrainingSet& data, Device device, const Progress& progress) {
    prepareTraining(workspace, request, device, progress);
    return withLanguageModel(startingCorpus(workspace, run.data.trainOn, data), workspace, run);
}

} // namespace

UnsavedTraining::UnsavedTraining(Workspace& workspace, const TrainRequest& request, Device device,
                                 const Progress& progress)
    : run{.model = request.model,
          .preset = request.preset,
          .seed = request.seed,
          .settings = settled(request, workspace).overrides,
          .data = {completed(request.data, workspace).trainOn}},
      data(workspace, run.data),
      fitter(run, data, preparedCorpus(workspace, request, run, data, device, progress), device) {}

} // namespace newsglass
