#include "core/store/impression_rows.h"
#include "core/store/search_index.h"

#include <algorithm>

namespace newsglass::store {

void indexHeadlines(SQLite::Database& database) {
    sql::exec(database, "INSERT INTO headlines (headlines) VALUES ('rebuild')");
}

void indexHeadlines(SQLite::Database& database, std::span<const ArticleIndex> articles) {
    // A missing article has no headline, so the index holds nothing that would have to go first.
    sql::Statement insert(
        database, "INSERT INTO headlines (rowid, lower_title) SELECT key, lower_title FROM articles WHERE key = ?");
    for (const ArticleIndex article : articles) {
        insert.with(article).exec();
    }
}

std::vector<ArticleIndex> headlinesWith(const SQLite::Database& database, const std::string& part) {
    const auto characters = std::ranges::count_if(part, [](unsigned char byte) { return (byte & 0xC0) != 0x80; });
    // Trigrams cannot find less than three characters, and FTS5 would end its query at a zero byte.
    if (characters < 3 || part.find('\0') != std::string::npos) {
        return sql::column<ArticleIndex>(sql::query(
            database, "SELECT key FROM articles INDEXED BY articles_by_title WHERE instr(lower_title, ?)", part));
    }
    std::vector<ArticleIndex> found;
    for (auto rows = sql::query(database,
                                selectWithLastArticle +
                                    R"(rowid FROM headlines WHERE headlines MATCH '"' || replace(?, '"', '""') || '"')",
                                part);
         rows.step();) {
        if (rows.integer(1) < 0 || rows.integer(1) > rows.integer(0)) {
            damaged(database, "its index of headlines refers to an article that it does not hold");
        }
        found.push_back(static_cast<ArticleIndex>(rows.integer(1)));
    }
    return found;
}

} // namespace newsglass::store
