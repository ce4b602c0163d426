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

std::vector<Time> impressionTimes(const Workspace& workspace, const overview::LogTable& log) {
    std::vector<Time> times;
    for (auto rows = sql::query(workspace.database(),
                                std::string("SELECT time FROM impressions WHERE split = ? ") + orderByTime, log.split);
         rows.step();) {
        times.push_back(rows.time(0));
    }
    return times;
}

std::vector<ImpressionKey> impressionsShowing(const Workspace& workspace, ArticleIndex article) {
    std::vector<ImpressionKey> showing;
    sql::Statement row(workspace.database(), "SELECT places FROM showings WHERE segment_and_article = ?");
    for (auto segment = sql::query(workspace.database(), "SELECT number, impressions FROM segments ORDER BY number");
         segment.step();) {
        if (row.with(showingKey(segment.integer(0), article)).step()) {
            const auto keys = segment.list<ImpressionKey>(1);
            std::ranges::transform(row.list<SegmentPlace>(0), std::back_inserter(showing),
                                   [&](SegmentPlace place) { return keys.at(place); });
        }
    }
    // An impression may list an article twice.
    showing.erase(std::ranges::unique(showing).begin(), showing.end());
    return showing;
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
