#include "core/store/overview_store.h"

#include "core/store/sql.h"

#include <nlohmann/json.hpp>
#include <sqlite3.h>

#include <algorithm>

namespace newsglass::overview {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WordReason, word, effect)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reasons, clicks, strongest, effect, hinge, rankWithout, attended, hasWords, ownWords,
                                   historyWords)

} // namespace newsglass::overview

namespace newsglass::store {
namespace {

using namespace overview;

static_assert(sizeof(Outcome) == 64, "Its bytes are a part of the file's format.");

void keep(const Workspace& workspace, SQLite::Statement insert) {
    if (sqlite3_db_readonly(workspace.database().getHandle(), "main") == 0) {
        insert.exec();
    }
}

bool inRange(const LogTable& log, std::initializer_list<ArticleIndex> articles) {
    return std::min(articles) >= noArticle && std::max(articles) < std::ssize(log.categoryOf);
}

} // namespace

std::optional<Standing> standing(const Workspace& workspace, const LogTable& log, const Contender& contender) {
    auto row = sql::query(workspace.database(),
                          "SELECT outcomes FROM overview_standings, dataset "
                          "WHERE split = ? AND contender = ? AND version = ? AND summary = ?",
                          log.split, contender.key, contender.version, log.stamp);
    if (!row.executeStep()) {
        return {};
    }
    Standing stored{contender, sql::list<Outcome>(row.getColumn(0))};
    const auto sound = [&](const Outcome& each) {
        return inRange(log, {each.top[0], each.top[1], each.top[2], each.click});
    };
    if (stored.outcomes.size() != log.keys.size() || !std::ranges::all_of(stored.outcomes, sound)) {
        return {};
    }
    return stored;
}

void keepStanding(const Workspace& workspace, const LogTable& log, const Standing& standing) {
    const Contender& contender = standing.contender;
    const auto when = [&](Contender::Kind kind, std::int64_t id) {
        return contender.kind == kind ? std::optional(id) : std::nullopt;
    };
    keep(workspace,
         sql::query(workspace.database(), R"(
        INSERT OR REPLACE INTO overview_standings SELECT ?1, ?2, ?3, ?4, ?5, ?6 FROM dataset WHERE summary = ?7
            AND (?4 IS NULL OR ?3 = (SELECT best_epoch FROM runs WHERE id = ?4))
            AND (?5 IS NULL OR ?5 IN (SELECT id FROM other_system)))",
                    log.split, contender.key, contender.version, when(Contender::Kind::Run, contender.run),
                    when(Contender::Kind::Other, contender.version), sql::blob(standing.outcomes), log.stamp));
}

std::optional<Reasons> reasons(const Workspace& workspace, const LogTable& log, const Contender& run,
                               const Pick& pick) {
    auto row = sql::query(workspace.database(),
                          "SELECT reasons FROM overview_reasons JOIN runs ON id = run "
                          "WHERE impression = ? AND run = ? AND candidate = ? AND best_epoch = ?",
                          log.keys[pick.row], run.run, pick.candidate, run.version);
    if (!row.executeStep()) {
        return {};
    }
    try {
        const auto json = nlohmann::json::from_msgpack(sql::list<std::uint8_t>(row.getColumn(0)));
        auto stored = json.get<Reasons>();
        stored.pick = pick;
        if (json.contains("agreement")) {
            stored.agreement = json["agreement"].get<double>();
        }
        return inRange(log, {stored.strongest, stored.hinge, stored.attended}) ? std::optional(stored) : std::nullopt;
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

void keepReasons(const Workspace& workspace, const LogTable& log, const Contender& run, const Reasons& reasons) {
    nlohmann::json json = reasons;
    if (reasons.agreement) {
        json["agreement"] = *reasons.agreement;
    }
    const std::vector<std::uint8_t> bytes = nlohmann::json::to_msgpack(json);
    keep(workspace, sql::query(workspace.database(),
                               "INSERT OR REPLACE INTO overview_reasons SELECT ?, runs.id, ?, ? FROM runs, dataset "
                               "WHERE runs.id = ? AND best_epoch = ? AND summary = ?",
                               log.keys[reasons.pick.row], reasons.pick.candidate, sql::blob(bytes), run.run,
                               run.version, log.stamp));
}

std::vector<SavedFilter> savedFilters(const Workspace& workspace) {
    std::vector<SavedFilter> filters;
    for (auto rows =
             sql::query(workspace.database(), "SELECT name, facet, value FROM overview_filters ORDER BY name, rowid");
         rows.executeStep();) {
        if (const std::string name = rows.getColumn(0).getString(); filters.empty() || filters.back().name != name) {
            filters.push_back({name});
        }
        filters.back().slice.push_back({rows.getColumn(1).getString(), rows.getColumn(2).getString()});
    }
    return filters;
}

void saveFilter(Workspace& workspace, const SavedFilter& filter) {
    if (filter.name.empty()) {
        throw UsageError("A filter needs a name.");
    }
    SQLite::Database& database = workspace.database();
    SQLite::Transaction transaction = sql::write(database);
    sql::query(database, "DELETE FROM overview_filters WHERE name = ?", filter.name).exec();
    for (const auto& [facet, value] : filter.slice) {
        sql::query(database, "INSERT INTO overview_filters VALUES (?, ?, ?)", filter.name, facet, value).exec();
    }
    transaction.commit();
}

} // namespace newsglass::store
