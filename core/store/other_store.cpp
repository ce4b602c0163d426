#include "core/store/other_store.h"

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
    database.exec("DELETE FROM other_ranks; DELETE FROM other_system");
}

} // namespace

std::optional<OtherSystem> otherSystem(const Workspace& workspace) {
    auto row = sql::query(workspace.database(), "SELECT id, file, split, auc, mrr, ndcg5, ndcg10 FROM other_system");
    if (!row.executeStep()) {
        return {};
    }
    OtherSystem system{row.getColumn(0).getInt64(), row.getColumn(1).getString(), row.getColumn(2).getString()};
    if (!row.isColumnNull(3)) {
        system.metrics = Metrics{row.getColumn(3).getDouble(), row.getColumn(4).getDouble(),
                                 row.getColumn(5).getDouble(), row.getColumn(6).getDouble()};
    }
    for (auto rows = sql::query(workspace.database(), "SELECT run, best_epoch, tau, impressions FROM agreements");
         rows.executeStep();) {
        const auto tau = rows.isColumnNull(2) ? std::nullopt : std::optional(rows.getColumn(2).getDouble());
        system.agreements.push_back(
            {rows.getColumn(0).getInt64(), rows.getColumn(1).getInt(), {tau, rows.getColumn(3).getInt64()}});
    }
    return system;
}

std::vector<std::int32_t> otherRanks(const Workspace& workspace, const StoredImpression& impression) {
    auto row = sql::query(workspace.database(), "SELECT ranks FROM other_ranks WHERE impression = ?", impression.key);
    if (!row.executeStep()) {
        return {};
    }
    auto ranks = sql::list<std::int32_t>(row.getColumn(0));
    if (ranks.size() != impression.candidates.size()) {
        throw Error("The other system's stored ranking of impression " + impression.id + " is damaged.");
    }
    return ranks;
}

std::vector<ImpressionKey> rankedByOther(const Workspace& workspace, std::string_view split) {
    return sql::column<ImpressionKey>(sql::query(
        workspace.database(),
        "SELECT key FROM impressions JOIN other_ranks ON impression = key WHERE split = ? ORDER BY key", split));
}

void setOtherSystem(Workspace& workspace, const OtherSystem& system, std::span<const OtherRanks> rankings) {
    SQLite::Database& database = workspace.database();
    SQLite::Transaction transaction = sql::write(database);
    clear(database);
    sql::query(database, "INSERT INTO other_system (file, split) VALUES (?, ?)", system.file, system.split).exec();
    if (const auto& mean = system.metrics) {
        sql::query(database, "UPDATE other_system SET (auc, mrr, ndcg5, ndcg10) = (?, ?, ?, ?)", mean->auc, mean->mrr,
                   mean->ndcg5, mean->ndcg10)
            .exec();
    }
    SQLite::Statement insert(database, "INSERT INTO other_ranks VALUES (?, ?)");
    for (const auto& [impression, ranks] : rankings) {
        sql::with(insert, impression, sql::blob(ranks)).exec();
    }
    transaction.commit();
}

void removeOtherSystem(Workspace& workspace) {
    SQLite::Transaction transaction = sql::write(workspace.database());
    clear(workspace.database());
    transaction.commit();
}

void saveAgreement(Workspace& workspace, std::int64_t system, const OtherSystem::Measured& measured) {
    sql::query(workspace.database(),
               "INSERT OR REPLACE INTO agreements SELECT ?, id, ?, ?, ? FROM other_system WHERE id = ?", measured.run,
               measured.bestEpoch, measured.agreement.tau, measured.agreement.impressions, system)
        .exec();
}

} // namespace store
} // namespace newsglass
