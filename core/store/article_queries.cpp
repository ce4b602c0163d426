#include "core/store/dataset_store.h"
#include "core/store/search_index.h"
#include "core/store/sql.h"
#include "core/text/tokens.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace newsglass {

namespace {

const std::string selectArticles =
    "SELECT id, category, subcategory, title, abstract, body, entities, url, published, missing FROM articles ";

Article articleIn(const SQLite::Statement& row) {
    const auto text = [&](int column) { return row.getColumn(column).getString(); };
    return {text(0),
            text(1),
            text(2),
            text(3),
            text(4),
            text(5),
            nlohmann::json::parse(text(6)).get<std::vector<std::string>>(),
            text(7),
            row.isColumnNull(8) ? std::nullopt : std::optional(sql::time(row.getColumn(8))),
            row.getColumn(9).getInt() != 0};
}

} // namespace

void store::forEachArticle(const Workspace& workspace, const std::function<void(Article)>& visit) {
    for (auto rows = sql::query(workspace.database(), selectArticles + "ORDER BY key"); rows.executeStep();) {
        visit(articleIn(rows));
    }
}

ArticleRef Workspace::article(ArticleIndex index) const {
    return articles(std::span(&index, 1)).front();
}

std::vector<ArticleRef> Workspace::articles(std::span<const ArticleIndex> indices) const {
    std::vector<ArticleRef> found;
    found.reserve(indices.size());
    std::optional<SQLite::Statement> select;
    for (const ArticleIndex index : indices) {
        ArticleRef& held = articles_[index];
        // A log that has been added since may have brought a missing one.
        if (!held || held->missing) {
            if (!select) {
                select.emplace(*database_, selectArticles + "WHERE key = ?");
            }
            if (!sql::with(*select, index).executeStep()) {
                throw Error(file_.string() + " is damaged: it refers to an article that it does not hold.");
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
    return row.executeStep() ? std::optional(row.getColumn(0).getInt()) : std::nullopt;
}

std::vector<ArticleIndex> Workspace::catalogue(std::optional<Time> liveAt) const {
    if (!liveAt) {
        return sql::column<ArticleIndex>(
            sql::query(*database_, "SELECT key FROM articles WHERE NOT missing ORDER BY key"));
    }
    const std::chrono::days day(1);
    return sql::column<ArticleIndex>(
        sql::query(*database_,
                   "SELECT key FROM articles INDEXED BY articles_by_showing WHERE last_shown >= ? AND first_shown <= ? "
                   "AND (published IS NULL OR published <= ?) AND NOT missing ORDER BY key",
                   Time(*liveAt - day), Time(*liveAt + day), liveAt));
}

std::vector<ArticleIndex> Workspace::searchArticles(std::string_view text, int limit) const {
    if (text.empty()) {
        return sql::column<ArticleIndex>(
            sql::query(*database_, "SELECT key FROM articles WHERE NOT missing ORDER BY key LIMIT ?", limit));
    }
    // A missing article has no headline.
    std::vector<ArticleIndex> found = store::headlinesWith(*database_, lowerCase(text));
    std::ranges::copy(sql::column<ArticleIndex>(
                          sql::query(*database_, "SELECT key FROM articles WHERE id = ? AND NOT missing", text)),
                      std::back_inserter(found));
    std::ranges::sort(found);
    found.erase(std::unique(found.begin(), found.end()), found.end());
    found.resize(limit < 0 ? found.size() : std::min<std::size_t>(found.size(), limit));
    return found;
}

Case Workspace::caseOf(const Impression& impression) const {
    Case result{articles(impression.history), articles(impression.candidates)};
    for (const std::string& category : impression.interests) {
        result.conditions.interests.push_back({category});
    }
    return result;
}

} // namespace newsglass
