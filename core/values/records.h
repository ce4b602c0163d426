#pragma once

#include "core/values/metrics.h"
#include "core/values/settings.h"
#include "core/values/value_names.h"
#include "datasets/dataset.h"

#include <algorithm>
#include <optional>
#include <string>
#include <vector>

namespace newsglass {

using RunId = std::int64_t;
/// An impression's key in its workspace, across splits.
using ImpressionKey = std::int64_t;

struct SplitSummary {
    std::string name;
    bool labelled = true;
    std::int64_t impressions = 0;
    std::int64_t clicks = 0;
    Time first;
    Time last;
};

struct CategorySummary {
    std::string name;
    std::int64_t articles = 0;
};

/// Where the initial word vectors came from.
struct VectorSummary {
    std::string file; ///< The name of the pretrained file; empty when they were computed from the articles.
    int width = 0;
    std::int64_t words = 0;
    double coverage = 0; ///< The share of the training articles' tokens that the file had.
};

struct HealthCounts {
    // Articles.
    std::int64_t withTitle = 0;
    std::int64_t withCategory = 0;
    std::int64_t withSubcategory = 0;
    std::int64_t withEntities = 0;
    // Impressions.
    std::int64_t emptyHistories = 0;
    std::int64_t timedHistories = 0;
    std::int64_t sampled = 0;
    std::int64_t withPositions = 0;
    std::int64_t repeatedClicks = 0; ///< Clicks on an article that was already in the history.
};

struct DatasetSummary {
    std::string name;
    bool synthetic = false; ///< Say so wherever the data shows.
    std::int64_t articles = 0;
    std::int64_t withAbstract = 0;
    std::int64_t withBody = 0;
    std::int64_t readers = 0;
    std::vector<SplitSummary> splits;
    std::vector<CategorySummary> categories; ///< Largest first at import; the order is stable, so it can pick colours.
    UnknownIds unknownIds;
    VectorSummary vectors;
    std::vector<std::string> notes;
    std::vector<std::string> extraColumns;
    HealthCounts counts;
    bool growingHistories = false; ///< The histories that came with the log have taken in its own clicks.
    ValueNames names;
    std::string zone; ///< The time zone in which the log's times are shown; empty for UTC.
};

/// What an impression is to a run on the train split. It orders the search; `RunData` says what a given run has seen.
enum class Role { HeldOut, Fitting, Validation };

/// The order in which a split is read.
enum class ImpressionOrder {
    ByTime, ///< Then by reader and id, so that it owes nothing to the order of the file's rows.
    AsInFile,
};

struct StoredImpression : Impression {
    ImpressionKey key = 0;
    std::string split;
    Role role = Role::HeldOut;
};

/// Every condition that is set must hold.
struct ImpressionSearch {
    /// A reader's or an impression's id, the start of a date ("2019-11-14"), or a part of a candidate's headline.
    std::string text;
    std::optional<RunId> wrongUnder;  ///< This run did not put a clicked candidate in its top three.
    std::vector<RunId> disagreeUnder; ///< No two of these runs put the same candidate first.
    bool coldReader = false;          ///< The history is empty.
    bool coldArticle = false;         ///< A clicked candidate has no click in the training data.
    bool hasBody = false;             ///< A candidate has body text.
    int limit = 200;
};

struct ImpressionHit {
    ImpressionKey key = 0;
    std::string split;
    std::string id;
    std::string reader;
    Time time;
    std::string zone; ///< The dataset's.
    int clicks = 0;   ///< The length of the history.
    int candidates = 0;
    std::string headline; ///< Of the candidate that matched the text, else a clicked one, else any.
};

enum class RunState {
    Training, ///< Also what a killed process leaves; such a run can be resumed.
    Stopped,
    Finished,
    Failed,
};

std::string_view runStateName(RunState state);

/// The splits that a run learns from and is measured on.
struct RunData {
    std::vector<std::string> trainOn; ///< In the dataset's order. Their last tenth by time validates.
    std::string testOn;               ///< Empty where no labelled split was left.

    bool trainsOn(std::string_view split) const { return std::ranges::find(trainOn, split) != trainOn.end(); }
    bool operator==(const RunData&) const = default;
};

struct Run {
    RunId id = 0;
    std::string model; ///< ModelInfo::key
    Preset preset = Preset::Quick;
    std::uint64_t seed = 0;
    std::vector<Override> settings; ///< All of them.
    std::vector<Override> chosen;   ///< What validation picked for the settings left at "auto".
    std::string device;
    Time started;
    RunState state = RunState::Training;
    std::string failure;
    int epochs = 0;    ///< Finished so far.
    int bestEpoch = 0; ///< The one whose weights are kept. A run can be loaded once this is above 0.
    double seconds = 0;
    std::optional<double> validationAuc;
    std::optional<Metrics> test; ///< On its test split, once training has ended.
    bool active = false;         ///< The run that its model's name stands for.
    bool pinned = false;         ///< The user made it the active one.
    RunData data;
    std::string name; ///< The user's own, or empty. `runTitle` gives what to show.
};

/// One point of a training curve.
struct CurvePoint {
    /// `lossSeries`, `validationSeries`, or a model's own, such as "reader critic distance".
    std::string series;
    double epoch = 0; ///< 1.5 is half way through the second.
    double value = 0;
};

inline constexpr std::string_view lossSeries = "loss";
inline constexpr std::string_view validationSeries = "validation AUC";

} // namespace newsglass
