#pragma once

#include "core/store/sql.h"
#include "core/store/workspace.h"
#include "datasets/spool.h"

#include <map>

/// The log's own clicks, from which the histories of a log that is added later go on. Writing is a part of the caller's
/// transaction.
namespace newsglass::store {

/// A reader's logged clicks, oldest first, each with its time.
std::vector<LoggedClick> loggedClicks(const Workspace& workspace, const std::string& reader);
/// The logged clicks of all readers.
std::vector<LoggedClick> loggedClicks(const Workspace& workspace);

class ClickWriter {
public:
    explicit ClickWriter(const SQLite::Database& database);

    /// Replaces a reader's clicks. Each must have a time.
    void write(const std::string& reader, std::span<const LoggedClick> clicks);

private:
    sql::Statement insert_;
};

/// Stores clicks on unknown articles. One with a time is stored once, however many logs hold it.
void addUnknownClicks(SQLite::Database& database, std::span<const UnknownClick> clicks);
/// Removes the unknown clicks with a time whose articles have come since, and returns them by reader.
std::map<std::string, std::vector<LoggedClick>> takeClicksNowKnown(SQLite::Database& database);
/// Counts the stored unknown ids, without `inCandidates`, which a Tally counts.
UnknownIds countUnknownIds(const SQLite::Database& database);

} // namespace newsglass::store
