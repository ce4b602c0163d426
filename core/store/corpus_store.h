#pragma once

#include "core/store/workspace.h"
#include "core/values/lexicon.h"

/// The words and articles that runs were trained with. Runs of the same data share one copy.
namespace newsglass::store {

/// A run's training corpus on its way into the workspace.
struct StoredCorpus {
    const Lexicon& lexicon;
    std::string articles;
};

/// Where a part of a run's corpus is stored.
struct CorpusPart {
    std::optional<RunId> owner;
    std::string name;
    std::string identity; ///< Equal for the equal parts of one workspace's runs.
};

// The caller holds the transaction.

void writeDatasetLexicon(SQLite::Database& database, const Lexicon& lexicon);
/// Stores each part unless the workspace holds it already, and gives the run a link to it.
void writeCorpus(SQLite::Database& database, RunId run, const StoredCorpus& corpus);
/// Removes the parts that no run links to any more. Call it after deleting runs.
void removeUnusedCorpora(SQLite::Database& database);

CorpusPart lexiconOf(const SQLite::Database& database, RunId run);
CorpusPart articlesOf(const SQLite::Database& database, RunId run);
/// Throws Error for damage, which it calls that of `what`.
Lexicon readLexicon(const SQLite::Database& database, const CorpusPart& part, const std::string& what);
Lexicon datasetLexicon(const Workspace& workspace);

} // namespace newsglass::store
