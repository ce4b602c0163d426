#pragma once

#include "core/store/workspace.h"
#include "core/values/lexicon.h"

/// Large values, held in chunks since SQLite caps a blob at 1 GB. Their owner is a run, or else the dataset.
/// The caller holds the transaction.
namespace newsglass::store {

void writeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name, std::string_view bytes);
/// A blob's bytes; empty when there is none.
std::string readBlob(const SQLite::Database& database, std::optional<RunId> owner, std::string_view name);
void removeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name);

/// Removes what was worked out from the log and is worked out again when it is wanted, such as a map of readers. Such a
/// blob's name starts with "derived/".
void removeDerivedBlobs(SQLite::Database& database);

void writeLexicon(SQLite::Database& database, std::optional<RunId> owner, const Lexicon& lexicon);
Lexicon readLexicon(const SQLite::Database& database, std::optional<RunId> owner);

} // namespace newsglass::store
