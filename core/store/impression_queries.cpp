#include "core/store/sql.h"
#include "core/store/workspace.h"
#include "core/text/tokens.h"
#include "datasets/time_text.h"

#include <nlohmann/json.hpp>

#include <algorithm>
#include <set>

namespace newsglass {
namespace {

const std::string selectImpressions = "SELECT key, split, id, reader, time, role, history, history_times, candidates, "
                                      "clicked, planted, details FROM impressions ";

StoredImpression impressionIn(const SQLite::Statement& row) {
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

StoredImpression firstOf(SQLite::Statement rows, const std::string& absence) {
    if (!rows.executeStep()) {
        throw Error(absence);
    }
    return impressionIn(rows);
}

/// The conditions that SQL can test. They hold only numbers of ours, never a user's text.
std::string filtersOf(const ImpressionSearch& search) {
    std::string where = "WHERE 1";
    where += search.coldReader ? " AND length(history) = 0" : "";
    where += search.coldArticle ? " AND cold_article" : "";
    where += search.hasBody ? " AND has_body" : "";
    if (search.wrongUnder) {
        where += " AND (SELECT best_click_rank FROM outcomes WHERE impression = key AND run = " +
                 std::to_string(*search.wrongUnder) + ") > 3";
    }
    if (!search.disagreeUnder.empty()) {
        std::string runs;
        for (const RunId run : search.disagreeUnder) {
            runs += (runs.empty() ? "" : ", ") + std::to_string(run);
        }
        where += " AND (SELECT count(*) > 1 AND count(DISTINCT first_candidate) = count(*) FROM outcomes WHERE "
                 "impression = key AND run IN (" +
                 runs + "))";
    }
    return where;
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
    const std::optional<DatasetSummary> dataset = summary();
    if (!dataset) {
        throw Error(file_.string() + " holds no data yet; import some first.");
    }
    std::string names;
    for (const SplitSummary& split : dataset->splits) {
        if (split.name == name) {
            return split;
        }
        names += (names.empty() ? "" : ", ") + split.name;
    }
    throw Error("The workspace has no " + std::string(name) + " split; it has " + names + ".");
}

void Workspace::forEachImpression(std::string_view name, const std::function<void(StoredImpression)>& visit) const {
    for (auto rows = sql::query(*database_, selectImpressions + "WHERE split = ? ORDER BY key", split(name).name);
         rows.executeStep();) {
        visit(impressionIn(rows));
    }
}

std::vector<ImpressionKey> Workspace::sampleImpressions(std::string_view split, int count) const {
    const auto all = sql::column<ImpressionKey>(
        sql::query(*database_, "SELECT key FROM impressions WHERE split = ? ORDER BY key", split));
    std::vector<ImpressionKey> sample(std::min<std::size_t>(all.size(), std::max(count, 0)));
    for (std::size_t i = 0; i < sample.size(); ++i) {
        sample[i] = all[i * all.size() / sample.size()];
    }
    return sample;
}

std::vector<ImpressionHit> Workspace::search(const ImpressionSearch& search) const {
    std::vector<ImpressionHit> hits;
    std::set<ImpressionKey> listed;
    const auto list = [&](const StoredImpression& impression, std::optional<ArticleIndex> matched) {
        const std::size_t clicked = std::ranges::find(impression.clicked, 1) - impression.clicked.begin();
        const ArticleIndex shown =
            matched.value_or(impression.candidates[clicked < impression.clicked.size() ? clicked : 0]);
        if (listed.insert(impression.key).second) {
            hits.push_back({impression.key, impression.split, impression.id, impression.reader, impression.time,
                            static_cast<int>(impression.history.size()), static_cast<int>(impression.candidates.size()),
                            article(shown)->title});
        }
    };
    const std::string select = selectImpressions + filtersOf(search);
    const std::string order = " ORDER BY role, time";

    // Ids come first, since a number may also be a part of many dates and headlines.
    for (auto rows =
             sql::query(*database_, select + " AND (id = ?1 OR reader IN (?1, upper(?1)))" + order, search.text);
         std::ssize(hits) < search.limit && rows.executeStep();) {
        list(impressionIn(rows), std::nullopt);
    }

    const std::vector<ArticleIndex> matching =
        search.text.empty() ? std::vector<ArticleIndex>() : searchArticles(search.text, -1);
    const bool anyTime = search.text.empty();
    const bool date = search.text.find('-') == 4;
    if (!anyTime && !date && matching.empty()) {
        return hits;
    }
    for (auto rows = sql::query(*database_, select + order); std::ssize(hits) < search.limit && rows.executeStep();) {
        const StoredImpression impression = impressionIn(rows);
        const auto match = std::ranges::find_if(
            impression.candidates, [&](ArticleIndex a) { return std::ranges::binary_search(matching, a); });
        if (match != impression.candidates.end()) {
            list(impression, *match);
        } else if (anyTime || (date && isoTime(impression.time).starts_with(search.text))) {
            list(impression, std::nullopt);
        }
    }
    return hits;
}

} // namespace newsglass
