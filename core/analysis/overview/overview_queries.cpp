#include "core/analysis/overview/overview_store.h"

#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"
#include "core/store/search_index.h"

namespace newsglass::store {

std::vector<std::string> articleCategories(const Workspace& workspace) {
    std::vector<std::string> categories;
    for (auto rows = sql::query(workspace.database(), "SELECT category FROM articles ORDER BY key"); rows.step();) {
        categories.push_back(rows.text(0));
    }
    return categories;
}

std::int64_t impressionsShowing(const Workspace& workspace, ArticleIndex article) {
    std::int64_t count = 0;
    sql::Statement row(workspace.database(), "SELECT places FROM showings WHERE segment_and_article = ?");
    for (const auto segment :
         sql::column<std::int64_t>(sql::query(workspace.database(), "SELECT number FROM segments"))) {
        if (row.with(showingKey(segment, article)).step()) {
            // An impression may list an article twice.
            auto places = row.list<SegmentPlace>(0);
            count += std::unique(places.begin(), places.end()) - places.begin();
        }
    }
    return count;
}

std::vector<ImpressionKey> withColdArticle(const Workspace& workspace, std::string_view split) {
    return sql::column<ImpressionKey>(sql::query(
        workspace.database(), "SELECT key FROM impressions WHERE split = ? AND cold_article ORDER BY key", split));
}

void forEachHistory(const Workspace& workspace, std::string_view split, const VisitHistory& visit) {
    auto rows = sql::query(
        workspace.database(),
        selectWithLastArticle + "key, reader, history FROM impressions WHERE split = ? " + orderByTime, split);
    while (rows.step()) {
        visit(rows.integer(1), rows.text(2), articlesIn(rows, 3));
    }
}

} // namespace newsglass::store
