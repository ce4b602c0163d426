#include "core/store/run_store.h"

#include "core/store/blobs.h"
#include "core/store/run_rows.h"
#include "core/store/sql.h"
#include "core/store/tensor_blobs.h"
#include "core/values/bounded_json.h"
#include "datasets/plain_text.h"

#include <algorithm>

namespace newsglass {
namespace {

constexpr std::array<std::string_view, 4> stateNames{"training", "stopped", "finished", "failed"};
constexpr std::array<std::string_view, 5> originNames{"trained", "imported", "kept", "baseline", "connected"};
constexpr std::string_view weightsName = "weights";
constexpr std::string_view checkpointName = "checkpoint";
constexpr const char* stepsKey = "steps";

/// The order of a model's runs with weights, whose first is the active one. Copies kept for bookmarks come last.
const std::string byPrecedence =
    " ORDER BY pinned DESC, origin = 'kept', trial, state <> 'finished', state = 'failed', id DESC";

const std::string selectRuns =
    "SELECT id, model, preset, seed, settings, chosen, device, started, state, failure, "
    "epochs, best_epoch, seconds, validation_auc, auc, mrr, ndcg5, ndcg10, "
    "id IS (SELECT id FROM runs AS other WHERE model = runs.model AND best_epoch > 0" +
    byPrecedence +
    ") AS active, pinned, train_on, test_on, name, origin, kept_from, imitates_served, served_tau, "
    "served_impressions, connection, signals, content_auc, keeps_epochs, trial FROM runs ";

/// Leaves out the language model's baseline where the workspace has no language model.
const std::string isUsable = "(origin <> 'baseline' OR model <> 'language-model' OR "
                             "EXISTS (SELECT 1 FROM blobs WHERE run IS NULL AND name = 'language_model/name'))";

std::vector<std::string> splitsIn(const sql::Statement& row, int column) {
    return store::decoded(row.database(), "a run's training splits",
                          [&] { return parseJson(row.text(column)).get<std::vector<std::string>>(); });
}

std::vector<Override> settingsIn(const sql::Statement& row, int column) {
    constexpr std::size_t longest = 1 << 16;
    const std::string text = row.text(column);
    row.require(text.size() <= longest && parseJson(text).is_object(), column);
    std::vector<Override> settings;
    // Read again, for their order.
    const auto object = nlohmann::ordered_json::parse(text);
    for (const auto& [key, value] : object.items()) {
        row.require(value.is_string(), column);
        settings.push_back({key, value.get<std::string>()});
    }
    return settings;
}

/// The run in a row. Its model and settings are checked on loading, so an unknown one can still be listed.
Run runIn(const sql::Statement& row) {
    constexpr RunId mostRuns = 1'000'000'000;
    const RunId id = row.integer(0);
    row.require(id != 0 && id < mostRuns && id > -mostRuns * mostRuns, 0);
    const auto state = std::ranges::find(stateNames, row.text(8)) - stateNames.begin();
    const auto origin = static_cast<Origin>(std::ranges::find(originNames, row.text(23)) - originNames.begin());
    const std::vector<std::string> splits = splitsIn(row, 20);
    row.require(origin <= Origin::Connected, 23);
    row.require(!splits.empty() || origin >= Origin::Baseline, 20);
    return {
        .id = id,
        .model = row.text(1),
        .preset = store::decoded(row.database(), "a run's preset", [&] { return parsePreset(row.text(2)); }),
        .seed = static_cast<std::uint64_t>(row.integer(3)),
        .settings = settingsIn(row, 4),
        .chosen = settingsIn(row, 5),
        .device = row.text(6),
        .started = row.time(7),
        .state = std::min(static_cast<RunState>(state), RunState::Failed),
        .failure = row.text(9),
        .epochs = store::epochIn(row, 10),
        .bestEpoch = store::epochIn(row, 11),
        .seconds = row.real(12, 0, 1e9),
        .validationAuc = row.isNull(13) ? std::nullopt : std::optional(row.real(13, 0, store::fullShare)),
        .test = store::metricsIn(row, 14),
        .active = row.flag(18),
        .pinned = row.flag(19),
        .data = {splits, row.text(21), row.flag(25)},
        .name = row.text(22),
        .origin = origin,
        .keptFrom = row.integer(24),
        .fidelity = {row.isNull(26) ? std::nullopt : std::optional(row.real(26, -store::fullShare, store::fullShare)),
                     row.integer(27)},
        .connection = row.text(28),
        .signalCurves =
            store::decoded(row.database(), "a run's signals", [&] { return SignalCurves::parse(row.text(29)); }),
        .contentAuc = row.isNull(30) ? std::nullopt : std::optional(row.real(30, 0, store::fullShare)),
        .keepsEpochs = row.flag(31),
        .isTrial = row.flag(32)};
}

std::vector<Run> runsIn(sql::Statement rows) {
    std::vector<Run> runs;
    while (rows.step()) {
        runs.push_back(runIn(rows));
    }
    return runs;
}

void requireWeights(const Run& run) {
    if (run.bestEpoch == 0) {
        throw Error("Run " + std::to_string(run.id) + " has no weights, as it has not finished an epoch.");
    }
}

} // namespace

std::string_view runStateName(RunState state) {
    return stateNames.at(static_cast<std::size_t>(state));
}

std::vector<Run> Workspace::runs() const {
    return runsIn(sql::query(*database_, selectRuns + "WHERE origin NOT IN ('baseline', 'connected') ORDER BY id"));
}

std::vector<Run> Workspace::recommenders() const {
    return runsIn(sql::query(*database_, selectRuns + "WHERE " + isUsable +
                                             " ORDER BY origin = 'baseline', origin = 'connected', "
                                             "iif(origin IN ('baseline', 'connected'), -id, id)"));
}

Run Workspace::run(RunId id) const {
    const std::vector<Run> found = runsIn(sql::query(*database_, selectRuns + "WHERE id = ?", id));
    if (found.empty()) {
        throw Error("There is no run " + std::to_string(id) + ".");
    }
    return found.front();
}

std::optional<Run> Workspace::activeRun(std::string_view model) const {
    const std::vector<Run> found =
        runsIn(sql::query(*database_, selectRuns + "WHERE model = ? AND active AND " + isUsable, model));
    return found.empty() ? std::nullopt : std::optional(found.front());
}

void Workspace::setActiveRun(RunId id) {
    const Run chosen = run(id);
    requireWeights(chosen);
    sql::query(*database_, "UPDATE runs SET pinned = (id = ?) WHERE model = ?", id, chosen.model).exec();
}

std::vector<CurvePoint> Workspace::curve(RunId id) const {
    std::vector<CurvePoint> points;
    for (auto rows = sql::query(*database_, "SELECT series, epoch, value FROM curves WHERE run = ? ORDER BY rowid", id);
         rows.step();) {
        constexpr double largest = std::numeric_limits<float>::max();
        points.push_back({rows.text(0), rows.real(1, 0, mostEpochs), rows.real(2, -largest, largest)});
    }
    return points;
}

namespace store {

namespace {

Safetensors tensorsOf(const Workspace& workspace, RunId run, std::string_view name) {
    return decoded(workspace.database(), "the " + std::string(name) + " of run " + std::to_string(run),
                   [&] { return readTensors(workspace.database(), run, name); });
}

std::string epochName(int epoch) {
    return "epoch/" + std::to_string(epoch);
}

RunId insertRun(SQLite::Database& database, const Run& run, const StoredCorpus& corpus) {
    sql::query(database,
               "INSERT INTO runs (model, preset, seed, settings, device, started, train_on, test_on, name, "
               "imitates_served, keeps_epochs, trial) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
               run.model, presetName(run.preset), run.seed, textOf(run.settings), run.device, run.started,
               nlohmann::json(run.data.trainOn).dump(), run.data.testOn, run.name, run.data.imitatesServed,
               run.keepsEpochs, run.isTrial)
        .exec();
    const RunId id = database.getLastInsertRowid();
    writeCorpus(database, id, corpus);
    return id;
}

void writeResults(Workspace& workspace, const Run& run, std::span<const SearchFacts> outcomes) {
    SQLite::Database& database = workspace.database();
    setRunState(workspace, run.id, RunState::Finished);
    if (const auto& test = run.test) {
        sql::query(database, "UPDATE runs SET auc = ?, mrr = ?, ndcg5 = ?, ndcg10 = ?, content_auc = ? WHERE id = ?",
                   test->auc, test->mrr, test->ndcg5, test->ndcg10, run.contentAuc, run.id)
            .exec();
    }
    sql::query(database, "UPDATE runs SET served_tau = ?, served_impressions = ? WHERE id = ?", run.fidelity.tau,
               run.fidelity.impressions, run.id)
        .exec();
    sql::Statement insert(database, "INSERT OR REPLACE INTO outcomes VALUES (?, ?, ?, ?)");
    for (const SearchFacts& outcome : outcomes) {
        insert.with(run.id, outcome.impression, outcome.firstCandidate, outcome.bestClickRank).exec();
    }
}

} // namespace

std::string textOf(const std::vector<Override>& settings) {
    auto object = nlohmann::ordered_json::object();
    for (const auto& [key, value] : settings) {
        object[key] = value;
    }
    return object.dump();
}

SearchFacts searchFactsOf(const Workspace& workspace, const StoredImpression& impression,
                          std::span<const float> scores) {
    const std::vector<int> ranks = ranksOf(scores, workspace.articles(impression.candidates));
    SearchFacts outcome{impression.key, impression.candidates[std::ranges::min_element(ranks) - ranks.begin()]};
    for (std::size_t i = 0; i < impression.clicked.size(); ++i) {
        if (impression.clicked[i] != 0) {
            outcome.bestClickRank = std::min(ranks[i], outcome.bestClickRank.value_or(ranks[i]));
        }
    }
    return outcome;
}

RunId addRun(Workspace& workspace, const Run& run, const StoredCorpus& corpus) {
    sql::Transaction transaction(workspace.database());
    const RunId id = insertRun(workspace.database(), run, corpus);
    transaction.commit();
    return id;
}

RunId addFinishedRun(Workspace& workspace, Run run, const StoredCorpus& corpus, const NamedArrays& weights,
                     std::span<const SearchFacts> outcomes) {
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    run.id = insertRun(database, run, corpus);
    sql::query(
        database,
        "UPDATE runs SET origin = 'imported', best_epoch = 1, validation_auc = ?, chosen = ?, signals = ? WHERE id = ?",
        run.validationAuc, textOf(run.chosen), run.signalCurves.text(), run.id)
        .exec();
    writeTensors(database, run.id, weightsName, viewsOf(weights));
    writeResults(workspace, run, outcomes);
    transaction.commit();
    return run.id;
}

void saveEpoch(Workspace& workspace, const EpochRecord& record) {
    const Run& run = record.run;
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    auto update =
        sql::query(database,
                   "UPDATE runs SET epochs = ?, best_epoch = ?, seconds = ?, validation_auc = ?, chosen = ?, "
                   "signals = ? WHERE id = ? AND epochs = ?",
                   run.epochs, run.bestEpoch, run.seconds, run.validationAuc, textOf(run.chosen),
                   run.signalCurves.text(), run.id, record.steps > 0 ? run.epochs : std::max(run.epochs - 1, 0));
    if (update.exec() != 1) {
        throw Error("Another process is training run " + std::to_string(run.id) + ", or has deleted it.");
    }
    sql::Statement insert(database, "INSERT INTO curves VALUES (?, ?, ?, ?)");
    for (const CurvePoint& point : record.points) {
        insert.with(run.id, point.series, point.epoch, point.value).exec();
    }
    for (const EpochHealth& health : record.health) {
        writeHealth(database, run.id, health);
    }
    for (const auto& [epoch, weights] : record.kept) {
        writeTensors(database, run.id, epochName(epoch), viewsOf(weights));
    }
    writeTensors(database, run.id, checkpointName, record.checkpoint, {{stepsKey, std::to_string(record.steps)}});
    if (record.best) {
        writeTensors(database, run.id, weightsName, viewsOf(*record.best));
        sql::query(database, "DELETE FROM blobs WHERE run = ? AND name GLOB 'vectors/catalogue/*'", run.id).exec();
    }
    transaction.commit();
}

void finishRun(Workspace& workspace, const Run& run, std::span<const SearchFacts> outcomes) {
    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    writeResults(workspace, run, outcomes);
    removeBlob(database, run.id, checkpointName);
    transaction.commit();
}

void setRunState(Workspace& workspace, RunId run, RunState state, std::string_view failure) {
    sql::query(workspace.database(), "UPDATE runs SET state = ?, failure = ? WHERE id = ? AND state <> 'finished'",
               runStateName(state), failure, run)
        .exec();
}

void setRunName(Workspace& workspace, RunId run, std::string_view name) {
    sql::query(workspace.database(), "UPDATE runs SET name = ? WHERE id = ?", name, run).exec();
}

std::optional<Run> activeRunWithout(const Workspace& workspace, const Run& run) {
    auto row =
        sql::query(workspace.database(), selectRuns + "WHERE model = ? AND best_epoch > 0 AND id <> ?" + byPrecedence,
                   run.model, run.id);
    return row.step() ? std::optional(runIn(row)) : std::nullopt;
}

NamedArrays weightsOf(const Workspace& workspace, const Run& run) {
    requireWeights(run);
    return tensorsOf(workspace, run.id, weightsName).arrays;
}

std::pair<Run, NamedArrays> bestWeights(const Workspace& workspace, RunId id) {
    const sql::Transaction snapshot(workspace.database(), sql::Transaction::Read);
    const Run run = workspace.run(id);
    return {run, weightsOf(workspace, run)};
}

NamedArrays epochWeights(const Workspace& workspace, RunId id, int epoch) {
    const sql::Transaction snapshot(workspace.database(), sql::Transaction::Read);
    const Run run = workspace.run(id);
    if (!run.keepsEpochs) {
        throw UsageError("Run " + std::to_string(id) + " has kept only its best epoch; train with --keep-epochs.");
    }
    if (epoch > run.epochs) {
        throw UsageError("Run " + std::to_string(id) + " has the epochs 0 to " + std::to_string(run.epochs) + ".");
    }
    return tensorsOf(workspace, id, epochName(epoch)).arrays;
}

std::optional<Checkpoint> checkpoint(const Workspace& workspace, const Run& run) {
    if (run.epochs == 0 && openBlob(workspace.database(), run.id, checkpointName).size == 0) {
        return std::nullopt;
    }
    Safetensors stored = tensorsOf(workspace, run.id, checkpointName);
    return Checkpoint{std::move(stored.arrays), std::max(numberIn<int>(stored.metadata[stepsKey]).value_or(0), 0)};
}

} // namespace store
} // namespace newsglass
