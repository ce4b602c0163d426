#include "core/store/run_rows.h"
#include "core/store/run_store.h"
#include "core/store/sql.h"
#include "core/values/bounded_json.h"

namespace newsglass {

// The members' names are part of the workspace format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HeadHealth, tap, layer, head, heads, rows, entropy, twin, twinDistance, finite)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reading, check, tap, name, layer, value, threshold)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scan::BrokenTap, tap, layer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scan, impressions, heads, readings, broken)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GradientNorm, part, norm)

namespace {

bool isSound(const HeadHealth& head) {
    return 0 <= head.head && head.head < head.heads && -1 <= head.twin && head.twin < head.heads;
}

} // namespace

std::vector<EpochHealth> store::healthOf(const Workspace& workspace, RunId run) {
    std::vector<EpochHealth> epochs;
    for (auto rows = sql::query(workspace.database(),
                                "SELECT epoch, scan, gradients FROM health WHERE run = ? ORDER BY epoch", run);
         rows.step();) {
        EpochHealth health{store::epochIn(rows, 0)};
        store::decoded(workspace.database(), "the health of run " + std::to_string(run), [&] {
            parseJson(rows.text(1)).get_to(health.scan);
            parseJson(rows.text(2)).get_to(health.gradients);
        });
        rows.require(std::ranges::all_of(health.scan.heads, isSound), 1);
        epochs.push_back(std::move(health));
    }
    return epochs;
}

void store::writeHealth(SQLite::Database& database, RunId run, const EpochHealth& health) {
    sql::query(database, "INSERT INTO health VALUES (?, ?, ?, ?)", run, health.epoch,
               nlohmann::json(health.scan).dump(), nlohmann::json(health.gradients).dump())
        .exec();
}

} // namespace newsglass
