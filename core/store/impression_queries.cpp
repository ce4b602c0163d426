#include "core/store/dataset_store.h"
#include "core/store/impression_rows.h"
#include "core/store/sql.h"
#include "datasets/joined.h"

#include <nlohmann/json.hpp>

#include <algorithm>

namespace newsglass {

using store::selectImpressions;

StoredImpression store::impressionIn(const SQLite::Statement& row) {
    StoredImpression impression;
    impression.key = row.getColumn(0).getInt64();
    impression.split = row.getColumn(1).getString();
    impression.id = row.getColumn(2).getString();
    impression.reader = row.getColumn(3).getString();
    impression.time = sql::time(row.getColumn(4));
    impression.role = static_cast<Role>(row.getColumn(5).getInt());
    impression.history = sql::list<ArticleIndex>(row.getColumn(6));
    impression.historyTimes = sql::list<Time>(row.getColumn(7));
    impression.candidates = sql::list<ArticleIndex>(row.getColumn(8));
    impression.clicked = sql::list<std::uint8_t>(row.getColumn(9));
    if (!row.isColumnNull(10)) {
        for (const auto& planted : nlohmann::json::parse(row.getColumn(10).getString())) {
            impression.planted.push_back(
                {planted.at(0).get<ArticleIndex>(), planted.at(1).get<std::vector<ArticleIndex>>()});
        }
    }
    if (!row.isColumnNull(11)) {
        const auto details = nlohmann::json::parse(row.getColumn(11).getString());
        impression.positions = details.value("positions", impression.positions);
        impression.interests = details.value("interests", impression.interests);
        impression.extras = details.value("extras", impression.extras);
        impression.sampled = details.value("sampled", false);
    }
    const auto fits = [](const auto& optional, const auto& list) {
        return optional.empty() || optional.size() == list.size();
    };
    if (impression.candidates.empty() || !fits(impression.clicked, impression.candidates) ||
        !fits(impression.positions, impression.candidates) || !fits(impression.historyTimes, impression.history)) {
        throw Error("The stored impression " + impression.id + " is damaged.");
    }
    return impression;
}

void store::forEachOfSplit(const Workspace& workspace, std::string_view split,
                           const std::function<void(StoredImpression)>& visit) {
    for (auto rows = sql::query(workspace.database(), selectImpressions + "WHERE split = ? ORDER BY key", split);
         rows.executeStep();) {
        visit(impressionIn(rows));
    }
}

namespace {

StoredImpression firstOf(SQLite::Statement rows, const std::string& absence) {
    if (!rows.executeStep()) {
        throw Error(absence);
    }
    return store::impressionIn(rows);
}

} // namespace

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
    return firstOf(sql::query(*database_, selectImpressions + "WHERE reader = ? ORDER BY time DESC, key DESC", reader),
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

void Workspace::forEachImpression(std::string_view name, const std::function<void(StoredImpression)>& visit) const {
    store::forEachOfSplit(*this, split(name).name, visit);
}

std::vector<ImpressionKey> Workspace::sampleImpressions(std::string_view split, int count) const {
    const std::vector<SplitSummary> splits = summary().value_or(DatasetSummary()).splits;
    const auto found = std::ranges::find(splits, split, &SplitSummary::name);
    const std::int64_t all = found == splits.end() ? 0 : found->impressions;
    std::vector<ImpressionKey> sample(std::clamp<std::int64_t>(count, 0, all));
    auto ends = sql::query(*database_,
                           "SELECT (SELECT min(key) FROM impressions WHERE split = ?1), "
                           "(SELECT max(key) FROM impressions WHERE split = ?1)",
                           split);
    ends.executeStep();
    ImpressionKey key = ends.getColumn(0).getInt64();
    // A split's keys follow one another, until a reader is erased. Then the index has to be stepped through.
    const bool unbroken = ends.getColumn(1).getInt64() - key + 1 == all;
    SQLite::Statement later(*database_,
                            "SELECT key FROM impressions WHERE split = ? AND key >= ? ORDER BY key LIMIT 1 OFFSET ?");
    for (std::int64_t i = 0, place = 0; i < std::ssize(sample); ++i) {
        const std::int64_t step = i * all / std::ssize(sample) - place;
        place += step;
        if (unbroken) {
            key += step;
        } else if (sql::with(later, split, key, step).executeStep()) {
            key = later.getColumn(0).getInt64();
        }
        sample[i] = key;
    }
    return sample;
}

} // namespace newsglass
