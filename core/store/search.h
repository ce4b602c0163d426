#pragma once

#include "core/store/workspace.h"

namespace newsglass::store {

/// How far a search has come.
struct SearchCursor {
    std::int64_t byId = 0; ///< The number of hits on an id so far, which come first.
    std::int64_t segment = 0;
    std::size_t place = 0;
};

struct SearchPage {
    std::vector<ImpressionHit> hits;
    std::optional<SearchCursor> next; ///< Nothing once there are no more hits.
};

/// The next `search.limit` hits of `Workspace::search`.
SearchPage searchFrom(const Workspace& workspace, const ImpressionSearch& search, SearchCursor from = {});

} // namespace newsglass::store
