#include "core/store/connected_store.h"

#include "core/store/sql.h"

namespace newsglass::store {

Run putConnected(const Workspace& workspace, const std::string& name, const std::string& connection,
                 const std::string& answers) {
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    // Their ids run down from −1001, between the baselines' and the kept copies', so none uses up a run's number.
    sql::query(database, R"(
        INSERT INTO runs (id, model, train_on, preset, seed, settings, device, started, state, test_on, origin)
        SELECT (SELECT coalesce(min(id), -1000) - 1 FROM runs WHERE origin = 'connected'),
               ?1, '[]', 'quick', 0, '{}', '', 0, 'finished', '', 'connected'
        WHERE NOT EXISTS (SELECT 1 FROM runs WHERE model = ?1))",
               name)
        .exec();
    // Triggers drop Overview's results when the version moves.
    sql::query(database,
               "UPDATE runs SET best_epoch = best_epoch % ? + 1, connection = ?, answers = ? "
               "WHERE model = ? AND origin = 'connected'",
               mostEpochs, connection, answers, name)
        .exec();
    Run run = workspace.activeRun(name).value();
    for (const std::string table : {"verdicts", "agreements"}) {
        sql::query(database, "DELETE FROM " + table + " WHERE run = ?", run.id).exec();
    }
    transaction.commit();
    return run;
}

std::string answersOf(const Workspace& workspace, RunId connected) {
    return sql::row(workspace.database(), "SELECT answers FROM runs WHERE id = ?", connected).text(0);
}

} // namespace newsglass::store
