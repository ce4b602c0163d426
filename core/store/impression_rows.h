#pragma once

#include "core/store/sql.h"
#include "core/store/workspace.h"

namespace newsglass::store {

/// Starts a query whose column 0 is the last article's key, as of the same moment as its rows.
inline const std::string selectWithLastArticle = "SELECT (SELECT coalesce(max(key), -1) FROM articles), ";

// From a row of such a query. They throw Error for a damaged one.

std::vector<ArticleIndex> articlesIn(const sql::Statement& row, int column);
/// A row's click labels: empty, or else 0 or 1 for each candidate.
std::vector<std::uint8_t> clicksIn(const sql::Statement& row, int column, std::size_t candidates);

inline const std::string selectImpressions = selectWithLastArticle +
                                             "key, split, id, reader, time, role, history, history_times, candidates, "
                                             "clicked, planted, details FROM impressions ";

/// The SQL for ImpressionOrder::ByTime, within one split.
inline const std::string orderByTime = "ORDER BY time, reader, id";

/// The impression in a row of `selectImpressions`. Throws Error for a damaged one.
StoredImpression impressionIn(const sql::Statement& row);

/// Streams a split, whether or not the summary knows it.
void forEachOfSplit(const Workspace& workspace, std::string_view split,
                    const std::function<void(StoredImpression)>& visit,
                    ImpressionOrder order = ImpressionOrder::AsInFile);

} // namespace newsglass::store
