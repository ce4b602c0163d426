#include "core/amend.h"

#include "core/store/dataset_store.h"
#include "core/store/import_store.h"
#include "core/store/sql.h"
#include "core/store/tally.h"
#include "datasets/recipe.h"
#include "datasets/time_text.h"

#include <algorithm>

namespace newsglass {
namespace {

/// The reader's latest history, and then the clicks of their impressions that it does not hold.
std::vector<LoggedClick> storedClicks(const Workspace& workspace, const std::string& reader) {
    const std::vector<ImpressionKey> keys = store::impressionsOf(workspace, reader);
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

Earlier earlierIn(const Workspace& workspace) {
    Earlier earlier{.clicksOf = [&](const std::string& reader) { return storedClicks(workspace, reader); }};
    store::forEachArticle(workspace, [&](Article article) { earlier.articles.push_back(std::move(article)); });
    return earlier;
}

void nameSplits(SpooledLog& added, const std::string& wanted, DatasetSummary& described) {
    for (SpooledSplit& split : added.splits) {
        const Time first = std::ranges::min(split.impressions, {}, &Spool::Entry::time).time;
        split.name = wanted.empty()             ? Zone(described.zone).day(first)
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
void alignExtras(SpooledLog& added, std::vector<std::string>& columns) {
    std::vector<std::size_t> places;
    for (const std::string& name : added.dataset.extraColumns) {
        places.push_back(std::ranges::find(columns, name) - columns.begin());
        if (places.back() == columns.size()) {
            columns.push_back(name);
        }
    }
    if (places.empty()) {
        return;
    }
    Spool aligned;
    for (SpooledSplit& split : added.splits) {
        added.spool.forEach(split.impressions, [&](const Impression& impression, std::size_t place) {
            Impression moved = impression;
            moved.extras.assign(columns.size(), {});
            for (std::size_t extra = 0; extra < impression.extras.size(); ++extra) {
                moved.extras[places[extra]] = impression.extras[extra];
            }
            split.impressions[place] = aligned.add(moved);
        });
    }
    added.spool = std::move(aligned);
}

} // namespace

LogPlan planAddition(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options,
                     PlanDepth depth, const Progress& progress) {
    const Workspace workspace = Workspace::open(file);
    store::requireData(workspace);
    Earlier earlier = earlierIn(workspace);
    return planLog(log, followRecipe(options, store::recipeOf(workspace)), depth, progress, &earlier);
}

Ledger addLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options,
              const std::string& split, const Progress& progress) {
    Workspace workspace = Workspace::open(file);
    store::requireData(workspace);
    store::requireWritable(file);
    Earlier earlier = earlierIn(workspace);
    const std::int64_t stored = std::ssize(earlier.articles);
    SpooledLog added = spoolLog(log, followRecipe(options, store::recipeOf(workspace)), progress, &earlier);

    sql::Transaction transaction(workspace.database());
    if (store::articleCount(workspace.database()) != stored) {
        throw Error("Another program added to " + file.string() + " meanwhile; try again.");
    }
    DatasetSummary described = store::requireData(workspace);
    nameSplits(added, split, described);
    alignExtras(added, described.extraColumns);
    described.unknownIds.distinct += added.dataset.unknownIds.distinct;
    described.unknownIds.inHistories += added.dataset.unknownIds.inHistories;
    described.unknownIds.inCandidates += added.dataset.unknownIds.inCandidates;
    std::ranges::copy_if(added.dataset.notes, std::back_inserter(described.notes),
                         [&](const std::string& note) { return std::ranges::count(described.notes, note) == 0; });
    store::writeAddition(workspace, added, progress);
    store::recount(workspace, described);
    progress.check();
    transaction.commit();
    return added.ledger;
}

std::int64_t eraseReader(const std::filesystem::path& file, const std::string& reader) {
    Workspace workspace = Workspace::open(file);
    sql::Transaction transaction(workspace.database());
    const DatasetSummary described = store::requireData(workspace);
    const std::int64_t erased = store::removeImpressionsOf(workspace, reader);
    if (erased == 0) {
        throw Error("There is no reader " + reader + ".");
    }
    store::recount(workspace, described);
    transaction.commit();
    const std::string traces = "The reader is erased, but traces stay in the file";
    try {
        if (!store::scrub(workspace)) {
            throw Error(traces + " until every program that is reading it has closed it.");
        }
    } catch (const store::Unwritable& failure) {
        throw Error(traces + "; a copy made by Newsglass has none. " + failure.what());
    }
    return erased;
}

} // namespace newsglass
