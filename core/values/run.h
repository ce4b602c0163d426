#pragma once

#include "core/values/metrics.h"
#include "core/values/settings.h"
#include "core/values/signals.h"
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
    Connected,   ///< The user's own model, which runs outside Newsglass.
    OtherSystem, ///< A ranking that was recorded elsewhere. No run has this origin.
};

/// The splits that a run learns from and is measured on.
struct RunData {
    std::vector<std::string> trainOn; ///< The training splits, in the dataset's order. The latest tenth validates.
    std::string testOn;               ///< The test split; empty where no labelled split was left.
    bool imitatesServed = false;      ///< The run is a stand-in: it learns the served order, not the clicks.

    bool trainsOn(std::string_view split) const { return std::ranges::find(trainOn, split) != trainOn.end(); }
    bool operator==(const RunData&) const = default;
};

/// How alike two rankers order the candidates.
struct Agreement {
    /// The threshold of low τ. Below it, more than one pair of candidates in four is ordered differently.
    static constexpr double low = 0.5;

    std::optional<double> tau;    ///< Kendall's τ-b, as a mean over impressions. Nothing when it is defined for none.
    std::int64_t impressions = 0; ///< Impressions in the mean.

    /// Takes one impression's scores into the mean, if τ is defined for them.
    void add(std::span<const float> one, std::span<const float> other);
    bool isLow() const { return tau && *tau < low; }
};

/// A recommender that a workspace holds.
struct Run {
    RunId id = 0;
    std::string model; ///< ModelInfo::key, or a connected model's name.
    Preset preset = Preset::Quick;
    std::uint64_t seed = 0;
    std::vector<Override> settings; ///< Every setting's value.
    std::vector<Override> chosen;   ///< What validation picked for the settings left at "auto".
    std::string device;
    Time started;
    RunState state = RunState::Training;
    std::string failure;
    int epochs = 0; ///< Epochs finished so far.
    /// The epoch whose weights are kept, or a connected model's version. A run can be loaded once this is above 0.
    int bestEpoch = 0;
    double seconds = 0;
    std::optional<double> validationAuc;
    std::optional<Metrics> test; ///< Metrics on the test split, once training has ended.
    bool active = false;         ///< This is the run that its model's name stands for.
    bool pinned = false;         ///< The user made it the active one.
    RunData data;
    std::string name; ///< The user's name for the run, or empty. `titleOf` gives what to show.
    Origin origin = Origin::Trained;
    RunId keptFrom = 0;     ///< The run that a kept copy was made of.
    Agreement fidelity;     ///< A stand-in's agreement with the served order on its test split.
    std::string connection; ///< A connected model's random key, under which the user's own folder says how to reach it.
    SignalCurves signalCurves;        ///< Those of its best epoch.
    std::optional<double> contentAuc; ///< The test AUC without its signals.
    bool keepsEpochs = false; ///< The weights of its start and of every epoch are stored, for `intervene::epoch`.
    bool isTrial = false; ///< It is of a sweep or untrained, so it is active only if chosen or its model's only run.

    /// Whether it was made in Newsglass from one of its models, and so has weights, settings and a number.
    bool isOwn() const { return origin <= Origin::Kept; }
    /// What names it in a command: a run's number, a baseline's key or a connected model's name.
    std::string key() const { return isOwn() ? std::to_string(id) : model; }
};

struct TrainRequest {
    std::string model;
    Preset preset = Preset::Quick;
    std::uint64_t seed = 1;
    std::vector<Override> overrides; ///< Changes to the preset's settings, such as `epochs`.
    RunData data;                    ///< What is left empty takes its default; see `completed`.
    std::string name;
    bool keepsEpochs = false;
    bool isTrial = false;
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
