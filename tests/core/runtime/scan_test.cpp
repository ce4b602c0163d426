#include "core/models/digat/digat.h"
#include "core/models/nrms/nrms.h"
#include "core/runtime/scan.h"
#include "core/store/run_store.h"
#include "core/support/small_workspace.h"
#include "core/values/health.h"
#include "support/suite.h"
#include "support/tensor_checks.h"

using namespace newsglass;
using namespace newsglass::test;

class ScanTest : public QObject {
    Q_OBJECT

    static constexpr int heads = 4;

    SmallWorkspace workspace_;
    RunId nrms_ =
        workspace_.train(SmallWorkspace::request("nrms", {{"heads", "4"}, {"epochs", "2"}, {"patience", "5"}}));

    /// "kind head" for each finding in the title's attention, after `damage` has changed each of the weights and
    /// biases of its queries and keys, given as a head's share of them.
    QStringList findingsAfter(const std::function<void(std::span<float> third, std::span<float> first)>& damage) {
        TrainedRecommender recommender = TrainedRecommender::load(*workspace_, nrms_);
        for (const char* name : {"query.weight", "query.bias", "key.weight"}) {
            changeWeight(recommender, std::string("title.attention.") + name, [&](std::span<float> values) {
                // Sharper than two epochs leave them, so that no head is uniform before the damage.
                std::ranges::transform(values, values.begin(), [](float value) { return 2 * value; });
                const std::size_t share = values.size() / heads;
                damage(values.subspan(2 * share, share), values.first(share));
            });
        }
        QStringList found;
        for (const Finding& finding : scanRun(recommender, *workspace_, devSplit, 8).findings()) {
            if (finding.tap == nrms::titleAttention.name) {
                found << QString::fromStdString(finding.key + " " + std::to_string(finding.head));
            }
        }
        return found;
    }

    static auto times(float factor) {
        return [factor](std::span<float> third, std::span<float> /*first*/) {
            std::ranges::transform(third, third.begin(), [&](float value) { return value * factor; });
        };
    }

private slots:
    void aHeadBrokenOnPurposeIsFound() {
        QCOMPARE(findingsAfter(times(1)), QStringList());
        QCOMPARE(findingsAfter(times(0)), QStringList("uniform 2"));
        QCOMPARE(findingsAfter(times(100)), QStringList("collapsed 2"));
        QCOMPARE(findingsAfter(times(NAN)), QStringList("non_finite 2"));
        QCOMPARE(findingsAfter([](auto third, auto first) { std::ranges::copy(first, third.begin()); }),
                 QStringList("duplicate 2"));
    }

    void entropyIsNormalisedAndLeavesOutRowsWithoutAChoice() {
        const Trace trace{.recordings = {{.tap = &nrms::clickPool,
                                          .rows = std::vector<Item>(5),
                                          .offsets = {0, 1, 3, 7, 7, 9},
                                          .sources = std::vector(9, 0),
                                          .columns = 1,
                                          .values = {1, 0.5, 0.5, 0.5, 0.5, 0, 0, 0, 0}}}};
        const HeadHealth head = scanTrace(trace, nrms::info().checks).heads.at(0);
        QCOMPARE(head.rows, 2);
        QCOMPARE_LT(std::abs(head.entropy - (1 + 0.5) / 2), 1e-6);
    }

    void digatsChecksFindWhatIsDoneToItsGraphs() {
        TrainedRecommender recommender = workspace_.trained("digat", {{"layers", "3"}});
        const auto finds = [&](TrainedRecommender& in, const std::string& key) {
            return std::ranges::count(scanRun(in, *workspace_, devSplit, 4).findings(), key, &Finding::key) > 0;
        };
        const auto fill = [&](const std::string& name, float value) {
            changeWeight(recommender, name, [&](std::span<float> values) { std::ranges::fill(values, value); });
        };
        QVERIFY(!finds(recommender, "gate_saturation") && !finds(recommender, "self_loops"));
        fill("news_context.gate.bias", 1e3);
        QVERIFY(finds(recommender, "gate_saturation"));
        fill("reader_layer.3.message.bias", 1e3);
        const Scan smoothed = scanRun(recommender, *workspace_, devSplit, 4);
        for (const Reading& reading : smoothed.readings) {
            if (reading.tap == digat::readerNodes.name && (reading.layer == 0 || reading.layer == 3)) {
                QCOMPARE(reading.value > 0.999, reading.layer == 3);
            }
        }
        QVERIFY(finds(recommender, "over_smoothing"));

        TrainedRecommender lonely = workspace_.trained("digat", {{"neighbours", "0"}});
        QVERIFY(finds(lonely, "isolated_roots"));
    }

    void selfLoopMassLeavesOutNodesWithoutNeighbours() {
        const Trace trace{.recordings = {{.tap = &digat::newsEdges,
                                          .layer = 1,
                                          .rows = std::vector<Item>(3),
                                          .offsets = {0, 2, 4, 5},
                                          .sources = {0, 1, 0, 1, 2},
                                          .columns = 1,
                                          .values = {0.75, 0.25, 0.5, 0.5, 1}}}};
        const std::vector<Check::Sample> samples = digat::checks()[0].sample(trace);
        QCOMPARE(samples.size(), 2U);
        QCOMPARE(samples[0].value + samples[1].value, 1.25);
    }

    void trainingRecordsEachEpochAndItsStart() {
        const std::vector<EpochHealth> health = store::healthOf(*workspace_, nrms_);
        QCOMPARE(health.size(), 3U);
        QVERIFY(health[0].epoch == 0 && health[0].gradients.empty());
        QCOMPARE(health[2].scan.heads.size(), 2U * heads + 2);
        QVERIFY(health[2].scan.heads[0].entropy != health[0].scan.heads[0].entropy);
        QStringList parts;
        for (const GradientNorm& gradient : health[2].gradients) {
            parts << QString::fromStdString(gradient.part);
            QCOMPARE_GT(gradient.norm, 0.0);
        }
        QCOMPARE(parts, QStringList({"reader", "title", "word_changes"}));
    }
};

NEWSGLASS_SUITE(ScanTest);
#include "scan_test.moc"
