#include "core/store/other_store.h"

#include "core/store/impression_rows.h"
#include "core/store/run_rows.h"
#include "core/store/sql.h"

#include <algorithm>

namespace newsglass {

std::optional<Agreement> OtherSystem::agreementWith(const Run& run) const {
    const auto found = std::ranges::find(agreements, run.id, &Measured::run);
    return found == agreements.end() || found->bestEpoch != run.bestEpoch ? std::nullopt
                                                                          : std::optional(found->agreement);
}

namespace store {
namespace {

void clear(SQLite::Database& database) {
    sql::exec(database, "DELETE FROM other_ranks; DELETE FROM other_system");
}

} // namespace

std::optional<OtherSystem> otherSystem(const Workspace& workspace) {
    auto row = sql::query(workspace.database(), "SELECT id, file, split, auc, mrr, ndcg5, ndcg10 FROM other_system");
    if (!row.step()) {
        return {};
    }
    OtherSystem system{row.integer(0), row.text(1), row.text(2), metricsIn(row, 3)};
    for (auto rows = sql::query(workspace.database(), "SELECT run, best_epoch, tau, impressions FROM agreements");
         rows.step();) {
        const auto tau = rows.isNull(2) ? std::nullopt : std::optional(rows.real(2, -fullShare, fullShare));
        system.agreements.push_back({rows.integer(0), epochIn(rows, 1), {tau, rows.integer(3)}});
    }
    return system;
}

std::vector<std::int32_t> otherRanks(const Workspace& workspace, ImpressionKey impression, std::size_t candidates) {
    auto row = sql::query(workspace.database(), "SELECT ranks FROM other_ranks WHERE impression = ?", impression);
    if (!row.step()) {
        return {};
    }
    auto ranks = row.list<std::int32_t>(0);
    const auto possible = [&](std::int32_t rank) { return 1 <= rank && rank <= std::ssize(ranks); };
    row.require(ranks.size() == candidates && std::ranges::all_of(ranks, possible), 0);
    return ranks;
}

std::vector<ImpressionKey> rankedByOther(const Workspace& workspace, std::string_view split) {
    return sql::column<ImpressionKey>(sql::query(
        workspace.database(),
        "SELECT key FROM impressions JOIN other_ranks ON impression = key WHERE split = ? " + orderByTime, split));
}

void setOtherSystem(Workspace& workspace, const OtherSystem& system, std::span<const OtherRanks> rankings) {
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    clear(database);
    sql::query(database, "INSERT INTO other_system (file, split) VALUES (?, ?)", system.file, system.split).exec();
    if (const auto& mean = system.metrics) {
        sql::query(database, "UPDATE other_system SET (auc, mrr, ndcg5, ndcg10) = (?, ?, ?, ?)", mean->auc, mean->mrr,
                   mean->ndcg5, mean->ndcg10)
            .exec();
    }
    sql::Statement insert(database, "INSERT INTO other_ranks VALUES (?, ?)");
    for (const auto& [impression, ranks] : rankings) {
        insert.with(impression, sql::blob(ranks)).exec();
    }
    transaction.commit();
}

void removeOtherSystem(Workspace& workspace) {
    sql::Transaction transaction(workspace.database());
    clear(workspace.database());
    transaction.commit();
}

void saveAgreement(Workspace& workspace, std::int64_t system, const OtherSystem::Measured& measured) {
    ifWritable([&] {
        sql::query(workspace.database(),
                   "INSERT OR REPLACE INTO agreements SELECT ?, id, ?, ?, ? FROM other_system WHERE id = ?",
                   measured.run, measured.bestEpoch, measured.agreement.tau, measured.agreement.impressions, system)
            .exec();
    });
}

} // namespace store
} // namespace newsglass
