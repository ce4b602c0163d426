#pragma once

#include "core/analysis/evaluate/example.h"
#include "core/analysis/evaluate/other_system.h"
#include "core/analysis/overview/accuracy.h"
#include "core/analysis/overview/overview_store.h"
#include "core/models/gazrec/gazrec_findings.h"
#include "core/store/run_store.h"
#include "core/store/story_runs.h"
#include "core/store/story_store.h"
#include "core/train/training.h"
#include "core/values/health.h"
#include "support/whole_log.h"

#include <SQLiteCpp/Database.h>

/// A small workspace to damage, and the calls that read each part of it.
namespace newsglass::test {

/// Runs 1 to 6 are the fixture's. This one has a checkpoint.
inline constexpr RunId unfinishedRun = 7;

/// The fixture in the present format, with a row in every table.
inline void makeFullWorkspace(const std::filesystem::path& file) {
    std::filesystem::copy_file(NEWSGLASS_FIXTURES "/format_1.sqlite", file);
    std::filesystem::permissions(file, std::filesystem::perms::owner_write, std::filesystem::perm_options::add);
    Workspace workspace = Workspace::open(file);
    workspace.database().exec(
        R"(UPDATE impressions SET planted = '[[1,[2,3]]]', history_times = zeroblob(2 * length(history)),
        details = '{"extras":["phone"],"interests":["Sport"],"positions":[3,1,2],"sampled":true}' WHERE split = 'dev')");
    const std::vector<Override> tiny{{"epochs", "2"}, {"width", "8"}, {"heads", "2"}, {"pool_width", "4"}};
    Training::start(workspace, {"nrms", Preset::Quick, 1, tiny}, {}).advance();
    importServedPositions(workspace);
    recordAgreement(workspace, store::otherSystem(workspace).value(), 6, {});

    const overview::LogTable log = overview::readLogTable(workspace, devSplit);
    const overview::RecommenderId nrms = overview::recommenderIdOf(workspace.run(6));
    const overview::Picks picks =
        overview::firstChoices(log.rowsOf({}), overview::splitResultsOf(workspace, log, nrms));
    overview::reasonsFor(workspace, log, nrms, picks, overview::Depth::Clicks);
    store::saveFilter(workspace, {"cold", {{"reader", "cold"}}});

    TrainedRecommender gazrec = TrainedRecommender::load(workspace, 5);
    GazrecFindings findings = recallFindings(gazrec, workspace);
    mappingTask()->advance({gazrec, workspace, findings});
    casesTask()->advance({gazrec, workspace, findings});

    store::writeSession(workspace, {"Main", "{}", {{15, "{}"}}});
    store::addBookmark(workspace, "Main", {0, 15, "Title", "Note", "{}", {6}});
    store::keepVerdict(workspace, workspace.run(6), 3, "Faithful.");
}

inline void readLog(const Workspace& workspace) {
    for (const SplitSummary& split : workspace.summary().value_or(DatasetSummary()).splits) {
        workspace.forEachImpression(split.name, [&](const StoredImpression& each) { workspace.caseOf(each); });
        for (const ImpressionKey key : workspace.sampleImpressions(split.name, 2)) {
            store::otherRanks(workspace, key, workspace.impression(key).candidates.size());
        }
    }
    tellingExample(workspace);
}

inline void readSearch(const Workspace& workspace) {
    for (const char* text : {"", "the", "e", "2025-11", "N2"}) {
        workspace.search({.text = text, .limit = 5});
        workspace.articles(workspace.searchArticles(text, 2));
    }
    workspace.search({.wrongUnder = 6, .disagreeUnder = {1, 6}});
}

/// Without loading a run.
inline void readRecords(const Workspace& workspace) {
    for (const Run& run : workspace.runs()) {
        workspace.curve(run.id);
        store::verdict(workspace, run);
        for (const EpochHealth& health : store::healthOf(workspace, run.id)) {
            health.scan.findings();
        }
    }
    store::otherSystem(workspace);
    store::savedFilters(workspace);
    store::pseudonyms(workspace);
    store::storedSession(workspace, store::currentSession(workspace));
    store::bookmarks(workspace, "Main");
}

inline void readOverview(const Workspace& workspace) {
    using namespace overview;
    const LogTable log = readLogTable(workspace, devSplit);
    const Rows rows = log.rowsOf({});
    for (const RecommenderId& recommenderId : recommenderIdsOf(
             std::vector{workspace.run(6), workspace.run(-1), workspace.run(-3)}, store::otherSystem(workspace))) {
        if (recommenderId.key != "title-tfidf") {
            const SplitResults standing = splitResultsOf(workspace, log, recommenderId);
            worstFirst(rows, standing, 0);
            confidentMisses(rows, standing);
            if (const auto all =
                    recallReasons(workspace, log, recommenderId, firstChoices(rows, standing), Depth::Clicks)) {
                driversOf(log, *all);
            }
        }
    }
}

inline std::vector<float> rankWith(const Workspace& workspace, RunId run) {
    TrainedRecommender recommender = TrainedRecommender::load(workspace, run);
    if (recommender.run().model == "gazrec") {
        recallFindings(recommender, workspace);
    }
    return recommender.score(workspace.caseOf(workspace.impression(devSplit, "1")));
}

} // namespace newsglass::test
