#include "core/analysis/evaluate/other_system.h"
#include "core/analysis/overview/accuracy.h"
#include "core/analysis/overview/exposure.h"
#include "core/analysis/overview/overview_store.h"
#include "core/data/erase.h"
#include "core/recommend/baselines.h"
#include "core/runtime/catalogue.h"
#include "core/store/id_order.h"
#include "core/support/small_workspace.h"
#include "core/values/random.h"
#include "datasets/demo/demo.h"
#include "support/suite.h"

#include <SQLiteCpp/Database.h>
#include <sqlite3.h>

#include <fstream>

using namespace newsglass;
using namespace newsglass::overview;
using namespace newsglass::test;

namespace {

/// One impression for each of `readers` readers, `repeats` times over. Its AUC is uniform from 0 to 1.
std::pair<LogTable, SplitResults> repeated(int readers, int repeats) {
    LogTable log{.readers = readers};
    SplitResults results;
    for (int row = 0; row < readers * repeats; ++row) {
        log.keys.push_back(row);
        log.readerOf.push_back(row % readers);
        results.outcomes.push_back({.metrics = {Random(3, row % readers).uniform()}, .measured = 1});
    }
    return {log, results};
}

double width(const Accuracy& accuracy) {
    return accuracy.metrics[0].high - accuracy.metrics[0].low;
}

int stored(SmallWorkspace& workspace, const std::string& table) {
    return workspace->database().execAndGet("SELECT count(*) FROM overview_" + table).getInt();
}

} // namespace

class OverviewTest : public QObject {
    Q_OBJECT

private slots:
    void slicesEqualEvaluateOnTheSameImpressions() {
        Dataset dataset = smallDataset();
        dataset.splits[1] = makeDemo().splits[1];
        dataset.splits[1].impressions.resize(300);
        SmallWorkspace workspace(dataset);
        TrainedRecommender run = workspace.trained("nrms");
        const LogTable log = readLogTable(*workspace, devSplit);
        splitResultsOf(*workspace, log, recommenderIdOf(run.run()));
        const SplitResults results = store::results(*workspace, log, recommenderIdOf(run.run())).value();

        std::map<std::string, Evaluation> expected;
        const auto visit = [&](const Scored& scored) {
            const auto& [impression, scores, content] = scored;
            Impression sorted = impression;
            sortCandidates(*workspace, sorted);
            if (const std::size_t click = firstClicked(sorted); sorted.clicked[click] != 0) {
                expected[workspace->article(sorted.candidates[click])->category].add(scores, impression.clicked);
            }
        };
        const Evaluation whole = evaluateSplit(*workspace, devSplit, run, visit);
        std::vector<SliceAccuracy> slices = accuracyBy(log, {}, log.facet("category"), {&results}, {});
        QCOMPARE(slices.size(), expected.size());
        QVERIFY(slices.size() > 2);
        slices.push_back({.own = accuracyOf(log, log.rowsOf({}), {&results})});
        expected[""] = whole;
        for (const SliceAccuracy& slice : slices) {
            const Evaluation& evaluation = expected.at(slice.name);
            QCOMPARE(slice.own.impressions, evaluation.impressions);
            for (std::size_t metric = 0; metric < allMetrics.size(); ++metric) {
                QVERIFY(std::abs(slice.own.metrics[metric].mean - *evaluation.mean.*allMetrics[metric].member) < 1e-12);
            }
        }
        const Slice either{slices[0].slice[0], slices[1].slice[0]};
        QCOMPARE(log.rowsOf(either).size(), log.rowsOf(slices[0].slice).size() + log.rowsOf(slices[1].slice).size());
        QVERIFY(log.rowsOf({{"reader", "cold"}, {"history", "6-10"}}).empty());
        QVERIFY(messageOf<UsageError>([&] { log.require({{"reader", "tepid"}}); }).contains("warm"));
    }

