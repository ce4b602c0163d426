#include "core/explain/path_integral.h"
#include "core/explain/shapley.h"
#include "core/support/small_workspace.h"
#include "core/values/statistics.h"
#include "support/suite.h"
#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

namespace {

Game gameOf(const std::function<double(const Coalition&)>& value) {
    return [value](std::span<const Coalition> coalitions) {
        std::vector<double> values(coalitions.size());
        std::ranges::transform(coalitions, values.begin(), value);
        return values;
    };
}

/// Each player adds its number, and players 0, 1 and 2 together add 6, which is 2 each.
double bonusGame(const Coalition& in) {
    double value = 5 + (in[0] && in[1] && in[2] ? 6 : 0);
    for (std::size_t player = 0; player < in.size(); ++player) {
        value += in[player] ? static_cast<double>(player) : 0;
    }
    return value;
}

/// The mean of the members' values, as a model that pools its clicks would give.
double meanGame(const Coalition& in) {
    double sum = 0;
    for (std::size_t player = 0; player < in.size(); ++player) {
        sum += in[player] ? std::sin(static_cast<double>(player)) : 0;
    }
    return sum / std::max<double>(1, static_cast<double>(std::ranges::count(in, true)));
}

} // namespace

class ShapleyTest : public QObject {
    Q_OBJECT

private slots:
    void fewPlayersGetTheKnownAnswer() {
        const ShapleyEstimate estimate = shapleyValues(5, gameOf(bonusGame));
        QVERIFY(estimate.exact);
        QCOMPARE_LT(gap(estimate.values, std::vector{2, 3, 4, 3, 4}), 1e-12);
        QCOMPARE(estimate.empty, 5.0);
        QVERIFY(shapleyValues(0, gameOf(meanGame)).values.empty());
    }

    // φᵢ = mean / n + (aᵢ − mean) · H(n − 1) / (n − 1), with H the harmonic number.
    void samplingFindsThePooledGamesClosedForm() {
        for (const int players : {12, 50}) {
            const double mean = meanGame(Coalition(players, true));
            double harmonic = 0;
            for (int size = 1; size < players; ++size) {
                harmonic += 1.0 / size;
            }
            std::vector<double> expected(players);
            for (int player = 0; player < players; ++player) {
                expected[player] = mean / players + (std::sin(player) - mean) * harmonic / (players - 1);
            }
            const ShapleyEstimate estimate = shapleyValues(players, gameOf(meanGame));
            QVERIFY(!estimate.exact);
            QCOMPARE_LT(gap(estimate.values, expected), 2e-3);
        }
    }

    void everyStageAddsUpAndItsErrorsAreHonest() {
        constexpr int players = 20;
        double squaredMisses = 0;
        double variances = 0;
        for (std::uint64_t seed = 0; seed < 30; ++seed) {
            std::vector<ShapleyEstimate> stages;
            stages.push_back(shapleyValues(players, gameOf(bonusGame),
                                           {seed, 1, [&](const ShapleyEstimate& stage) { stages.push_back(stage); }}));
            QCOMPARE(stages.size(), 3U);
            QCOMPARE_LT(stages.back().errors[5], stages.front().errors[5]);
            for (const ShapleyEstimate& stage : stages) {
                QCOMPARE_LT(
                    std::abs(std::accumulate(stage.values.begin(), stage.values.end(), stage.empty) - stage.full),
                    1e-6);
            }
            for (int player = 0; player < players; ++player) {
                squaredMisses += std::pow(stages.back().values[player] - player - (player < 3 ? 2 : 0), 2);
                variances += std::pow(stages.back().errors[player], 2);
            }
        }
        QCOMPARE_LT(std::abs(std::log(squaredMisses / variances)), 0.4);
    }

    // f = x₀ x₁ + sin x₂ at (2, 3, 1): the product splits evenly, and the last gets sin 1.
    void integratedGradientsMatchAClosedForm() {
        const PathIntegral integral =
            integratePath([](double a) { return PathPoint{6 * a * a + std::sin(a), {6 * a, 6 * a, std::cos(a)}}; });
        QVERIFY(integral.converged);
        QCOMPARE_LT(gap(integral.effects, std::vector{3.0, 3.0, std::sin(1)}), 1e-3);
    }

    void stepsRiseForASharpFunctionAndAJumpIsAdmitted() {
        const PathIntegral sharp =
            integratePath([](double a) { return PathPoint{std::pow(a, 30), {30 * std::pow(a, 29)}}; });
        QVERIFY(sharp.converged && sharp.steps > 16 && sharp.error < 0.05);
        const PathIntegral jump = integratePath([](double a) { return PathPoint{std::floor(a), {0}}; });
        QVERIFY(!jump.converged);
        QCOMPARE(jump.error, 1.0);
    }

    void correlationsAndIntervalsMatchHandWork() {
        const std::vector<double> a{1, 2, 3, 4};
        QCOMPARE(kendallTau(a, std::vector<double>{1, 3, 2, 40}).value(), 4.0 / 6);
        QCOMPARE(spearmanRho(a, std::vector<double>{1, 3, 2, 40}).value(), 0.8);
        QVERIFY(!kendallTau(a, std::vector<double>(4, 1)));

        std::vector<double> coin(400, 0);
        std::fill_n(coin.begin(), 200, 1);
        const Estimate estimate = bootstrap(coin);
        QCOMPARE_LT(gap(std::vector{estimate.low, estimate.mean, estimate.high}, std::vector{0.451, 0.5, 0.549}),
                    0.006);
    }
};

NEWSGLASS_SUITE(ShapleyTest);
#include "shapley_test.moc"
