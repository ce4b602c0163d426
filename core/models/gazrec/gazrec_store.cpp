#include "core/models/gazrec/gazrec_store.h"

#include "core/store/blobs.h"
#include "core/store/sql.h"
#include "core/values/bounded_json.h"

#include <cmath>

namespace newsglass {

NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MapPoint, x, y)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Pca, centre, axes, variance)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(VectorMatch, toldApart, nearerItsOwn)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GazrecMap::Member, id, category, headline, clicks, impression)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(MapPlane, points, neighboursKept)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(Estimate, mean, low, high)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GazrecCases::Comparison, scorers, leads)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GazrecCases::Result, impressions, byMetric, readers)
NLOHMANN_DEFINE_TYPE_NON_INTRUSIVE(GazrecCases, impressions, population, plainRun, shares, logged, simulated,
                                   candidates)

namespace store {
namespace {

using nlohmann::json;
using Basis = GazrecFindings::Basis;

constexpr std::string_view mapsName = "derived/gazrec_maps";
constexpr std::string_view casesName = "derived/gazrec_cases";
/// The version of the methods. Raise it when one changes, so that what the former found is worked out again.
constexpr int method = 1;

void keep(const Workspace& workspace, const Basis& basis, std::string_view name, json findings) {
    std::string bytes;
    json::to_msgpack({{"method", method}, {"epoch", basis.epoch}, {"findings", std::move(findings)}}, bytes);
    ifWritable([&] {
        sql::Transaction transaction(workspace.database());
        writeBlob(workspace.database(), basis.run, name, bytes);
        transaction.commit();
    });
}

/// Stored findings, or null. `read` throws for what it cannot use.
template <class Findings>
std::shared_ptr<const Findings> recall(const Workspace& workspace, const Basis& basis, std::string_view name,
                                       Findings (*read)(const json&)) {
    const std::string bytes = readBlob(workspace.database(), basis.run, name);
    try {
        const json stored = parseMessagePack(bytes);
        if (stored.at("method") == method && stored.at("epoch") == basis.epoch) {
            return std::make_shared<Findings>(read(stored.at("findings")));
        }
        return nullptr;
    } catch (const std::exception&) {
        return nullptr;
    }
}

json jsonOf(const GazrecMap& map) {
    const auto* bytes = reinterpret_cast<const std::uint8_t*>(map.vectors.values.data());
    json stored{{"members", map.members},
                {"population", map.population},
                {"vectors", json::binary({bytes, bytes + map.vectors.values.size() * sizeof(float)})},
                {"pca", map.pca},
                {"onPca", map.onPca}};
    if (map.match) {
        stored["match"] = *map.match;
    }
    if (map.onTsne) {
        stored["onTsne"] = *map.onTsne;
    }
    return stored;
}

GazrecMap mapIn(const json& stored) {
    GazrecMap map;
    stored.at("members").get_to(map.members);
    stored.at("population").get_to(map.population);
    stored.at("pca").get_to(map.pca);
    stored.at("onPca").get_to(map.onPca);
    if (stored.contains("match")) {
        map.match = stored.at("match").get<VectorMatch>();
    }
    if (stored.contains("onTsne")) {
        map.onTsne = stored.at("onTsne").get<MapPlane>();
    }
    const std::size_t points = 2 * map.members.size();
    const std::size_t width = map.pca.centre.size();
    const auto& bytes = stored.at("vectors").get_binary();
    if (bytes.size() != points * width * sizeof(float) || map.pca.axes[0].size() != width ||
        map.pca.axes[1].size() != width || map.onPca.points.size() != points || (points > 0 && width == 0) ||
        (map.onTsne && map.onTsne->points.size() != points)) {
        throw Error("The stored map is damaged.");
    }
    map.vectors = {static_cast<int>(width), std::vector<float>(points * width)};
    std::ranges::copy(bytes, reinterpret_cast<std::uint8_t*>(map.vectors.values.data()));
    if (!std::ranges::all_of(map.vectors.values, [](float value) { return std::isfinite(value); })) {
        throw Error("The stored map is damaged.");
    }
    return map;
}

} // namespace

std::shared_ptr<const GazrecMaps> gazrecMaps(const Workspace& workspace, const Basis& basis) {
    return recall<GazrecMaps>(workspace, basis, mapsName, [](const json& stored) {
        return GazrecMaps{mapIn(stored.at("readers")), mapIn(stored.at("articles"))};
    });
}

void keepGazrecMaps(const Workspace& workspace, const Basis& basis, const GazrecMaps& maps) {
    keep(workspace, basis, mapsName, {{"readers", jsonOf(maps.readers)}, {"articles", jsonOf(maps.articles)}});
}

void copyGazrecMaps(const Workspace& source, const Workspace& target, const Run& run) {
    const GazrecFindings::Basis basis{run.id, run.bestEpoch};
    if (const auto stored = gazrecMaps(source, basis)) {
        GazrecMaps maps = *stored;
        for (int number = 0; GazrecMap::Member & member : maps.readers.members) {
            member.id = "#" + std::to_string(++number);
            member.impression = 0;
        }
        keepGazrecMaps(target, basis, maps);
    }
}

std::shared_ptr<const GazrecCases> gazrecCases(const Workspace& workspace, const Basis& basis) {
    const auto cases =
        recall<GazrecCases>(workspace, basis, casesName, [](const json& stored) { return stored.get<GazrecCases>(); });
    return cases && cases->plainRun == basis.plainRun ? cases : nullptr;
}

void keepGazrecCases(const Workspace& workspace, const Basis& basis, const GazrecCases& cases) {
    keep(workspace, basis, casesName, cases);
}

bool WarmReaders::advance(const Workspace& workspace, const RunData& data, int leastClicks) {
    constexpr int rowsAtOnce = 5000;
    int read = 0;
    for (auto rows = sql::query(workspace.database(),
                                "SELECT key, reader, length(history), time, id FROM impressions "
                                "WHERE +split IN (SELECT value FROM json_each(?)) AND key > ? ORDER BY key LIMIT ?",
                                json(data.trainOn).dump(), reached, rowsAtOnce);
         rows.step(); ++read) {
        reached = rows.integer(0);
        if (rows.integer(2) / static_cast<int>(sizeof(ArticleIndex)) >= leastClicks) {
            const Latest found{rows.time(3), rows.text(4), reached};
            if (Latest& kept = impressions[rows.text(1)];
                std::tie(found.time, found.id) > std::tie(kept.time, kept.id)) {
                kept = found;
            }
        }
    }
    return read == rowsAtOnce;
}

} // namespace store
} // namespace newsglass
