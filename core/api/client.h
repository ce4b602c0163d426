#pragma once

#include "core/runtime/catalogue.h"
#include "core/train/training.h"

#include <map>

namespace newsglass::api {

/// What a worker keeps between jobs. It is used and destroyed on one thread.
class Client {
public:
    /// Without a `device`, models run on the best one there is.
    Client(std::filesystem::path file, std::optional<Device> device);

    /// This thread's own connection, opened on first use.
    Workspace& workspace();
    Device device();
    /// Holds at least the weights of `run.bestEpoch`. Valid until the next call.
    TrainedRecommender& recommender(const Run& run, const std::vector<Override>& overrides = {});
    /// That of `recommender(run)`, and valid for as long.
    Catalogue& catalogue(const Run& run);
    /// A run to compare with, or the weights that it started from. Loading it leaves what `recommender` has loaded.
    TrainedRecommender& counterpart(const Run& run, bool untrained);
    /// Runs that are between two epochs, under numbers of the caller's choosing.
    std::map<int, Training>& trainings() { return trainings_; }

private:
    struct Loaded {
        std::vector<Override> overrides;
        TrainedRecommender recommender;
        std::unique_ptr<Catalogue> catalogue;
    };

    std::filesystem::path file_;
    std::optional<Device> device_;
    std::optional<Workspace> workspace_;
    /// By model and by whether any setting is overridden, which bounds the memory they take.
    std::map<std::pair<std::string, bool>, Loaded> loaded_;
    std::optional<TrainedRecommender> counterpart_;
    bool counterpartIsUntrained_ = false;
    std::map<int, Training> trainings_;
};

} // namespace newsglass::api
