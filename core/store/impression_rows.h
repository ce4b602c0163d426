#pragma once

#include "core/store/workspace.h"

namespace SQLite {
class Statement;
}

namespace newsglass::store {

inline const std::string selectImpressions = "SELECT key, split, id, reader, time, role, history, history_times, "
                                             "candidates, clicked, planted, details FROM impressions ";

/// From a row of `selectImpressions`. Throws Error for a damaged one.
StoredImpression impressionIn(const SQLite::Statement& row);

/// In file order, whether or not the summary knows the split.
void forEachOfSplit(const Workspace& workspace, std::string_view split,
                    const std::function<void(StoredImpression)>& visit);

} // namespace newsglass::store
