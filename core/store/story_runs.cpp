#include "core/store/story_runs.h"

#include "core/store/corpus_store.h"
#include "core/store/run_rows.h"
#include "core/store/sql.h"

namespace newsglass::store {
namespace {

/// A copy's id is −(run × this + epoch), so one epoch is never copied twice and no copy uses up a run's number.
constexpr RunId epochsPerRun = 1'000'000;

} // namespace

RunId keepRun(Workspace& workspace, RunId id) {
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    const Run run = workspace.run(id);
    if (run.state == RunState::Finished) {
        return id;
    }
    const RunId copy = -(id * epochsPerRun + run.bestEpoch);
    auto insert = sql::query(database, R"(
        INSERT OR IGNORE INTO runs (id, model, preset, seed, settings, chosen, device, started, state, epochs,
                                    best_epoch, validation_auc, name, train_on, test_on, origin, kept_from,
                                    imitates_served, signals, keeps_epochs)
        SELECT ?, model, preset, seed, settings, chosen, device, started, 'finished', best_epoch, best_epoch,
               validation_auc, name, train_on, test_on, 'kept', id, imitates_served, signals,
               keeps_epochs FROM runs WHERE id = ?)",
                             copy, id);
    if (insert.exec() > 0) {
        sql::query(database,
                   "INSERT INTO blobs SELECT ?, name, chunk, data FROM blobs "
                   "WHERE run = ? AND " +
                       isForScoring,
                   copy, id)
            .exec();
    }
    transaction.commit();
    return copy;
}

std::vector<std::string> bookmarksUsing(const Workspace& workspace, RunId run) {
    std::vector<std::string> titles;
    for (auto rows = sql::query(workspace.database(),
                                "SELECT title FROM bookmarks JOIN bookmark_runs ON bookmark = id WHERE run = ? "
                                "ORDER BY session, position",
                                run);
         rows.step();) {
        titles.push_back(rows.text(0));
    }
    return titles;
}

void deleteRun(Workspace& workspace, RunId run) {
    sql::Transaction transaction(workspace.database());
    sql::query(workspace.database(), "DELETE FROM runs WHERE id = ?", run).exec();
    removeUnusedCorpora(workspace.database());
    transaction.commit();
}

std::optional<std::string> verdict(const Workspace& workspace, const Run& run) {
    auto row = sql::query(workspace.database(), "SELECT sentence FROM verdicts WHERE run = ? AND best_epoch = ?",
                          run.id, run.bestEpoch);
    return row.step() ? std::optional(row.text(0)) : std::nullopt;
}

void keepVerdict(Workspace& workspace, const Run& run, int impressions, const std::string& sentence) {
    auto insert = sql::query(workspace.database(), R"(
        INSERT INTO verdicts SELECT id, ?2, ?3, ?4 FROM runs WHERE id = ?1
        ON CONFLICT DO UPDATE SET best_epoch = ?2, impressions = ?3, sentence = ?4
        WHERE best_epoch <> ?2 OR impressions < ?3)",
                             run.id, run.bestEpoch, impressions, sentence);
    ifWritable([&] { insert.exec(); });
}

} // namespace newsglass::store
