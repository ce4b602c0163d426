#include "core/api/client.h"

namespace newsglass::api {

Client::Client(std::filesystem::path file, std::optional<Device> device) : file_(std::move(file)), device_(device) {}

Workspace& Client::workspace() {
    if (!workspace_) {
        workspace_ = Workspace::open(file_);
    }
    return *workspace_;
}

Device Client::device() {
    if (!device_) {
        device_ = chooseDevice("auto");
    }
    return *device_;
}

TrainedRecommender& Client::recommender(const Run& run, const std::vector<Override>& overrides) {
    const std::pair slot(run.model, !overrides.empty());
    if (const auto found = loaded_.find(slot); found != loaded_.end()) {
        auto& [itsOverrides, kept, itsCatalogue] = found->second;
        if (kept.run().id == run.id && kept.run().bestEpoch >= run.bestEpoch && itsOverrides == overrides) {
            return kept;
        }
        loaded_.erase(found);
    }
    Loaded fresh{overrides, TrainedRecommender::load(workspace(), run.id, device(), overrides)};
    return loaded_.emplace(slot, std::move(fresh)).first->second.recommender;
}

Catalogue& Client::catalogue(const Run& run) {
    TrainedRecommender& loaded = recommender(run);
    std::unique_ptr<Catalogue>& kept = loaded_.at({run.model, false}).catalogue;
    if (!kept) {
        kept = std::make_unique<Catalogue>(loaded);
    }
    return *kept;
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
