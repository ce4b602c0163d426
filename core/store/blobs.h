#pragma once

#include "core/store/safetensors.h"
#include "core/store/workspace.h"

/// Large values, held in chunks since SQLite caps a blob at 1 GB. Their owner is a run, or else the dataset.
/// The caller holds the transaction.
namespace newsglass::store {

void writeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name, std::string_view bytes);
/// Writes the blob whose bytes `produce` gives, piece by piece.
void writeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name,
               const std::function<void(const ByteSink&)>& produce);
/// Opens a blob; it is empty when there is none. The database is read at one moment for as long as the source lives.
ByteSource openBlob(const SQLite::Database& database, std::optional<RunId> owner, std::string_view name);
/// A blob's bytes; empty when there is none.
std::string readBlob(const SQLite::Database& database, std::optional<RunId> owner, std::string_view name);
void removeBlob(SQLite::Database& database, std::optional<RunId> owner, std::string_view name);

/// Removes what was worked out from the log and is worked out again when it is wanted, such as a map of readers. Such a
/// blob's name starts with "derived/".
void removeDerivedBlobs(SQLite::Database& database);

/// The names of an owner's blobs that match a GLOB pattern.
std::vector<std::string> blobNames(const SQLite::Database& database, std::optional<RunId> owner,
                                   std::string_view pattern);

} // namespace newsglass::store
