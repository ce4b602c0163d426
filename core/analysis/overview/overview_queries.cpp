#include "core/analysis/overview/overview_store.h"

#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"
#include "core/store/search_index.h"

namespace newsglass::store {

std::string dataStamp(const Workspace& workspace) {
    auto row = sql::query(workspace.database(), "SELECT summary FROM dataset");
    return row.step() ? row.text(0) : std::string();
}

std::vector<std::string> articleCategories(const Workspace& workspace) {
    std::vector<std::string> categories;
    for (auto rows = sql::query(workspace.database(), "SELECT category FROM articles ORDER BY key"); rows.step();) {
        categories.push_back(rows.text(0));
    }
    return categories;
}

std::vector<std::pair<std::string, std::string>> articleTitles(const Workspace& workspace) {
    std::vector<std::pair<std::string, std::string>> titles;
    for (auto rows = sql::query(workspace.database(), "SELECT id, title FROM articles ORDER BY key"); rows.step();) {
        titles.emplace_back(rows.text(0), rows.text(1));
    }
    return titles;
}

std::vector<Showings> trainingShowings(const Workspace& workspace, const Progress& progress) {
    const SQLite::Database& database = workspace.database();
    std::vector<Showings> counts(articleCount(database));
    for (auto rows = sql::query(
             database, selectWithLastArticle + "candidates, clicked FROM impressions WHERE role <> ?", Role::HeldOut);
         rows.step();) {
        progress.check();
        const auto candidates = articlesIn(rows, 1);
        const auto clicked = clicksIn(rows, 2, candidates.size());
        for (std::size_t place = 0; place < clicked.size(); ++place) {
            Showings& article = counts.at(candidates[place]);
            ++article.shown;
            article.clicked += clicked[place];
        }
    }
    return counts;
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
