#include "core/api/client.h"

#include "core/analysis/evaluate/remeasure.h"
#include "core/store/dataset_store.h"

namespace newsglass::api {

Workspace& Client::workspace() {
    if (!workspace_) {
        workspace_ = Workspace::open(file_);
    }
    return *workspace_;
}

Workspace& Client::remeasured(const Progress& progress) {
    remeasureOutdated(workspace(), [this] { return device(); }, progress);
    return workspace();
}

Device Client::device() {
    if (!device_) {
        device_ = chooseDevice(deviceChoice_);
    }
    return *device_;
}

Recommender& Client::recommender(const Run& run, const std::vector<Override>& overrides) {
    const std::string stamp = run.origin == Origin::Baseline ? store::dataStamp(workspace()) : "";
    Loaded& slot = loaded_[{run.model, !overrides.empty()}];
    if (!slot.recommender || slot.recommender->run().id != run.id ||
        slot.recommender->run().bestEpoch < run.bestEpoch || slot.overrides != overrides || slot.dataStamp != stamp) {
        slot.catalogue.reset();
        slot.recommender.reset();
        slot = {overrides, stamp, loadRecommender(workspace(), run, device(), overrides)};
    }
    return *slot.recommender;
}

TrainedRecommender& Client::trained(const Run& run, const std::vector<Override>& overrides) {
    Recommender& loaded = recommender(run, overrides);
    if (auto* model = dynamic_cast<TrainedRecommender*>(&loaded)) {
        return *model;
    }
    throw UsageError(loaded.name() + " is a simple rule, so it has no internals to look into.");
}

Catalogue* Client::catalogue(const Run& run, const std::vector<Override>& overrides) {
    auto* model = dynamic_cast<TrainedRecommender*>(&recommender(run, overrides));
    std::unique_ptr<Catalogue>& kept = loaded_.at({run.model, !overrides.empty()}).catalogue;
    if (!kept && model != nullptr) {
        kept = std::make_unique<Catalogue>(*model);
    }
    return kept.get();
}

TrainedRecommender& Client::counterpart(const Run& run, bool untrained) {
    if (!counterpart_ || counterpart_->run().id != run.id || counterpartIsUntrained_ != untrained ||
        (!untrained && counterpart_->run().bestEpoch < run.bestEpoch)) {
        counterpart_.reset();
        TrainedRecommender trained = TrainedRecommender::load(workspace(), run.id, device());
        counterpart_ = untrained ? trained.reinitialised(run.seed) : std::move(trained);
        counterpartIsUntrained_ = untrained;
    }
    return *counterpart_;
}

} // namespace newsglass::api
