#include "core/store/dataset_store.h"
#include "core/store/search_index.h"
#include "core/store/sql.h"
#include "core/values/bounded_json.h"
#include "core/values/tokens.h"

#include <algorithm>

namespace newsglass {

namespace {

const std::string selectArticles = "SELECT id, category, subcategory, title, abstract, body, entities, url, published, "
                                   "missing, other_columns FROM articles ";

Article articleIn(const sql::Statement& row) {
    const auto entities = [&] { return parseJson(row.text(6)).get<std::vector<std::string>>(); };
    const auto columns = [&] { return parseJson(row.text(10)).get<std::map<std::string, std::string>>(); };
    return {row.text(0),
            row.text(1),
            row.text(2),
            row.text(3),
            row.text(4),
            row.text(5),
            store::decoded(row.database(), "an article's entities", entities),
            row.text(7),
            row.isNull(8) ? std::nullopt : std::optional(row.time(8)),
            row.flag(9),
            store::decoded(row.database(), "an article's other columns", columns)};
}

} // namespace

std::int64_t store::articleCount(const SQLite::Database& database) {
    return sql::row(database, "SELECT count(*) FROM articles").integer(0);
}

void store::forEachArticle(const Workspace& workspace, const std::function<void(Article)>& visit) {
    for (auto rows = sql::query(workspace.database(), selectArticles + "ORDER BY key"); rows.step();) {
        visit(articleIn(rows));
    }
}

ArticleRef Workspace::article(ArticleIndex index) const {
    return articles(std::span(&index, 1)).front();
}

std::vector<ArticleRef> Workspace::articles(std::span<const ArticleIndex> indices) const {
    std::vector<ArticleRef> found;
    found.reserve(indices.size());
    std::optional<sql::Statement> select;
    for (const ArticleIndex index : indices) {
        ArticleRef& held = articles_[index];
        // A log that has been added since may have brought a missing one.
        if (!held || held->missing) {
            if (!select) {
                select.emplace(*database_, selectArticles + "WHERE key = ?");
            }
            if (!select->with(index).step()) {
                store::damaged(*database_, "it refers to an article that it does not hold");
            }
            if (Article article = articleIn(*select); !held || !article.missing) {
                held = std::make_shared<const Article>(std::move(article));
            }
        }
        found.push_back(held);
    }
    return found;
}

std::optional<ArticleIndex> Workspace::findArticle(std::string_view id) const {
    auto row = sql::query(*database_, "SELECT key FROM articles WHERE id = ?", id);
    return row.step() ? std::optional(row.integer(0, 0, std::numeric_limits<ArticleIndex>::max() - 1)) : std::nullopt;
}

std::vector<ArticleIndex> Workspace::catalogue(std::optional<Time> liveAt) const {
    if (!liveAt) {
        return sql::column<ArticleIndex>(
            sql::query(*database_, "SELECT key FROM articles WHERE NOT missing ORDER BY id"));
    }
    const std::chrono::days day(1);
    return sql::column<ArticleIndex>(sql::query(*database_, R"(
        SELECT key FROM articles INDEXED BY articles_by_showing
        WHERE NOT missing AND coalesce(published, first_shown) <= ?2
            AND (published >= ?1 OR last_shown >= ?1 AND first_shown <= ?3)
        ORDER BY id)",
                                                Time(*liveAt - day), liveAt, Time(*liveAt + day)));
}

std::vector<ArticleIndex> Workspace::searchArticles(std::string_view text, int limit) const {
    if (text.empty()) {
        return sql::column<ArticleIndex>(
            sql::query(*database_, "SELECT key FROM articles WHERE NOT missing ORDER BY id LIMIT ?", limit));
    }
    // A missing article has no headline.
    const nlohmann::json byHeadline = store::headlinesWith(*database_, lowerCase(text));
    return sql::column<ArticleIndex>(
        sql::query(*database_,
                   "SELECT key FROM articles WHERE key IN (SELECT value FROM json_each(?)) OR id = ? AND NOT missing "
                   "ORDER BY id LIMIT ?",
                   byHeadline.dump(), text, limit));
}

Case Workspace::caseOf(const Impression& impression) const {
    Case result{articles(impression.history),
                articles(impression.candidates),
                {.reader = impression.reader, .time = impression.time}};
    for (const std::string& category : impression.interests) {
        result.conditions.interests.push_back({category});
    }
    return result;
}

} // namespace newsglass
