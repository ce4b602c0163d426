#include "core/data/import.h"
#include "core/recommend/baselines.h"
#include "core/recommend/evaluate.h"
#include "core/support/small_workspace.h"
#include "core/values/random.h"
#include "support/suite.h"
#include <rapidcheck.h>

using namespace newsglass;
using namespace newsglass::test;

namespace {

std::vector<double> measured(const std::vector<std::uint8_t>& labels, const std::vector<int>& ranks) {
    std::vector<float> scores(ranks.size());
    std::ranges::transform(ranks, scores.begin(), [](int rank) { return 1.0F / static_cast<float>(rank); });
    const Metrics metrics = measure(scores, labels).value();
    return {metrics.auc, metrics.mrr, metrics.ndcg5, metrics.ndcg10};
}

std::vector<ArticleRef> articlesNamed(const std::vector<std::string>& ids) {
    std::vector<ArticleRef> articles(ids.size());
    std::ranges::transform(ids, articles.begin(), [](const std::string& id) { return share({.id = id}); });
    return articles;
}

} // namespace

class MetricsTest : public QObject {
    Q_OBJECT

private slots:
    void matchTheOfficialScript() {
        QCOMPARE_LT(gap(measured({1, 0, 0, 1}, {1, 2, 3, 4}), std::vector{0.5, 0.625, 0.877215, 0.877215}), 1e-6);
        QCOMPARE_LT(
            gap(measured({0, 1, 0, 0, 1, 0, 0}, {1, 2, 3, 4, 6, 5, 7}), std::vector{0.5, 0.333333, 0.386853, 0.605260}),
            1e-6);
    }

    void metricsAreTheMeanOverEveryOrderOfTies() {
        Random random(1);
        for (int trial = 0; trial < 50; ++trial) {
            std::vector<float> scores(7);
            std::vector<std::uint8_t> labels{1, 0, 0, 0, 0, 0, 0};
            std::ranges::generate(scores, [&] { return static_cast<float>(random.below(3)); });
            std::ranges::generate(std::span(labels).subspan(2), [&] { return random.below(3) == 0; });
            std::vector<int> ranks{1, 2, 3, 4, 5, 6, 7};
            std::vector<double> sums(4);
            double orders = 0;
            for (bool more = true; more; more = std::ranges::next_permutation(ranks).found) {
                std::vector<float> ranked(7);
                for (std::size_t place = 0; place < ranks.size(); ++place) {
                    ranked[ranks[place] - 1] = scores[place];
                }
                if (std::ranges::is_sorted(ranked, std::greater())) {
                    std::ranges::transform(sums, measured(labels, ranks), sums.begin(), std::plus());
                    ++orders;
                }
            }
            const auto [auc, mrr, ndcg5, ndcg10] = measure(scores, labels).value();
            QCOMPARE_LT(gap(sums, std::vector{auc * orders, mrr * orders, ndcg5 * orders, ndcg10 * orders}), 1e-12);
        }
    }

    void tiesAreDrawnByLotWhateverTheirOrder() {
        std::map<std::string, int> wins;
        for (int other = 0; other < 300; ++other) {
            std::vector listed = articlesNamed({"a", "b", "c", std::to_string(other)});
            std::vector scores{1.0F, 1.0F, 1.0F, 0.0F};
            const std::string winner = listed[orderOf(scores, listed).front()]->id;
            std::ranges::reverse(listed);
            std::ranges::reverse(scores);
            QCOMPARE(listed[orderOf(scores, listed).front()]->id, winner);
            ++wins[winner];
        }
        QVERIFY(wins.size() == 3 && std::min({wins["a"], wins["b"], wins["c"]}) > 70);
    }

    void oneSidedImpressionsAreSkippedAndCounted() {
        Evaluation evaluation;
        for (const std::vector<std::uint8_t>& labels :
             {std::vector<std::uint8_t>{1, 1}, {0, 0}, {1, 0}, {1, 0}, {0, 1}}) {
            evaluation.add(std::vector{2.0F, 1.0F}, labels);
        }
        QCOMPARE(evaluation.skipped, 2);
        QCOMPARE(evaluation.impressions, 3);
        QCOMPARE(evaluation.mean->auc, 2.0 / 3);
    }

    void predictionsListEachCandidatesRank() {
        QCOMPARE(predictionLine("7", std::vector{0.2F, 0.9F, 0.5F}, articlesNamed({"a", "b", "c"})), "7 [3,1,2]");
    }

    void reversingTheScoresMirrorsTheAuc() {
        QVERIFY(rc::check([](const std::vector<std::pair<std::int8_t, bool>>& candidates) {
            std::vector<float> scores{0, 0};
            std::vector<float> reversed{0, 0};
            std::vector<std::uint8_t> labels{0, 1};
            for (const auto& [score, clicked] : candidates) {
                scores.push_back(score);
                reversed.push_back(-scores.back());
                labels.push_back(clicked ? 1 : 0);
            }
            return std::abs(measure(scores, labels)->auc + measure(reversed, labels)->auc - 1) < 1e-12;
        }));
    }

    void categoryShareReachesItsKnownAucOnMind() {
        if (!realData()) {
            QSKIP("NEWSGLASS_TEST_DATA names no folder of real data.");
        }
        const QTemporaryDir folder;
        const std::filesystem::path file = folder.filePath("mind.newsglass").toStdString();
        importLog(file, *realData() / "mind-sample", {}, *realData() / "glove.6B.50d.subset.txt");
        const Workspace workspace = Workspace::open(file);
        QCOMPARE_LT(
            std::abs(evaluateSplit(workspace, devSplit, *loadBaseline(workspace, categoryShareKey)).mean->auc - 0.571),
            0.001);
    }
};

NEWSGLASS_SUITE(MetricsTest);
#include "metrics_test.moc"
