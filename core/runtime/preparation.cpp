#include "core/runtime/preparation.h"

#include "core/models/digat/digat.h"
#include "core/text/language/language_store.h"

namespace newsglass {

void prepareTraining(Workspace& workspace, const TrainRequest& request, Device device, const Progress& progress) {
    if (digat::usesLanguageModel(modelInfo(request.model).configure(request.preset, request.overrides))) {
        store::encodeArticles(workspace, device, progress);
    }
}

Background withLanguageModel(Background background, const Workspace& workspace, const Run& run) {
    if (digat::usesLanguageModel(modelInfo(run.model).configure(run.preset, run.settings))) {
        background.articleVectors = store::articleVectors(workspace);
    }
    return background;
}

} // namespace newsglass
