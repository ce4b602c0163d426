#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"
#include "core/store/sql.h"
#include "core/values/bounded_json.h"
#include "datasets/joined.h"

#include <algorithm>

namespace newsglass {

using store::selectImpressions;

namespace {

bool allKnown(const sql::Statement& row, std::span<const ArticleIndex> articles) {
    const std::int64_t last = row.integer(0);
    return std::ranges::all_of(articles, [last](ArticleIndex article) { return 0 <= article && article <= last; });
}

std::vector<PlantedCause> plantedIn(const sql::Statement& row, int column) {
    std::vector<PlantedCause> planted;
    store::decoded(row.database(), "an impression's planted causes", [&] {
        const nlohmann::json stored = parseJson(row.text(column));
        for (const auto& each : listIn(stored)) {
            planted.push_back({each.at(0).get<ArticleIndex>(), each.at(1).get<std::vector<ArticleIndex>>()});
        }
    });
    for (const PlantedCause& each : planted) {
        row.require(allKnown(row, std::span(&each.clicked, 1)) && allKnown(row, each.causes), column);
    }
    return planted;
}

void readDetails(const sql::Statement& row, int column, Impression& impression) {
    store::decoded(row.database(), "an impression's details", [&] {
        const nlohmann::json details = parseJson(row.text(column));
        impression.positions = details.value("positions", impression.positions);
        impression.interests = details.value("interests", impression.interests);
        impression.extras = details.value("extras", impression.extras);
        impression.sampled = details.value("sampled", false);
    });
    row.require(impression.positions.empty() || impression.positions.size() == impression.candidates.size(), column);
}

StoredImpression firstOf(sql::Statement rows, const std::string& absence) {
    if (!rows.step()) {
        throw Error(absence);
    }
    return store::impressionIn(rows);
}

} // namespace

std::vector<ArticleIndex> store::articlesIn(const sql::Statement& row, int column) {
    auto articles = row.list<ArticleIndex>(column);
    row.require(allKnown(row, articles), column);
    return articles;
}

std::vector<std::uint8_t> store::clicksIn(const sql::Statement& row, int column, std::size_t candidates) {
    auto clicked = row.list<std::uint8_t>(column);
    row.require(clicked.empty() || (clicked.size() == candidates && std::ranges::max(clicked) <= 1), column);
    return clicked;
}

StoredImpression store::impressionIn(const sql::Statement& row) {
    StoredImpression impression;
    impression.key = row.integer(1);
    impression.split = row.text(2);
    impression.id = row.text(3);
    impression.reader = row.text(4);
    impression.time = row.time(5);
    impression.role = static_cast<Role>(row.integer(6, 0, static_cast<int>(Role::Validation)));
    impression.history = articlesIn(row, 7);
    const std::vector<Time>& times = impression.historyTimes = row.list<Time>(8);
    row.require(
        times.empty() || (times.size() == impression.history.size() && std::ranges::all_of(times, sql::plausible)), 8);
    impression.candidates = articlesIn(row, 9);
    row.require(!impression.candidates.empty(), 9);
    impression.clicked = clicksIn(row, 10, impression.candidates.size());
    if (!row.isNull(11)) {
        impression.planted = plantedIn(row, 11);
    }
    if (!row.isNull(12)) {
        readDetails(row, 12, impression);
    }
    return impression;
}

void store::forEachOfSplit(const Workspace& workspace, std::string_view split,
                           const std::function<void(StoredImpression)>& visit, ImpressionOrder order) {
    const std::string ordering = order == ImpressionOrder::ByTime ? orderByTime : "ORDER BY key";
    for (auto rows = sql::query(workspace.database(), selectImpressions + "WHERE split = ? " + ordering, split);
         rows.step();) {
        visit(impressionIn(rows));
    }
}

StoredImpression Workspace::impression(ImpressionKey key) const {
    return firstOf(sql::query(*database_, selectImpressions + "WHERE key = ?", key),
                   "The workspace has no such impression.");
}

StoredImpression Workspace::impression(std::string_view split, std::string_view id) const {
    const std::string absence = "The " + std::string(split) + " split has no impression " + std::string(id);
    StoredImpression found =
        firstOf(sql::query(*database_, selectImpressions + "WHERE id = ? ORDER BY split = ? DESC, key", id, split),
                absence + ".");
    if (found.split != split) {
        throw Error(absence + ", but " + found.split + " has; add --split " + found.split + ".");
    }
    return found;
}

StoredImpression Workspace::latestImpression(std::string_view reader) const {
    return firstOf(
        sql::query(*database_, selectImpressions + "WHERE reader = ? ORDER BY time DESC, id DESC, split DESC", reader),
        "There is no reader " + std::string(reader) + ".");
}

SplitSummary Workspace::split(std::string_view name) const {
    std::vector<std::string> names;
    for (const SplitSummary& split : store::requireData(*this).splits) {
        if (split.name == name) {
            return split;
        }
        names.push_back(split.name);
    }
    throw Error("The workspace has no " + std::string(name) + " split; it has " + joined(names, ", ") + ".");
}

void Workspace::forEachImpression(std::string_view name, const std::function<void(StoredImpression)>& visit,
                                  ImpressionOrder order) const {
    store::forEachOfSplit(*this, split(name).name, visit, order);
}

std::vector<ImpressionKey> Workspace::sampleImpressions(std::string_view split, int count) const {
    const std::vector<SplitSummary> splits = summary().value_or(DatasetSummary()).splits;
    const auto found = std::ranges::find(splits, split, &SplitSummary::name);
    const std::int64_t all = found == splits.end() ? 0 : found->impressions;
    std::vector<ImpressionKey> sample(std::clamp<std::int64_t>(count, 0, all));
    sql::Statement later(*database_, "SELECT key FROM impressions WHERE split = ? AND (time, reader, id) >= "
                                     "(SELECT time, reader, id FROM impressions WHERE key = ?) " +
                                         store::orderByTime + " LIMIT 1 OFFSET ?");
    const auto placeOf = [&](std::int64_t i) { return i * all / std::ssize(sample); };
    for (std::int64_t i = 0; i < std::ssize(sample); ++i) {
        if (i == 0) {
            sample[i] =
                sql::row(*database_, "SELECT key FROM impressions WHERE split = ? " + store::orderByTime + " LIMIT 1",
                         split)
                    .integer(0);
        } else {
            sample[i] =
                later.with(split, sample[i - 1], placeOf(i) - placeOf(i - 1)).step() ? later.integer(0) : sample[i - 1];
        }
    }
    return sample;
}

} // namespace newsglass
