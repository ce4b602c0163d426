#include "core/store/click_store.h"

#include "core/store/impression_rows.h"

namespace newsglass::store {
namespace {

const std::string selectClicks = selectWithLastArticle + "articles, times FROM clicks ";
const std::string isKnown = "article IN (SELECT id FROM articles WHERE id = article AND NOT missing)";

std::vector<LoggedClick> clicksOfRows(sql::Statement rows) {
    std::vector<LoggedClick> clicks;
    while (rows.step()) {
        const std::vector<ArticleIndex> articles = articlesIn(rows, 1);
        const auto times = rows.list<Time>(2);
        rows.require(times.size() == articles.size() && std::ranges::all_of(times, sql::plausible) &&
                         std::ranges::is_sorted(times),
                     2);
        for (std::size_t place = 0; place < times.size(); ++place) {
            clicks.push_back({articles[place], times[place]});
        }
    }
    return clicks;
}

} // namespace

std::vector<LoggedClick> loggedClicks(const Workspace& workspace, const std::string& reader) {
    return clicksOfRows(sql::query(workspace.database(), selectClicks + "WHERE reader = ?", reader));
}

std::vector<LoggedClick> loggedClicks(const Workspace& workspace) {
    return clicksOfRows(sql::query(workspace.database(), selectClicks));
}

ClickWriter::ClickWriter(const SQLite::Database& database)
    : insert_(database, "INSERT OR REPLACE INTO clicks VALUES (?, ?, ?)") {}

void ClickWriter::write(const std::string& reader, std::span<const LoggedClick> clicks) {
    std::vector<ArticleIndex> articles(clicks.size());
    std::vector<Time> times(clicks.size());
    std::ranges::transform(clicks, articles.begin(), &LoggedClick::article);
    std::ranges::transform(clicks, times.begin(), [](const LoggedClick& click) { return click.time.value(); });
    insert_.with(reader, sql::blob(articles), sql::blob(times)).exec();
}

void addUnknownClicks(SQLite::Database& database, std::span<const UnknownClick> clicks) {
    sql::Statement insert(database, "INSERT INTO unknown_clicks VALUES (?1, ?2, ?3, ?4) "
                                    "ON CONFLICT DO UPDATE SET count = count + ?4 WHERE reader = ''");
    for (const UnknownClick& click : clicks) {
        insert.with(click.article, click.reader, click.time, click.count).exec();
    }
}

std::map<std::string, std::vector<LoggedClick>> takeClicksNowKnown(SQLite::Database& database) {
    std::map<std::string, std::vector<LoggedClick>> clicks;
    for (auto rows = sql::query(database, "SELECT reader, key, time FROM unknown_clicks JOIN articles ON id = article "
                                          "WHERE reader <> '' AND NOT missing");
         rows.step();) {
        clicks[rows.text(0)].push_back({static_cast<ArticleIndex>(rows.integer(1)), rows.time(2)});
    }
    sql::exec(database, "DELETE FROM unknown_clicks WHERE reader <> '' AND " + isKnown);
    return clicks;
}

UnknownIds countUnknownIds(const SQLite::Database& database) {
    const std::string unknown = " FROM unknown_clicks WHERE NOT " + isKnown;
    const auto counts =
        sql::row(database, "SELECT (SELECT count(*) FROM (SELECT id FROM articles WHERE missing UNION SELECT article" +
                               unknown + ")), (SELECT total(count)" + unknown + ")");
    return {.distinct = counts.integer(0), .inHistories = counts.integer(1)};
}

} // namespace newsglass::store
