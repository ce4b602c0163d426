#include "core/analysis/overview/evidence.h"
#include "core/models/gazrec/gazrec_cases.h"
#include "core/values/random.h"
#include "support/suite.h"

#include <numeric>

using namespace newsglass;
using namespace newsglass::overview;

namespace {

LogTable logOf(int readers) {
    LogTable log{.keys = std::vector<ImpressionKey>(readers),
                 .readerOf = std::vector<std::int32_t>(readers),
                 .readers = readers};
    std::iota(log.readerOf.begin(), log.readerOf.end(), 0);
    return log;
}

/// Each reader's AUC is within 0.1 of `auc`. Without a run it is a baseline.
SplitResults resultsAt(const LogTable& log, double auc, RunId run, std::uint64_t seed = 0) {
    SplitResults results{{.origin = run == 0 ? Origin::Baseline : Origin::Trained, .run = run}};
    Random random(run, seed);
    for (int reader = 0; reader < log.readers; ++reader) {
        results.outcomes.push_back({.metrics = {auc + 0.2 * random.uniform() - 0.1}, .measured = 1});
    }
    return results;
}

} // namespace

class EvidenceTest : public QObject {
    Q_OBJECT

private slots:
    void aLeadIsClearOnlyBeyondChanceAndSeeds() {
        const LogTable log = logOf(2000);
        // Runs 1 and 2 are seeds of one setup, as are 3 and 4. Run 5 stands alone.
        std::vector<Run> runs;
        std::vector<SplitResults> splitResults{resultsAt(log, 0.5, 0)};
        for (const auto& [model, auc] :
             {std::pair("cast", 0.70), {"cast", 0.68}, {"fum", 0.675}, {"fum", 0.66}, {"nrms", 0.8}}) {
            const auto id = std::ssize(splitResults);
            runs.push_back({.id = id,
                            .model = model,
                            .seed = runs.size(),
                            .state = RunState::Finished,
                            .epochs = 1,
                            .bestEpoch = 1});
            splitResults.push_back(resultsAt(log, auc, id));
        }
        splitResults.push_back(resultsAt(log, 0.5, 0, 1));
        Team all(splitResults.size());
        std::ranges::transform(splitResults, all.begin(), [](const SplitResults& each) { return &each; });
        const auto evidence = [&](int a, int b, int readers = 2000) {
            Rows rows = log.rowsOf({});
            rows.resize(readers);
            return evidenceOf(log, rows, *all[a], seedsOf(runs, all, *all[a]), *all[b], seedsOf(runs, all, *all[b]))[0];
        };
        QVERIFY(leadOf(log, log.rowsOf({}), {all[1]}, {all[2]}).metrics[0].low > 0);
        QCOMPARE(evidence(1, 2), Evidence::OnlySeeds);
        QCOMPARE(evidence(1, 3), Evidence::WithinSeeds);
        QCOMPARE(evidence(5, 1), Evidence::OneSeed);
        QCOMPARE(evidence(1, 0), Evidence::Clear);
        QCOMPARE(evidence(0, 1), Evidence::Clear);
        QCOMPARE(evidence(1, 0, 29), Evidence::TooFewReaders);
        QCOMPARE(evidence(0, 6), Evidence::WithinChance);
    }

    void intervalsOfFewCasesCoverWhatTheyClaim() {
        Random random(1);
        int covered = 0;
        for (int trial = 0; trial < 600; ++trial) {
            std::vector<double> values(6);
            std::ranges::generate(values, [&] { return random.normal(); });
            const Estimate estimate = bootstrap(values);
            covered += estimate.low < 0 && estimate.high > 0 ? 1 : 0;
        }
        QCOMPARE_GT(covered, 550); // Plain percentiles cover about 510.
        QCOMPARE_LT(std::abs(studentT(9) - 2.262), 0.002);
    }

    void theWorstOfManySlicesMustBeFurtherBelow() {
        const Accuracy whole{.metrics = {{{0.6, 0.59, 0.61}}}};
        Accuracy slice{.readers = 30, .metrics = {{{0.55, 0.51, 0.59}}}};
        QVERIFY(isClearlyBelow(slice, whole, 0, 1));
        QVERIFY(!isClearlyBelow(slice, whole, 0, 40));
        slice.readers = 29;
        QVERIFY(!isClearlyBelow(slice, whole, 0, 1));
    }

    void gazrecMarksNoLeadOnFewReadersOrOverAnotherSeed() {
        GazrecCases cases;
        GazrecCases::Result result{.impressions = 60, .readers = 6};
        result.byMetric[0].leads.fill({0.2, 0.1, 0.3});
        const auto marks = [&](std::size_t baseline, int which = 0) {
            return cases.isBeyondChance(result, which, GazrecCases::Metric::Auc, baseline);
        };
        QVERIFY(!marks(0) && !marks(1));
        result.readers = 30;
        QVERIFY(marks(0) && marks(1));
        cases.plainRun = 6;
        QVERIFY(!marks(0) && marks(1) && marks(0, gazrecCase(true, false)));
    }
};

NEWSGLASS_SUITE(EvidenceTest);
#include "evidence_test.moc"
