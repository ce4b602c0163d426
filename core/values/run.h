#pragma once

#include "core/values/metrics.h"
#include "core/values/settings.h"
#include "datasets/dataset.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace newsglass {

using RunId = std::int64_t;
enum class RunState {
    Training, ///< Also the state that a killed process leaves; such a run can be resumed.
    Stopped,
    Finished,
    Failed,
};

std::string_view runStateName(RunState state);

inline constexpr int mostEpochs = 10'000;

/// Where a recommender comes from.
enum class Origin {
    Trained,     ///< Trained in this workspace.
    Imported,    ///< Made of weights from a file, so it has no epoch, curve or health.
    Kept,        ///< A copy of an unfinished run's best epoch, kept for bookmarks.
    Baseline,    ///< A simple rule that learns nothing. Every workspace has each of them.
    OtherSystem, ///< A ranking that was recorded elsewhere. No run has this origin.
};

/// The splits that a run learns from and is measured on.
struct RunData {
    std::vector<std::string> trainOn; ///< The training splits, in the dataset's order. The latest tenth validates.
    std::string testOn;               ///< The test split; empty where no labelled split was left.

    bool trainsOn(std::string_view split) const { return std::ranges::find(trainOn, split) != trainOn.end(); }
    bool operator==(const RunData&) const = default;
};

/// A recommender that a workspace holds.
struct Run {
    RunId id = 0;
    std::string model; ///< ModelInfo::key
    Preset preset = Preset::Quick;
    std::uint64_t seed = 0;
    std::vector<Override> settings; ///< Every setting's value.
    std::vector<Override> chosen;   ///< What validation picked for the settings left at "auto".
    std::string device;
    Time started;
    RunState state = RunState::Training;
    std::string failure;
    int epochs = 0;    ///< Epochs finished so far.
    int bestEpoch = 0; ///< The epoch whose weights are kept. A run can be loaded once this is above 0.
    double seconds = 0;
    std::optional<double> validationAuc;
    std::optional<Metrics> test; ///< Metrics on the test split, once training has ended.
    bool active = false;         ///< This is the run that its model's name stands for.
    bool pinned = false;         ///< The user made it the active one.
    RunData data;
    std::string name; ///< The user's name for the run, or empty. `titleOf` gives what to show.
    Origin origin = Origin::Trained;
    RunId keptFrom = 0; ///< The run that a kept copy was made of.
};

struct TrainRequest {
    std::string model;
    Preset preset = Preset::Quick;
    std::uint64_t seed = 1;
    std::vector<Override> overrides; ///< Changes to the preset's settings, such as `epochs`.
    RunData data;                    ///< What is left empty takes its default; see `completed`.
    std::string name;
};

/// One point of a training curve.
struct CurvePoint {
    /// The curve's name: `lossSeries`, `validationSeries`, or a model's own, such as "reader critic distance".
    std::string series;
    double epoch = 0; ///< 1.5 is half way through the second epoch.
    double value = 0;
};

inline constexpr std::string_view lossSeries = "loss";
inline constexpr std::string_view validationSeries = "validation AUC";

} // namespace newsglass
