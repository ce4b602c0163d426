#pragma once

#include "core/models/training_corpus.h"
#include "core/train/training.h"

namespace newsglass {

/// Does the slow work that a request needs once for each workspace: DIGAT's language model encodes the articles.
/// `Training::start` does it too, so call this first only to follow it or to stop it.
void prepareTraining(Workspace& workspace, const TrainRequest& request, Device device, const Progress& progress);

/// Adds the dataset's language model to a run's background, if the run's settings call for it.
TrainingCorpus withLanguageModel(TrainingCorpus corpus, const Workspace& workspace, const Run& run);

} // namespace newsglass
