#pragma once

#include "core/store/workspace.h"
#include "datasets/spool.h"

/// What a workspace keeps of its latest import or addition.
namespace newsglass::store {

/// Within the caller's transaction. Of the ledger's files, only those that went unused are kept, by their bare names.
void writeImport(SQLite::Database& database, const SpooledLog& log);

/// Empty options where there is none.
LogOptions recipeOf(const Workspace& workspace);
/// Whether the latest log was of ordinary tables, whose candidates go by their ids and not by their rows.
bool candidatesGoById(const Workspace& workspace);
/// Nothing for the demo, and for a workspace that was filled before ledgers were kept.
std::optional<Ledger> latestLedger(const Workspace& workspace);

} // namespace newsglass::store
