#include "core/data/amend.h"

#include "core/data/histories.h"
#include "core/data/overlap.h"
#include "core/runtime/run_title.h"
#include "core/store/amendment.h"
#include "core/store/blobs.h"
#include "core/store/click_store.h"
#include "core/store/dataset_store.h"
#include "core/store/erasure_store.h"
#include "core/store/import_store.h"
#include "core/store/outdated_store.h"
#include "core/store/outputs.h"
#include "core/store/sql.h"
#include "datasets/counted.h"
#include "datasets/joined.h"
#include "datasets/recipe.h"
#include "datasets/time_text.h"

#include <algorithm>

namespace newsglass {
namespace {

/// `given`, completed by the workspace's recipe, or for one of an older format by its zone.
LogOptions optionsFor(const Workspace& workspace, const LogOptions& given) {
    LogOptions recipe = store::recipeOf(workspace);
    if (!store::latestLedger(workspace)) {
        recipe.zone = store::requireData(workspace).zone;
    }
    return followRecipe(given, recipe);
}

Earlier earlierIn(const Workspace& workspace, const DatasetSummary& dataset, Overlap& overlap) {
    Earlier earlier{.clicksOf = [&](const std::string& reader) { return knownClicks(workspace, dataset, reader); },
                    .isStored = [&](const Impression& impression) { return overlap.isStored(impression); },
                    .timedClicks = [&] { return store::loggedClicks(workspace); }};
    earlier.isErased = [erased = store::ErasedReaders(workspace)](const std::string& reader) {
        return erased.timeOf(reader).has_value();
    };
    store::forEachArticle(workspace, [&](Article article) { earlier.articles.push_back(std::move(article)); });
    return earlier;
}

void nameSplits(SpooledLog& added, const std::string& wanted, DatasetSummary& described) {
    const auto isTaken = [&](const std::string& name) {
        return std::ranges::count(described.splits, name, &SplitSummary::name) > 0;
    };
    for (SpooledSplit& split : added.splits) {
        if (wanted.empty()) {
            const std::string day =
                Zone(described.zone).day(std::ranges::min(split.impressions, {}, &Spool::Entry::time).time);
            split.name = day;
            for (int part = 2; isTaken(split.name); ++part) {
                split.name = day + "-" + std::to_string(part);
            }
        } else {
            split.name = added.splits.size() == 1 ? wanted : wanted + "-" + split.name;
        }
        if (isTaken(split.name)) {
            throw Error("The workspace already has a split " + split.name +
                        "; give this one another name with --split.");
        }
        described.splits.push_back({split.name});
    }
}

std::string checkedSplitName(const std::string& wanted) {
    if (wanted == trainSplit || wanted == devSplit) {
        throw UsageError("train and dev are the first import's splits, so nothing is added under those names.");
    }
    if (wanted.find(',') != std::string::npos) {
        throw UsageError("A split's name cannot hold a comma, which parts the names in --train-on.");
    }
    return checkedName(wanted);
}

/// Updates the counts of unknown ids. Format 2 kept only counts, so for the ids of its own import those are a floor.
void recountUnknownIds(const UnknownIds& before, const UnknownIds& after, UnknownIds& described) {
    for (const auto count : {&UnknownIds::distinct, &UnknownIds::inHistories}) {
        described.*count = described.*count > before.*count ? std::max(described.*count, after.*count) : after.*count;
    }
}

/// Puts the added impressions' extra values in the order of the workspace's columns, which gain any new ones.
void alignExtras(SpooledLog& added, std::vector<std::string>& columns, const Progress& progress) {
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
    const auto align = [&](Impression& impression) {
        std::vector<std::string> extras = std::exchange(impression.extras, std::vector<std::string>(columns.size()));
        for (std::size_t extra = 0; extra < extras.size(); ++extra) {
            impression.extras[places[extra]] = std::move(extras[extra]);
        }
    };
    added.rewrite(align, progress, "Matching the columns");
}

} // namespace

std::string Addition::text() const {
    std::string text;
    if (isEmpty()) {
        text = "Nothing was added.";
    } else {
        text = "Added " + counted(articles, "article", "articles") + " and " +
               counted(impressions, "impression", "impressions") +
               (splits.empty() ? "." : ", as the split " + joined(splits, " and ") + ".");
    }
    if (skipped > 0) {
        text += " " + counted(skipped, "impression was", "impressions were") + " already stored.";
    }
    if (completed > 0) {
        text += " " + counted(completed, "stored impression", "stored impressions") + " gained clicks or candidates.";
    }
    if (histories > 0) {
        text += " " + counted(histories, "stored history", "stored histories") + " gained clicks.";
    }
    return text;
}

LogPlan planAddition(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options,
                     PlanDepth depth, const Progress& progress) {
    const Workspace workspace = Workspace::open(file);
    const DatasetSummary dataset = store::requireData(workspace);
    Overlap overlap(workspace, dataset);
    Earlier earlier = earlierIn(workspace, dataset, overlap);
    return planLog(log, optionsFor(workspace, options), depth, progress, &earlier);
}

Addition addLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options,
                const std::string& split, const Progress& progress) {
    const std::string splitName = checkedSplitName(split);
    Workspace workspace = Workspace::open(file);
    const std::string stamp = store::dataStamp(workspace);
    DatasetSummary described = store::requireData(workspace);
    store::requireWritable(file);
    Overlap overlap(workspace, described);
    Earlier earlier = earlierIn(workspace, described, overlap);
    SpooledLog added = spoolLog(log, optionsFor(workspace, options), progress, &earlier);
    if (added.format != LogFormat::Tables && described.growingHistories) {
        growHistories(added, &workspace, progress);
    }
    nameSplits(added, splitName, described);
    alignExtras(added, described.extraColumns, progress);
    std::ranges::copy_if(added.dataset.notes, std::back_inserter(described.notes),
                         [&](const std::string& note) { return std::ranges::count(described.notes, note) == 0; });

    SQLite::Database& database = workspace.database();
    sql::Transaction transaction(database);
    if (store::dataStamp(workspace) != stamp) {
        throw Error("Another program changed the data of " + file.string() + " meanwhile; try again.");
    }
    const UnknownIds unknownBefore = store::countUnknownIds(database);
    store::Amendment amendment(workspace, progress);
    const bool filledIn = amendment.add(added, progress) > 0;
    for (const StoredImpression& impression : overlap.completed()) {
        amendment.rewrite(impression);
    }
    const ClickAddition clicks = addClicks(amendment, added, described.growingHistories, progress);
    Addition addition{.ledger = added.ledger,
                      .articles =
                          std::ranges::count(added.dataset.articles, false, &Article::missing) - described.articles,
                      .clicks = clicks.clicks,
                      .skipped = overlap.matched(),
                      .completed = std::ssize(overlap.completed()),
                      .histories = clicks.histories};
    for (const SpooledSplit& each : added.splits) {
        addition.splits.push_back(each.name);
        addition.impressions += std::ssize(each.impressions);
    }
    if (addition.isEmpty()) {
        return addition;
    }
    if (filledIn || addition.completed + addition.histories > 0) {
        store::markOutdated(workspace);
    }
    store::removeDerivedBlobs(database);
    recountUnknownIds(unknownBefore, store::countUnknownIds(database), described.unknownIds);
    amendment.finish(described, progress);
    store::noteImported(workspace, log, options, added.ledger);
    progress.check();
    transaction.commit();
    return addition;
}

} // namespace newsglass
