#include "core/store/overview_store.h"
#include "core/store/sql.h"

namespace newsglass::store {

std::string dataStamp(const Workspace& workspace) {
    auto row = sql::query(workspace.database(), "SELECT summary FROM dataset");
    return row.executeStep() ? row.getColumn(0).getString() : std::string();
}

std::vector<std::string> articleCategories(const Workspace& workspace) {
    std::vector<std::string> categories;
    for (auto rows = sql::query(workspace.database(), "SELECT key, category FROM articles ORDER BY key");
         rows.executeStep();) {
        categories.resize(rows.getColumn(0).getUInt());
        categories.push_back(rows.getColumn(1).getString());
    }
    return categories;
}

std::vector<std::pair<std::string, std::string>> articleTitles(const Workspace& workspace) {
    std::vector<std::pair<std::string, std::string>> titles;
    for (auto rows = sql::query(workspace.database(), "SELECT key, id, title FROM articles ORDER BY key");
         rows.executeStep();) {
        titles.resize(rows.getColumn(0).getUInt());
        titles.emplace_back(rows.getColumn(1).getString(), rows.getColumn(2).getString());
    }
    return titles;
}

std::vector<Showings> trainingShowings(const Workspace& workspace, const Progress& progress) {
    const SQLite::Database& database = workspace.database();
    std::vector<Showings> counts(
        sql::column<std::size_t>(sql::query(database, "SELECT max(key) + 1 FROM articles"))[0]);
    for (auto rows = sql::query(database, "SELECT candidates, clicked FROM impressions WHERE role <> ?", Role::HeldOut);
         rows.executeStep();) {
        progress.check();
        const auto candidates = sql::list<ArticleIndex>(rows.getColumn(0));
        const auto clicked = sql::list<std::uint8_t>(rows.getColumn(1));
        for (std::size_t place = 0; place < clicked.size(); ++place) {
            Showings& article = counts.at(candidates.at(place));
            ++article.shown;
            article.clicked += clicked[place];
        }
    }
    return counts;
}

std::vector<ImpressionKey> withColdArticle(const Workspace& workspace, std::string_view split) {
    return sql::column<ImpressionKey>(sql::query(
        workspace.database(), "SELECT key FROM impressions WHERE split = ? AND cold_article ORDER BY key", split));
}

void forEachHistory(const Workspace& workspace, std::string_view split, const VisitHistory& visit) {
    auto rows = sql::query(workspace.database(),
                           "SELECT key, reader, history FROM impressions WHERE split = ? ORDER BY key", split);
    while (rows.executeStep()) {
        visit(rows.getColumn(0).getInt64(), rows.getColumn(1).getString(), sql::list<ArticleIndex>(rows.getColumn(2)));
    }
}

} // namespace newsglass::store