    void intervalsResampleReaders() {
        for (const int readers : {200, 5000}) {
            const auto [once, single] = repeated(readers, 1);
            const auto [often, many] = repeated(readers, 16);
            const double plain = width(accuracyOf(once, once.rowsOf({}), {&single}));
            // Resampling impressions would make it a quarter as wide.
            QVERIFY(std::abs(width(accuracyOf(often, often.rowsOf({}), {&many})) / plain - 1) < 1e-3);
            QVERIFY(std::abs(plain / (2 * 1.96 * std::sqrt(1.0 / 12 / readers)) - 1) < 0.15);
        }
        const auto [log, results] = repeated(1, 9);
        QCOMPARE(width(accuracyOf(log, log.rowsOf({}), {&results})), 1);
    }

    void differencesArePaired() {
        const auto [log, one] = repeated(100, 1);
        SplitResults better = one;
        for (ImpressionResult& outcome : better.outcomes) {
            outcome.metrics.auc += 0.01;
        }
        better.outcomes[7].measured = 0;
        const Accuracy lead = leadOf(log, log.rowsOf({}), {&better}, {&one});
        QCOMPARE(lead.impressions, 99);
        QVERIFY(std::abs(lead.metrics[0].mean - 0.01) < 1e-12 && width(lead) < 1e-6);
        QVERIFY(std::abs(leadOf(log, log.rowsOf({}), {&better, &one}, {&one}).metrics[0].mean - 0.005) < 1e-12);
    }

    void exposureAgreementAndCasesOfAKnownLog() {
        const LogTable log{.keys = {1, 2},
                           .offsets = {0, 6, 12},
                           .candidates = {0, 1, 2, 3, 4, 5, 0, 1, 2, 3, 4, 5},
                           .clicked = {1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1},
                           .categories = {"a", "b"},
                           .categoryOf = {0, 0, 1, 1, 1, 1},
                           .placeById = {0, 1, 2, 3, 4, 5}};
        const auto results = [&](const std::vector<float>& first, const std::vector<float>& second) {
            return SplitResults{
                {},
                {outcomeOf(log.candidatesOf(0), std::span(log.clicked).first(6), first, bestOf(first, 6)),
                 outcomeOf(log.candidatesOf(1), std::span(log.clicked).last(6), second, bestOf(second, 6))}};
        };
        const SplitResults down = results({9, 5, 4, 3, 2, 1}, {9, 5, 4, 3, 2, 1});
        const SplitResults mixed = results({9, 5, 1, 3, 2, 1}, {1, 2, 3, 4, 5, 6});
        const SplitResults tied = results({0, 0, 0, 0, 0, 0}, {0, 0, 0, 0, 0, 0});
        const Rows rows{0, 1};

        const Source source{Source::Kind::Recommended, &down};
        const auto exposures = exposuresOf(log, rows, std::array{source, Source{Source::Kind::Shown}});
        QCOMPARE(exposures[0].coverage, 0.5);
        QCOMPARE(exposures[0].gini, 0.5);
        QCOMPARE(exposures[0].byCategory[0], 2.0 / 3);
        QCOMPARE(*exposures[0].diversity, 2.0 / 3);
        QVERIFY(exposures[0].onOffer == 6 && exposures[0].diversityLists == 2);
        QCOMPARE(exposuresOf(log, rows, std::array{Source{Source::Kind::Read}})[0].diversityLists, 0);
        QVERIFY(std::abs(exposures[1].gini) < 1e-12);
        QCOMPARE(concordOf(rows, down, mixed).sameFirst, 0.5);
        QCOMPARE(concordOf(rows, down, mixed).overlap, 1.0 / 3);
        QCOMPARE(concordOf(rows, down, tied).impressions, 0);
        QCOMPARE(reachOf(log, {}, mixed, 5).at(0).rate(), 0.5);

        const Picks misses = confidentMisses(rows, down);
        QCOMPARE(misses.size(), 1U);
        QVERIFY(misses[0].row == 1 && misses[0].candidate == 0 && misses[0].rival == 5 && misses[0].value == 8);
        QVERIFY(confidentMisses(rows, tied).empty());
        QCOMPARE(sharpDisagreements(rows, down, mixed).size(), 1U);
        QCOMPARE(worstFirst(rows, down, 0).front().row, 1);
    }

