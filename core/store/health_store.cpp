#include "core/store/run_store.h"
#include "core/store/sql.h"

#include <nlohmann/json.hpp>

namespace newsglass {

// The members' names are part of the workspace format.
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(HeadHealth, tap, layer, head, heads, rows, entropy, twin, twinDistance, finite)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Reading, check, tap, name, layer, value, threshold)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scan::BrokenTap, tap, layer)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Scan, impressions, heads, readings, broken)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GradientNorm, part, norm)

std::vector<EpochHealth> healthOf(const Workspace& workspace, RunId run) {
    std::vector<EpochHealth> epochs;
    for (auto rows = sql::query(workspace.database(),
                                "SELECT epoch, scan, gradients FROM health WHERE run = ? ORDER BY epoch", run);
         rows.executeStep();) {
        epochs.push_back({rows.getColumn(0).getInt(), nlohmann::json::parse(rows.getColumn(1).getString()),
                          nlohmann::json::parse(rows.getColumn(2).getString())});
    }
    return epochs;
}

void store::writeHealth(SQLite::Database& database, RunId run, const EpochHealth& health) {
    sql::query(database, "INSERT INTO health VALUES (?, ?, ?, ?)", run, health.epoch,
               nlohmann::json(health.scan).dump(), nlohmann::json(health.gradients).dump())
        .exec();
}

} // namespace newsglass
