#pragma once

#include "core/train/training_set.h"

namespace newsglass {

/// The corpus of a new run on `splits`, which `data` holds. Its words are those of their articles, with vectors from
/// where the import took its own: the language model, the pretrained ones that were kept, or the articles themselves.
TrainingCorpus startingCorpus(const Workspace& workspace, const std::vector<std::string>& splits,
                              const TrainingSet& data);

} // namespace newsglass
