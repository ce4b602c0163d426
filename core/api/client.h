#pragma once

#include "core/runtime/catalogue.h"
#include "core/train/training.h"

namespace newsglass::api {

/// One thread's way into a workspace: its connection, its device, and the recommenders that it has loaded.
/// The command line, each worker of the window, and export without a display all have one.
class Client {
public:
    using Listener = std::function<void(const std::string&)>;

    /// `device` is a name that `chooseDevice` takes. Neither is looked at before it is needed.
    Client(std::filesystem::path file, std::string device) : file_(std::move(file)), deviceChoice_(std::move(device)) {}

    const std::filesystem::path& file() const { return file_; }
    Workspace& workspace();
    /// The workspace, once its outdated metrics have been measured again.
    Workspace& remeasured(const Progress& progress);
    const std::string& deviceChoice() const { return deviceChoice_; }
    Device device();

    /// A run of any origin, with at least the weights of `run.bestEpoch`. Valid until the next call for its model.
    Recommender& recommender(const Run& run, const std::vector<Override>& overrides = {});
    /// `recommender` as a TrainedRecommender, for a model's internals. Throws UsageError for any other kind.
    TrainedRecommender& trained(const Run& run, const std::vector<Override>& overrides = {});
    /// The catalogue of `recommender`, valid for as long as that. Null unless it is a trained run.
    Catalogue* catalogue(const Run& run, const std::vector<Override>& overrides = {});
    /// A run to compare with, or the weights that it started from. Loading it leaves what `recommender` has loaded.
    TrainedRecommender& counterpart(const Run& run, bool untrained);
    /// The runs of `otherSeedsOf`, valid until the next call. Loading them leaves what `recommender` has loaded.
    std::vector<Recommender*> otherSeeds(const Run& run, const std::vector<Override>& overrides = {});

    /// `connected::start`, after noting where the readers' data goes if that is off this computer. Any other run is
    /// returned as it is.
    Run started(const Run& run, const Progress& progress);

    /// Runs that are between two epochs, under numbers of the caller's choosing.
    std::map<int, Training>& trainings() { return trainings_; }

    Listener note = [](const std::string&) {};   ///< Gets what the user should know beside a result.
    Listener status = [](const std::string&) {}; ///< Gets a status line, which the next one replaces.

private:
    struct Loaded {
        std::vector<Override> overrides;
        std::string dataStamp; ///< The stamp of the data that a baseline or a run's signals have counted.
        std::unique_ptr<Recommender> recommender;
        std::unique_ptr<Catalogue> catalogue;
    };

    std::filesystem::path file_;
    std::string deviceChoice_;
    std::optional<Device> device_;
    std::optional<Workspace> workspace_;
    /// The loaded recommenders, by model and by whether any setting is overridden, which bounds their memory.
    std::map<std::pair<std::string, bool>, Loaded> loaded_;
    std::map<RunId, Loaded> otherSeeds_;
    std::optional<TrainedRecommender> counterpart_;
    bool counterpartIsUntrained_ = false;
    std::map<int, Training> trainings_;
};

} // namespace newsglass::api
