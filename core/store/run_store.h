#pragma once

#include "core/store/array_views.h"
#include "core/store/corpus_store.h"
#include "core/values/health.h"

/// What training writes and a TrainedRecommender reads. Each call is one transaction.
namespace newsglass::store {

/// What a run made of one impression, kept for the search's filters.
struct SearchFacts {
    ImpressionKey impression = 0;
    ArticleIndex firstCandidate = 0;
    std::optional<int> bestClickRank;
};

SearchFacts searchFactsOf(const Workspace& workspace, const StoredImpression& impression,
                          std::span<const float> scores);

/// Settings as the text of a JSON object.
std::string textOf(const std::vector<Override>& settings);

/// What is saved of an epoch, at its end or on the way. `run` has its new counts, and with `best` its new best epoch.
struct EpochRecord {
    Run run;
    std::vector<CurvePoint> points;
    NamedViews checkpoint;
    std::optional<NamedArrays> best;
    std::vector<EpochHealth> health; ///< The epoch's health; in the first epoch also that of the untrained start.
    std::map<int, NamedArrays> kept; ///< Likewise the weights, by epoch, if the run keeps them.
    int steps = 0;                   ///< On the way, the steps that `checkpoint` has taken beyond the whole epochs.
};

/// A run's latest state, and the steps that it has taken beyond its whole epochs.
struct Checkpoint {
    NamedArrays tensors;
    int steps = 0;
};

RunId addRun(Workspace& workspace, const Run& run, const StoredCorpus& corpus);
/// Adds a run that was trained elsewhere.
RunId addFinishedRun(Workspace& workspace, Run run, const StoredCorpus& corpus, const NamedArrays& weights,
                     std::span<const SearchFacts> outcomes);
void saveEpoch(Workspace& workspace, const EpochRecord& record);
/// What training noted of a run, by epoch.
std::vector<EpochHealth> healthOf(const Workspace& workspace, RunId run);
/// Stores an epoch's health, within `saveEpoch`'s transaction.
void writeHealth(SQLite::Database& database, RunId run, const EpochHealth& health);
/// Marks a run as finished, and drops its checkpoint, which only resuming needs.
void finishRun(Workspace& workspace, const Run& run, std::span<const SearchFacts> outcomes);
void setRunState(Workspace& workspace, RunId run, RunState state, std::string_view failure = {});
void setRunName(Workspace& workspace, RunId run, std::string_view name);
/// The run that its model's name would stand for if this one were gone.
std::optional<Run> activeRunWithout(const Workspace& workspace, const Run& run);

/// A run's best weights, within the transaction that read the run. Throws Error when it has none yet.
NamedArrays weightsOf(const Workspace& workspace, const Run& run);
/// The run together with the weights that it describes. Throws Error when it has none yet.
std::pair<Run, NamedArrays> bestWeights(const Workspace& workspace, RunId id);
/// The weights after an epoch, or at 0 those of the start. Throws UsageError unless the run has kept them.
NamedArrays epochWeights(const Workspace& workspace, RunId id, int epoch);
/// Nothing for a run that has not been saved yet.
std::optional<Checkpoint> checkpoint(const Workspace& workspace, const Run& run);

} // namespace newsglass::store
