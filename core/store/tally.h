#pragma once

#include "core/store/workspace.h"

#include <map>
#include <unordered_set>

namespace newsglass::store {

/// Counts a dataset as it passes.
class Tally {
public:
    /// Takes the name, notes and all else that is not counted from `described`.
    explicit Tally(const DatasetSummary& described);

    /// Counts an article. All articles come before any impression, in the order of their keys.
    void add(const Article& article);
    /// Counts an impression. A split's impressions must come together.
    void add(const std::string& split, const Impression& impression);
    /// The summary so far. The categories that were described keep their order, and so their colours.
    DatasetSummary summary() const;

private:
    DatasetSummary summary_;
    std::map<std::string, std::int64_t> categories_;
    std::unordered_set<std::string> readers_;
    std::vector<bool> missing_; ///< Whether each article is missing.
};

/// Stores the dataset's summary, within the caller's transaction.
void writeSummary(SQLite::Database& database, const DatasetSummary& summary);
/// Counts the stored articles and impressions afresh, and writes the result. Splits that are now empty go.
void recount(Workspace& workspace, const DatasetSummary& described);

} // namespace newsglass::store
