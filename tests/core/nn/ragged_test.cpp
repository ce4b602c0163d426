#include "core/nn/edges.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"
#include "support/tensor_checks.h"

using namespace newsglass;
using namespace newsglass::test;

class RaggedTest : public QObject {
    Q_OBJECT

private slots:
    void kernelsEqualTorchsOwnOperators() {
        for (const auto& [heads, size] : {std::pair(1, 1), {1, 64}, {4, 16}, {3, 5}, {6, 13}, {20, 20}, {16, 25}}) {
            for (const PathGap& found : compareRaggedPaths(heads, heads, size)) {
                QVERIFY2(found.values < 1e-4 && found.gradients < 1e-3, found.operation.c_str());
            }
        }
    }

    void theFastTanhEqualsTorchs() {
        const PathGap found = compareTanh();
        QVERIFY(found.values < 3e-7 && found.gradients < 1e-5);
    }

    void productsInBfloatDifferByRoundingAlone() {
        for (const int rows : {1, 64, 301}) {
            for (const PathGap& found : compareMixedProducts(rows)) {
                QVERIFY2(found.values > 1e-6 && found.values < 0.005, found.operation.c_str());
                QVERIFY2(found.gradients < 0.05, found.operation.c_str());
            }
        }
    }

    void softmaxSurvivesHugeAndCutLogits() {
        const auto check = [] {
            QCOMPARE(softmaxOf({1e4F, 1e4F, -INFINITY}), (std::vector{0.5F, 0.5F, 0.0F}));
            QCOMPARE(softmaxOf({-INFINITY, -INFINITY}), (std::vector{0.0F, 0.0F}));
            QVERIFY(softmaxOf({}).empty());
        };
        check();
        onPortablePath(check);
    }

    void dropoutKeepsTheMeanAndItsMask() {
        const auto [values, slope] = droppedOnes(100'000, 0.2, 1);
        QCOMPARE(values, slope);
        QCOMPARE_LT(std::abs(std::ranges::count(values, 0.0F) - 20'000), 500);
        QCOMPARE(std::ranges::max(values), 1.25F);
        QVERIFY(droppedOnes(100'000, 0.2, 2).first != values);
    }

    void edgesStayWithinTheirOwnList() {
        const Edges lists({0, 2, 2, 3}, {5, 6, 5}, 7);
        QCOMPARE(lists.within().sources(), (std::vector{0, 1, 0, 1, 2}));
        QCOMPARE(lists.window(2, 1).offsets(), (std::vector{0, 1, 3, 4}));
        QCOMPARE(lists.window(2, 1).sources(), (std::vector{11, 10, 13, 11}));
        QVERIFY_THROWS_EXCEPTION(std::logic_error, Edges({0, 1}, {7}, 7));
    }
};

NEWSGLASS_SUITE(RaggedTest);
#include "ragged_test.moc"
