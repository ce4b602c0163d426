#pragma once

#include "core/store/workspace.h"

#include <map>

namespace newsglass::store {

/// Counts a dataset's articles and impressions as they come and go.
class Tally {
public:
    Tally() = default;
    /// Goes on from the summary that is stored in `database`.
    Tally(const SQLite::Database& database, DatasetSummary stored);

    /// Counts a new article. Articles come in the order of their keys, and before the impressions that show them.
    void add(const Article& article);
    /// Counts an article in place of a missing one, which was a candidate so many times.
    void fillIn(ArticleIndex key, const Article& article, std::int64_t showings);
    bool isMissing(ArticleIndex key) const { return missing_.at(key); }

    /// Counts an impression in with a `sign` of 1, or out with -1.
    void count(const std::string& split, const Impression& impression, int sign = 1);
    void countReaders(std::int64_t more) { counted_.readers += more; }

    /// `described` with these counts, and the splits' times as `database` has them. Empty splits go. The categories
    /// that were described keep their order, and so their colours.
    DatasetSummary summary(const SQLite::Database& database, const DatasetSummary& described) const;

private:
    void countKnown(const Article& article);

    DatasetSummary counted_;
    std::map<std::string, std::int64_t> categories_;
    std::vector<bool> missing_; ///< Whether each article is missing.
};

/// The number of readers whose impressions all have a key above `last`.
std::int64_t readersAfter(const SQLite::Database& database, ImpressionKey last);
std::int64_t readerCount(const SQLite::Database& database);

/// Stores the dataset's summary, within the caller's transaction, and drops the FittedClicks that vouched for the last.
void writeSummary(SQLite::Database& database, const DatasetSummary& summary);

} // namespace newsglass::store
