#include "core/analysis/overview/overview_store.h"

#include "core/store/erasure_store.h"
#include "core/store/run_rows.h"
#include "core/store/sql.h"
#include "core/values/bounded_json.h"

#include <algorithm>
#include <cmath>

namespace newsglass::overview {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(WordReason, word, effect)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reasons, clicks, strongest, effect, ofTheme, themeEffect, hinge, rankWithout,
                                   attended, hasWords, ownWords, historyWords)

} // namespace newsglass::overview

namespace newsglass::store {
namespace {

using namespace overview;

static_assert(sizeof(ImpressionResult) == 72, "Its bytes are a part of the file's format.");

/// The results in one stored row. SQLite limits the size of one value, so a split's results take many rows.
constexpr std::size_t outcomesInAChunk = 4096;

void keep(sql::Statement insert) {
    ifWritable([&] { insert.exec(); });
}

bool inRange(const LogTable& log, std::initializer_list<ArticleIndex> articles) {
    return std::min(articles) >= noArticle && std::max(articles) < std::ssize(log.categoryOf);
}

bool fits(const ImpressionResult& outcome, std::span<const ArticleIndex> candidates) {
    if (std::isnan(outcome.contentAuc) || outcome.contentAuc < 0 || outcome.contentAuc > 1) {
        return false;
    }
    const auto shown = [&](ArticleIndex article) {
        return article == noArticle || std::ranges::find(candidates, article) != candidates.end();
    };
    const auto isShare = [](double value) { return 0 <= value && value <= fullShare; };
    const auto& [auc, mrr, ndcg5, ndcg10] = outcome.metrics;
    return std::ranges::all_of(outcome.top, shown) && shown(outcome.click) &&
           std::ranges::all_of(std::array{auc, mrr, ndcg5, ndcg10}, isShare) && 0 <= outcome.clickRank &&
           outcome.clickRank <= std::ssize(candidates) && (outcome.clickRank == 0) == (outcome.click == noArticle) &&
           (outcome.measured == 0 || (outcome.measured == 1 && outcome.clickRank > 0)) && std::isfinite(outcome.margin);
}

} // namespace

std::optional<SplitResults> results(const Workspace& workspace, const LogTable& log,
                                    const RecommenderId& recommenderId) {
    SplitResults stored{recommenderId};
    for (auto rows =
             sql::query(workspace.database(),
                        "SELECT outcomes FROM overview_standings, dataset WHERE split = ? AND contender = ? "
                        "AND version = ? AND summary = ? AND length(outcomes) % ? = 0 ORDER BY chunk",
                        log.split, recommenderId.key, recommenderId.version, log.stamp, sizeof(ImpressionResult));
         rows.step();) {
        std::ranges::copy(rows.list<ImpressionResult>(0), std::back_inserter(stored.outcomes));
    }
    if (stored.outcomes.size() != log.keys.size()) {
        return {};
    }
    for (std::int32_t place = 0; place < std::ssize(stored.outcomes); ++place) {
        if (!fits(stored.outcomes[place], log.candidatesOf(place))) {
            return {};
        }
    }
    return stored;
}

void keepSplitResults(const Workspace& workspace, const LogTable& log, const SplitResults& results) {
    const RecommenderId& recommenderId = results.recommenderId;
    const bool isOther = recommenderId.origin == Origin::OtherSystem;
    ifWritable([&] {
        SQLite::Database& database = workspace.database();
        sql::Transaction transaction(database);
        const auto run = isOther ? std::nullopt : std::optional(recommenderId.run);
        const auto system = isOther ? std::optional(recommenderId.version) : std::nullopt;
        if (!sql::query(database, R"(
                SELECT 1 FROM dataset WHERE summary = ?1
                    AND (?2 IS NULL OR ?3 = (SELECT best_epoch FROM runs WHERE id = ?2))
                    AND (?4 IS NULL OR ?4 IN (SELECT id FROM other_system)))",
                        log.stamp, run, recommenderId.version, system)
                 .step()) {
            return;
        }
        sql::query(database, "DELETE FROM overview_standings WHERE split = ? AND contender = ?", log.split,
                   recommenderId.key)
            .exec();
        sql::Statement insert(database, "INSERT INTO overview_standings VALUES (?, ?, ?, ?, ?, ?, ?)");
        const std::span all(results.outcomes);
        for (std::size_t first = 0; first < all.size(); first += outcomesInAChunk) {
            insert
                .with(log.split, recommenderId.key, first / outcomesInAChunk, recommenderId.version, run, system,
                      sql::blob(all.subspan(first, std::min(outcomesInAChunk, all.size() - first))))
                .exec();
        }
        transaction.commit();
    });
}

std::optional<Reasons> reasons(const Workspace& workspace, const LogTable& log, const RecommenderId& run,
                               const Pick& pick) {
    auto row = sql::query(workspace.database(),
                          "SELECT reasons FROM overview_reasons JOIN runs ON id = run "
                          "WHERE impression = ? AND run = ? AND candidate = ? AND best_epoch = ?",
                          log.keys[pick.row], run.run, pick.candidate, run.version);
    if (!row.step()) {
        return {};
    }
    try {
        const nlohmann::json json = parseMessagePack(row.text(0));
        auto stored = json.get<Reasons>();
        stored.pick = pick;
        if (json.contains("agreement")) {
            stored.agreement = json["agreement"].get<double>();
        }
        return inRange(log, {stored.strongest, stored.ofTheme, stored.hinge, stored.attended}) ? std::optional(stored)
                                                                                               : std::nullopt;
    } catch (const nlohmann::json::exception&) {
        return {};
    }
}

void keepReasons(const Workspace& workspace, const LogTable& log, const RecommenderId& run, const Reasons& reasons) {
    nlohmann::json json = reasons;
    if (reasons.agreement) {
        json["agreement"] = *reasons.agreement;
    }
    const std::vector<std::uint8_t> bytes = nlohmann::json::to_msgpack(json);
    keep(sql::query(workspace.database(),
                    "INSERT OR REPLACE INTO overview_reasons SELECT ?, runs.id, ?, ? FROM runs, dataset "
                    "WHERE runs.id = ? AND best_epoch = ? AND summary = ?",
                    log.keys[reasons.pick.row], reasons.pick.candidate, sql::blob(bytes), run.run, run.version,
                    log.stamp));
}

std::vector<SavedFilter> savedFilters(const Workspace& workspace) {
    std::vector<SavedFilter> filters;
    for (auto rows =
             sql::query(workspace.database(), "SELECT name, facet, value FROM overview_filters ORDER BY name, rowid");
         rows.step();) {
        if (const std::string name = rows.text(0); filters.empty() || filters.back().name != name) {
            filters.push_back({name});
        }
        filters.back().slice.push_back({rows.text(1), rows.text(2)});
    }
    return filters;
}

void saveFilter(Workspace& workspace, const SavedFilter& filter, std::optional<std::int64_t> erasures) {
    if (filter.name.empty()) {
        throw UsageError("A filter needs a name.");
    }
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    requireNoErasureSince(workspace, erasures);
    sql::query(database, "DELETE FROM overview_filters WHERE name = ?", filter.name).exec();
    for (const auto& [facet, value] : filter.slice) {
        sql::query(database, "INSERT INTO overview_filters VALUES (?, ?, ?)", filter.name, facet, value).exec();
    }
    transaction.commit();
}

} // namespace newsglass::store
