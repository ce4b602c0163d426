#pragma once

#include "core/models/training_corpus.h"
#include "core/nn/device.h"
#include "core/store/workspace.h"

namespace newsglass {

/// The request with a stand-in's own defaults, and with encoder=auto turned into language_model where the workspace has
/// one. Elsewhere auto means words.
TrainRequest settled(TrainRequest request, const Workspace& workspace);

/// The corpus that a run was trained with, without any language model.
TrainingCorpus storedCorpus(const Workspace& workspace, RunId run);

/// Adds the dataset's language model to a run's corpus, if the run's settings call for it.
TrainingCorpus withLanguageModel(TrainingCorpus corpus, const Workspace& workspace, const Run& run);

/// Does the slow work that a run needs once for each workspace: the showings are counted, and a language model
/// encodes the articles.
/// `Training::start` does it too, so call this first only to follow it or to stop it.
void prepareTraining(Workspace& workspace, const TrainRequest& request, Device device, const Progress& progress);

} // namespace newsglass
