#pragma once

#include "core/store/safetensors.h"
#include "core/store/workspace.h"
#include "core/values/health.h"
#include "core/values/lexicon.h"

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

/// What is saved at the end of an epoch. `run` has its new counts, and with `best` its new best epoch.
struct EpochRecord {
    Run run;
    std::vector<CurvePoint> points;
    NamedArrays checkpoint;
    std::optional<NamedArrays> best;
    std::vector<EpochHealth> health; ///< The epoch's health; in the first epoch also that of the untrained start.
    std::map<int, NamedArrays> kept; ///< Likewise the weights, by epoch, if the run keeps them.
};

/// A run's training corpus on its way into the workspace.
struct StoredCorpus {
    const Lexicon& lexicon;
    std::string articles;
};

RunId addRun(Workspace& workspace, const Run& run, const StoredCorpus& corpus);
/// Adds a run that was trained elsewhere.
RunId addFinishedRun(Workspace& workspace, Run run, const StoredCorpus& corpus, NamedArrays weights,
                     std::span<const SearchFacts> outcomes);
void saveEpoch(Workspace& workspace, EpochRecord record);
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

Lexicon datasetLexicon(const Workspace& workspace);
/// The two parts of a `StoredCorpus`.
std::pair<Lexicon, std::string> corpusOf(const Workspace& workspace, RunId run);
/// The run together with the weights that it describes. Throws Error when it has none yet.
std::pair<Run, NamedArrays> bestWeights(const Workspace& workspace, RunId id);
/// The weights after an epoch, or at 0 those of the start. Throws UsageError unless the run has kept them.
NamedArrays epochWeights(const Workspace& workspace, RunId id, int epoch);
NamedArrays checkpoint(const Workspace& workspace, RunId run);

} // namespace newsglass::store
