#include "core/api/client.h"

#include "core/analysis/evaluate/remeasure.h"
#include "core/api/doctor.h"
#include "core/recommend/connected/connected.h"
#include "core/runtime/run_data.h"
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
        if (const std::string why = unusedGpuNote(*this); !why.empty()) {
            note(why);
        }
    }
    return *device_;
}

Run Client::started(const Run& run, const Progress& progress) {
    if (run.origin != Origin::Connected) {
        return run;
    }
    const connected::Connection connection = connected::recordOf(workspace(), run).connection;
    if (!connected::isReady(run) && connection.kind == connected::Connection::Kind::Url) {
        note(destinationOf(connection));
    }
    Run now = connected::start(workspace(), run, progress);
    if (now.bestEpoch != run.bestEpoch) {
        note("The answers of " + run.model +
             " are not what they were, as it or the data has changed. It was checked again, and its stored results "
             "were dropped.");
    }
    return now;
}

Recommender& Client::recommender(const Run& asked, const std::vector<Override>& overrides) {
    const bool isConnected = asked.origin == Origin::Connected;
    const Run run = isConnected ? connected::current(workspace(), asked, {}) : asked;
    const std::string stamp = run.origin == Origin::Baseline || run.signalCurves ? store::dataStamp(workspace()) : "";
    Loaded& slot = loaded_[{run.model, !overrides.empty()}];
    if (!slot.recommender || slot.recommender->run().id != run.id ||
        (isConnected && std::tie(slot.recommender->run().connection, slot.recommender->run().bestEpoch) !=
                            std::tie(run.connection, run.bestEpoch)) ||
        slot.recommender->run().bestEpoch < run.bestEpoch || slot.overrides != overrides || slot.dataStamp != stamp) {
        slot.catalogue.reset();
        slot.recommender.reset();
        slot = {overrides, stamp, loadRecommender(workspace(), run, device(), overrides)};
    }
    return *slot.recommender;
}

TrainedRecommender& Client::trained(const Run& run, const std::vector<Override>& overrides) {
    if (!run.isOwn()) {
        throw UsageError(run.model + " is none of Newsglass's own models, which this needs.");
    }
    return dynamic_cast<TrainedRecommender&>(recommender(run, overrides));
}

Catalogue* Client::catalogue(const Run& run, const std::vector<Override>& overrides) {
    if (!run.isOwn()) {
        return nullptr;
    }
    TrainedRecommender& model = trained(run, overrides);
    std::unique_ptr<Catalogue>& kept = loaded_.at({run.model, !overrides.empty()}).catalogue;
    if (!kept) {
        kept = std::make_unique<Catalogue>(model);
    }
    return kept.get();
}

std::vector<Recommender*> Client::otherSeeds(const Run& run, const std::vector<Override>& overrides) {
    const std::vector<Run> seeds = otherSeedsOf(run, workspace().runs());
    const std::string stamp = store::dataStamp(workspace());
    std::erase_if(otherSeeds_, [&](const auto& entry) {
        return std::ranges::count(seeds, entry.first, &Run::id) == 0 || entry.second.overrides != overrides ||
               entry.second.dataStamp != stamp;
    });
    std::vector<Recommender*> loaded;
    for (const Run& seed : seeds) {
        if (!otherSeeds_.contains(seed.id)) {
            otherSeeds_.emplace(seed.id,
                                Loaded{overrides, stamp, loadRecommender(workspace(), seed, device(), overrides)});
        }
        loaded.push_back(otherSeeds_.at(seed.id).recommender.get());
    }
    return loaded;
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
