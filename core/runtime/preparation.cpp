#include "core/runtime/preparation.h"

#include "core/models/digat/digat.h"
#include "core/text/language/language_store.h"

namespace newsglass {

void prepareTraining(Workspace& workspace, const TrainRequest& request, Device device, const Progress& progress) {
    if (digat::usesLanguageModel(modelInfo(request.model).configure(request.preset, request.overrides))) {
        store::encodeArticles(workspace, device, progress);
    }
}

TrainingCorpus withLanguageModel(TrainingCorpus corpus, const Workspace& workspace, const Run& run) {
    if (digat::usesLanguageModel(modelInfo(run.model).configure(run.preset, run.settings))) {
        corpus.articleVectors = store::articleVectors(workspace);
    }
    return corpus;
}

} // namespace newsglass
