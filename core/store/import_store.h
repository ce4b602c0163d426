#pragma once

#include "core/store/workspace.h"
#include "datasets/spool.h"

/// What a workspace keeps of its latest import or addition.
namespace newsglass::store {

/// Stores a log's recipe and ledger, in the caller's transaction. Keeps only the unused files, by their bare names.
void writeImport(SQLite::Database& database, const SpooledLog& log);

/// The latest import's recipe; empty options where there is none.
LogOptions recipeOf(const Workspace& workspace);
/// Whether the latest log was of ordinary tables, whose candidates go by their ids and not by their rows.
bool candidatesGoById(const Workspace& workspace);
/// The latest import's ledger; nothing for the demo, or for a workspace filled before ledgers were kept.
std::optional<Ledger> latestLedger(const Workspace& workspace);

} // namespace newsglass::store
