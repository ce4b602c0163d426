#pragma once

#include "core/store/workspace.h"

#include <map>

namespace newsglass::store {

class Amendment;

/// The readers who were erased from a workspace. It knows them only by an HMAC-SHA-256 of their id, under its own key.
class ErasedReaders {
public:
    explicit ErasedReaders(const Workspace& workspace);

    /// The keyed hash of a reader's id, in hexadecimal.
    std::string hashOf(const std::string& reader) const;
    /// When a reader was erased, if they were.
    std::optional<Time> timeOf(const std::string& reader) const;
    /// Records a reader as erased, within the caller's transaction.
    void add(Workspace& workspace, const std::string& reader, Time time) const;

private:
    std::string key_;
    std::map<std::string, Time> times_;
};

/// How many readers have been erased.
std::int64_t erasureCount(const Workspace& workspace);
/// Whether that count is no longer `erasures`, if one is given. Ask within the transaction that writes the user's text.
bool erasedSince(const Workspace& workspace, std::optional<std::int64_t> erasures);
void requireNoErasureSince(const Workspace& workspace, std::optional<std::int64_t> erasures);

/// Rewrites the file without the erased rows that linger in its free space and its write-ahead log, unless that has
/// been done since the last erasure. Throws Unwritable when it cannot be done within `patience`.
void scrubErased(Workspace& workspace, std::chrono::seconds patience);

/// What a workspace holds about one reader, and what would go with them.
struct ReaderData {
    std::int64_t impressions = 0;
    std::int64_t clicks = 0;            ///< Each article counts once.
    std::vector<std::string> splits;    ///< The splits that have the reader's impressions.
    std::vector<std::string> bookmarks; ///< The bookmarks' titles, without the reader's id.
    std::vector<RunId> keptRuns;        ///< Copies that only those bookmarks use.
    std::int64_t editedImpressions = 0;
    std::int64_t filters = 0;  ///< Saved filters on a value that no other reader has.
    std::int64_t mentions = 0; ///< Typed texts that hold their id, or such a value.
};

/// Every place in a workspace that tells of one reader. Both finding and removing are within the caller's transaction.
class ReaderTraces {
public:
    ReaderTraces(const Workspace& workspace, std::string reader);

    const ReaderData& data() const { return data_; }
    /// Removes the reader from the workspace and from `summary`, with which the caller then finishes `amendment`.
    void remove(Amendment& amendment, DatasetSummary& summary) const;

private:
    struct Mention {
        std::string_view table;
        std::string_view column;
        std::string text;
    };

    void findOwnValues(const Workspace& workspace);
    void findStory(const SQLite::Database& database);
    bool isOwn(const std::string& facet, const std::string& value) const;
    std::string redacted(std::string text) const;
    void removeFromSlices(SQLite::Database& database, const std::string& table, const std::string& key) const;

    std::string reader_;
    ReaderData data_;
    /// The values of the log's other columns that no other reader has, each after its column's name.
    std::vector<std::pair<std::string, std::string>> ownValues_;
    std::vector<std::string> identifiers_; ///< What is taken out of typed text.
    std::vector<std::string> filters_;
    std::vector<Mention> mentions_;
};

} // namespace newsglass::store
