#include "core/amend.h"

#include "core/store/dataset_store.h"
#include "core/store/sql.h"
#include "core/store/tally.h"
#include "datasets/time_text.h"

#include <algorithm>

namespace newsglass {
namespace {

DatasetSummary summaryOf(const Workspace& workspace) {
    const std::optional<DatasetSummary> summary = workspace.summary();
    if (!summary) {
        throw Error(workspace.file().string() + " holds no data yet; import some first.");
    }
    return *summary;
}

std::int64_t articleCount(const Workspace& workspace) {
    return workspace.database().execAndGet("SELECT count(*) FROM articles").getInt64();
}

/// The reader's latest history, and then the clicks of their impressions that it does not hold.
std::vector<LoggedClick> storedClicks(const Workspace& workspace, const std::string& reader) {
    const auto keys = sql::column<ImpressionKey>(
        sql::query(workspace.database(), "SELECT key FROM impressions WHERE reader = ? ORDER BY time, key", reader));
    if (keys.empty()) {
        return {};
    }
    std::vector<LoggedClick> clicks;
    const StoredImpression latest = workspace.impression(keys.back());
    clicks.reserve(latest.history.size());
    for (std::size_t place = 0; place < latest.history.size(); ++place) {
        clicks.push_back({latest.history[place],
                          latest.historyTimes.empty() ? std::nullopt : std::optional(latest.historyTimes[place])});
    }
    for (const ImpressionKey key : keys) {
        const StoredImpression impression = workspace.impression(key);
        for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
            const ArticleIndex article = impression.candidates[place];
            if (impression.clicked[place] != 0 && !workspace.article(article)->missing &&
                (key == latest.key || std::ranges::count(latest.history, article) == 0)) {
                clicks.push_back({article, impression.time});
            }
        }
    }
    return clicks;
}

void nameSplits(Dataset& added, const std::string& wanted, DatasetSummary& described) {
    for (Split& split : added.splits) {
        const Time first = std::ranges::min(split.impressions, {}, &Impression::time).time;
        split.name = wanted.empty()             ? isoTime(first).substr(0, 10)
                     : added.splits.size() == 1 ? wanted
                                                : wanted + "-" + split.name;
        if (split.name == trainSplit || split.name == devSplit) {
            throw UsageError("Runs are trained and measured on train and dev, so nothing is added under those names.");
        }
        if (std::ranges::count(described.splits, split.name, &SplitSummary::name) > 0) {
            throw Error("The workspace already has a split " + split.name +
                        ". If this log has not been added before, give it another name with --split.");
        }
        described.splits.push_back({split.name});
    }
}

/// Puts the added impressions' extra values in the order of the workspace's columns, which gain any new ones.
void alignExtras(Dataset& added, std::vector<std::string>& columns) {
    std::vector<std::size_t> places;
    for (const std::string& name : added.extraColumns) {
        places.push_back(std::ranges::find(columns, name) - columns.begin());
        if (places.back() == columns.size()) {
            columns.push_back(name);
        }
    }
    for (Split& split : places.empty() ? std::span<Split>() : added.splits) {
        for (Impression& impression : split.impressions) {
            std::vector<std::string> aligned(columns.size());
            for (std::size_t extra = 0; extra < impression.extras.size(); ++extra) {
                aligned[places[extra]] = std::move(impression.extras[extra]);
            }
            impression.extras = std::move(aligned);
        }
    }
}

} // namespace

void addLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options,
            const std::string& split, const Progress& progress) {
    const Workspace before = Workspace::open(file);
    summaryOf(before);
    Earlier earlier{.clicksOf = [&](const std::string& reader) { return storedClicks(before, reader); }};
    for (ArticleIndex index = 0, count = static_cast<ArticleIndex>(articleCount(before)); index < count; ++index) {
        earlier.articles.push_back(*before.article(index));
    }
    Dataset added = readLog(log, options, progress, &earlier);

    // A fresh connection, which has no article cached as missing.
    Workspace workspace = Workspace::open(file);
    SQLite::Transaction transaction = sql::write(workspace.database());
    if (articleCount(workspace) != std::ssize(earlier.articles)) {
        throw Error("Another program added to " + file.string() + " meanwhile; try again.");
    }
    DatasetSummary described = summaryOf(workspace);
    nameSplits(added, split, described);
    alignExtras(added, described.extraColumns);
    described.unknownIds.distinct += added.unknownIds.distinct;
    described.unknownIds.inHistories += added.unknownIds.inHistories;
    described.unknownIds.inCandidates += added.unknownIds.inCandidates;
    std::ranges::copy_if(added.notes, std::back_inserter(described.notes),
                         [&](const std::string& note) { return std::ranges::count(described.notes, note) == 0; });
    store::writeAddition(workspace, added, progress);
    store::recount(workspace, described);
    progress.check();
    transaction.commit();
}

std::int64_t eraseReader(const std::filesystem::path& file, const std::string& reader) {
    Workspace workspace = Workspace::open(file);
    SQLite::Database& database = workspace.database();
    SQLite::Transaction transaction = sql::write(database);
    const DatasetSummary described = summaryOf(workspace);
    const std::int64_t erased = sql::query(database, "DELETE FROM impressions WHERE reader = ?", reader).exec();
    if (erased == 0) {
        throw Error("There is no reader " + reader + ".");
    }
    // What was worked out from a run, such as a map of its readers, is worked out again when it is wanted.
    database.exec("DELETE FROM blobs WHERE name NOT IN ('lexicon', 'background', 'weights', 'checkpoint')"
                  " AND name NOT GLOB 'language_model/*'");
    store::recount(workspace, described);
    transaction.commit();
    // Deleted rows linger in free pages and in the write-ahead log.
    database.exec("VACUUM");
    if (database.execAndGet("PRAGMA wal_checkpoint(TRUNCATE)").getInt() != 0) {
        throw Error(
            "The reader is erased, but traces stay in the file until every program that is reading it has closed it.");
    }
    return erased;
}

} // namespace newsglass