    void baselinesGoByClicksAndTitles() {
        const Dataset dataset = smallDataset();
        SmallWorkspace workspace(dataset);
        std::vector<int> excess(dataset.articles.size());
        for (const Impression& impression : dataset.splits[0].impressions) {
            for (std::size_t place = 0; place < impression.clicked.size(); ++place) {
                excess[impression.candidates[place]] += impression.clicked[place] != 0 ? 10 : -1;
            }
        }
        const auto [shunned, liked] = std::ranges::minmax_element(excess);
        const Case scored{{workspace->article(shunned - excess.begin())},
                          {workspace->article(liked - excess.begin()), workspace->article(shunned - excess.begin())}};
        QCOMPARE(orderOf(loadBaseline(*workspace, "click-rate")->score(scored), scored.candidates).front(), 0);
        const std::vector<float> likeness =
            loadBaseline(*workspace, "title-tfidf")->score(std::array{scored, scored})[1];
        QVERIFY(std::abs(likeness[1] - 1) < 1e-6 && likeness[0] < 0.9);
    }

    void aStandingLargerThanAnyOneValueIsKept() {
        Dataset dataset{.articles = {{.id = "a", .title = "The ferry"}, {.id = "b", .title = "Leek soup"}},
                        .splits = {{"dev"}}};
        for (int row = 0; row < 9000; ++row) {
            dataset.splits[0].impressions.push_back(
                {.id = std::to_string(row), .reader = "r", .candidates = {0, 1}, .clicked = {row % 3 == 0, 1}});
        }
        SmallWorkspace workspace(dataset);
        sqlite3_limit(workspace->database().getHandle(), SQLITE_LIMIT_LENGTH, 300'000);
        const LogTable log = readLogTable(*workspace, devSplit);
        const SplitResults scored =
            splitResultsOf(*workspace, log, recommenderIdOf(workspace->activeRun(categoryShareKey).value()));
        QCOMPARE_GT(std::span(scored.outcomes).size_bytes(), 300'000U);
        const SplitResults recalled = store::results(*workspace, log, scored.recommenderId).value();
        QVERIFY(std::ranges::equal(scored.outcomes, recalled.outcomes, {}, &ImpressionResult::measured,
                                   &ImpressionResult::measured));
        QCOMPARE(std::ssize(store::impressionsShowing(*workspace, 1)), 9000);
    }

    void resultsGoWithTheirRunOrData() {
        SmallWorkspace workspace;
        const RecommenderId run = recommenderIdOf(workspace.trained("nrms").run());
        const LogTable log = readLogTable(*workspace, devSplit);
        std::ofstream predictions(workspace.path("prediction.txt"));
        workspace->forEachImpression(devSplit, [&](const StoredImpression& impression) {
            predictions << predictionLine(impression.id, std::vector<float>(impression.candidates.size()),
                                          workspace->articles(impression.candidates))
                        << '\n'
                        << std::flush;
        });
        importPredictions(*workspace, workspace.path("prediction.txt"), "dev");
        const auto fill = [&] {
            for (const RecommenderId& each :
                 recommenderIdsOf(workspace->recommenders(), store::otherSystem(*workspace))) {
                const SplitResults results = splitResultsOf(*workspace, log, each);
                if (each.hasWeights()) {
                    reasonsFor(*workspace, log, each, firstChoices({0, 1, 2, 3}, results), Depth::Clicks);
                } else if (each.origin == Origin::OtherSystem) {
                    QCOMPARE(accuracyOf(log, log.rowsOf({}), {&results}).metrics[0].mean,
                             evaluateOther(*workspace, devSplit).mean->auc);
                }
            }
        };
        fill();
        QCOMPARE(stored(workspace, "standings"), 7);
        const SplitResults former = splitResultsOf(*workspace, log, run);
        store::removeOtherSystem(*workspace);
        workspace->database().exec("UPDATE runs SET best_epoch = 2 WHERE origin = 'trained'");
        store::keepSplitResults(*workspace, log, former);
        QCOMPARE(stored(workspace, "standings"), 5);
        QCOMPARE(stored(workspace, "reasons"), 0);

        fill();
        QVERIFY(stored(workspace, "reasons") > 1);
        eraseReader(workspace->file(), workspace->impression(log.keys[0]).reader);
        QVERIFY(messageOf(fill).contains("changed the data"));
        QCOMPARE(stored(workspace, "standings") + stored(workspace, "reasons"), 0);
    }
};

NEWSGLASS_SUITE(OverviewTest);
#include "overview_test.moc"
