#include "support/suite.h"
#include "viz/canvas/label_placer.h"
#include "viz/charts/scatter.h"
#include "viz/graph/graph_layout.h"

#include <QLineF>

using namespace newsglass::viz;

namespace {

double distance(QPointF from, QPointF to = {}) {
    return QLineF(from, to).length();
}

} // namespace

class LayoutTest : public QObject {
    Q_OBJECT

private slots:
    void ringsGoByDepthAndChildrenStayByTheirParent() {
        const std::vector parents{0, 0, 0, 0, 1, 1, 3, 3, 3};
        const auto at = ringLayout(parents);
        QCOMPARE(at[0], QPointF());
        for (int node = 1; node < 9; ++node) {
            QCOMPARE(distance(at[node]), ringRadius(node <= 3 ? 1 : 2, 2));
            for (int other = 1; node > 3 && other <= 3; ++other) {
                QVERIFY(distance(at[node], at[parents[node]]) <= distance(at[node], at[other]));
            }
        }
    }

    void clustersKeepEveryNodeApart() {
        for (const int members : {1, 2, 14, 50}) {
            for (const int wanted : {1, 3, 18}) {
                const int clusters = std::min(members, wanted);
                std::vector<int> clusterOf(members, 0);
                std::iota(clusterOf.begin(), clusterOf.begin() + clusters, 0);
                const auto at = clusterLayout(clusterOf, clusters);
                QCOMPARE(std::ssize(at), members + clusters);
                for (std::size_t i = 0; i < at.size(); ++i) {
                    QVERIFY(distance(at[i]) <= 1 + 1e-9);
                    for (std::size_t j = 0; j < i; ++j) {
                        QVERIFY(distance(at[i], at[j]) > 0.08);
                    }
                }
            }
        }
    }

    void labelsTakeThePreferredSideThenGiveWayThenGiveUp() {
        const QRectF bounds(0, 0, 200, 100);
        LabelPlacer placer(bounds);
        std::vector<QRectF> boxes;
        while (const auto box = placer.takeAround({100, 50}, 10, {60, 14}, {1, 0})) {
            QVERIFY(bounds.contains(*box));
            QVERIFY(std::ranges::none_of(boxes, [&](const QRectF& other) { return other.intersects(*box); }));
            boxes.push_back(*box);
        }
        QVERIFY(boxes.size() >= 4);
        QCOMPARE(boxes[0], QRectF(110, 43, 60, 14));
    }

    void theSpreadEllipseFollowsItsPoints() {
        const QPainterPath ellipse = spreadEllipse({{0, 0}, {4, 4}, {2.2, 1.8}, {1.8, 2.2}});
        QVERIFY(ellipse.contains(QPointF(4.5, 4.5)));
        QVERIFY(!ellipse.contains(QPointF(3, 1)));
    }
};

NEWSGLASS_SUITE(LayoutTest);
#include "layout_test.moc"
