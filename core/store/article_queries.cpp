#include "core/store/sql.h"
#include "core/store/workspace.h"
#include "core/text/tokens.h"

#include <nlohmann/json.hpp>

namespace newsglass {

ArticleRef Workspace::article(ArticleIndex index) const {
    return articles(std::span(&index, 1)).front();
}

std::vector<ArticleRef> Workspace::articles(std::span<const ArticleIndex> indices) const {
    std::vector<ArticleRef> found;
    found.reserve(indices.size());
    std::optional<SQLite::Statement> select;
    for (const ArticleIndex index : indices) {
        ArticleRef& held = articles_[index];
        if (!held) {
            if (!select) {
                select.emplace(*database_, "SELECT id, category, subcategory, title, abstract, body, entities, url, "
                                           "published, missing FROM articles WHERE key = ?");
            }
            if (!sql::with(*select, index).executeStep()) {
                throw Error(file_.string() + " is damaged: it refers to an article that it does not hold.");
            }
            const auto text = [&](int column) { return select->getColumn(column).getString(); };
            held = std::make_shared<const Article>(
                Article{text(0), text(1), text(2), text(3), text(4), text(5),
                        nlohmann::json::parse(text(6)).get<std::vector<std::string>>(), text(7),
                        select->isColumnNull(8) ? std::nullopt : std::optional(sql::time(select->getColumn(8))),
                        select->getColumn(9).getInt() != 0});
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
    const std::int64_t day = Time::duration(std::chrono::days(1)).count();
    return sql::column<ArticleIndex>(sql::query(*database_,
                                                "SELECT key FROM articles WHERE NOT missing AND (?1 IS NULL OR (?1 "
                                                "BETWEEN first_shown - ?2 AND last_shown + ?2 "
                                                "AND (published IS NULL OR published <= ?1))) ORDER BY key",
                                                liveAt, day));
}

std::vector<ArticleIndex> Workspace::searchArticles(std::string_view text, int limit) const {
    return sql::column<ArticleIndex>(sql::query(
        *database_,
        "SELECT key FROM articles WHERE NOT missing AND (id = ? OR instr(lower_title, ?)) ORDER BY key LIMIT ?", text,
        lowerCase(text), limit));
}

Case Workspace::caseOf(const Impression& impression) const {
    Case result{articles(impression.history), articles(impression.candidates)};
    for (const std::string& category : impression.interests) {
        result.conditions.interests.push_back({category});
    }
    return result;
}

} // namespace newsglass
