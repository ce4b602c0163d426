#pragma once

#include "core/store/workspace.h"

namespace newsglass::store {

/// How often each article is clicked in the fitted impressions and their histories. One that never is, is cold.
///
/// The counts are stored with the summary, and vouch for it: where they are, the summary and the search's indices are
/// this version's work and can be carried forward.
class FittedClicks {
public:
    /// The stored counts; nothing if there are none, or they cannot be right.
    static std::optional<FittedClicks> read(const SQLite::Database& database);
    static void drop(SQLite::Database& database);
    /// Stores them. Call it after `writeSummary`, in the same transaction.
    void write(SQLite::Database& database) const;

    /// Counts an impression in with a `sign` of 1, or out with -1.
    void count(const Impression& fitted, int sign = 1);
    bool has(ArticleIndex article) const { return article < std::ssize(counts_) && counts_[article] > 0; }

private:
    std::vector<std::int64_t> counts_;
};

} // namespace newsglass::store
