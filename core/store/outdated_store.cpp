#include "core/store/outdated_store.h"

#include "core/store/sql.h"

namespace newsglass::store {

OutdatedMetrics outdatedMetrics(const Workspace& workspace) {
    const SQLite::Database& database = workspace.database();
    return {
        sql::column<RunId>(sql::query(database, "SELECT run FROM outdated_metrics WHERE run NOT NULL ORDER BY run")),
        sql::query(database, "SELECT 1 FROM outdated_metrics WHERE system NOT NULL").step()};
}

void markOutdated(Workspace& workspace) {
    sql::exec(workspace.database(), "DELETE FROM outdated_metrics; DELETE FROM agreements;"
                                    "INSERT INTO outdated_metrics (run) SELECT DISTINCT run FROM outcomes;"
                                    "INSERT INTO outdated_metrics (system) SELECT id FROM other_system");
}

void markRemeasured(Workspace& workspace, RunId run) {
    sql::query(workspace.database(), "DELETE FROM outdated_metrics WHERE run = ?", run).exec();
}

void replaceOtherMetrics(Workspace& workspace, std::int64_t system, const std::optional<Metrics>& metrics) {
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    if (metrics) {
        sql::query(database, "UPDATE other_system SET (auc, mrr, ndcg5, ndcg10) = (?, ?, ?, ?) WHERE id = ?",
                   metrics->auc, metrics->mrr, metrics->ndcg5, metrics->ndcg10, system)
            .exec();
    }
    sql::query(database, "DELETE FROM outdated_metrics WHERE system = ?", system).exec();
    transaction.commit();
}

} // namespace newsglass::store
