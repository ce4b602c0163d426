#include "core/analysis/projection/neighbours.h"
#include "core/analysis/projection/pca.h"
#include "core/analysis/projection/tsne.h"
#include "core/analysis/projection/vector_match.h"
#include "core/values/random.h"
#include "support/suite.h"

using namespace newsglass;

namespace {

constexpr int clusters = 12;

/// Vector i lies about the corner i % 12 of a simplex, which no plane can show without overlaps.
VectorSet clustered(int count, std::uint64_t seed) {
    Random random(seed);
    VectorSet set;
    for (int i = 0; i < count; ++i) {
        std::vector<float> vector(clusters);
        std::ranges::generate(vector, [&] { return static_cast<float>(0.1 * random.normal()); });
        vector[i % clusters] += 1;
        set.add(vector);
    }
    return set;
}

Layout laidOut(const VectorSet& set, std::uint64_t seed) {
    Tsne tsne(squaredDistances(set, set), fitPca(set).place(set), seed);
    while (tsne.step() < 1) {
    }
    return tsne.layout();
}

int nearestPoint(const Layout& layout, MapPoint point) {
    const auto found = std::ranges::min_element(
        layout, {}, [&](MapPoint other) { return std::hypot(other.x - point.x, other.y - point.y); });
    return static_cast<int>(found - layout.begin());
}

VectorMatch matchOfTwins(VectorSet real, const VectorSet& generated) {
    std::ranges::copy(generated.values, std::back_inserter(real.values));
    return matchOf(squaredDistances(real, real)).value();
}

} // namespace

class ProjectionTest : public QObject {
    Q_OBJECT

    VectorSet set_ = clustered(240, 1);

private slots:
    void pcaFindsTheLongestAxes() {
        const VectorSet set{3, {0, 2, 5, 0, -2, 5, 1, 0, 5, -1, 0, 5}};
        const Pca pca = fitPca(set);
        QCOMPARE(pca.variance[0], 0.8F);
        QCOMPARE(pca.variance[1], 0.2F);
        const MapPoint point = pca.place({3, {3, 7, 9}})[0];
        QCOMPARE(point.x, 7.0F);
        QCOMPARE(point.y, 3.0F);
    }

    void tsneKeepsNeighboursThatPcaLoses() {
        const VectorSet distances = squaredDistances(set_, set_);
        const double onPca = neighboursKept(distances, fitPca(set_).place(set_));
        const double onTsne = neighboursKept(distances, laidOut(set_, 1));
        QCOMPARE_GT(onTsne, 0.65);
        QCOMPARE_GT(onTsne, onPca + 0.2);
    }

    void aCloudWithoutClustersDoesNotCollapse() {
        Random random(4);
        VectorSet cloud{32, std::vector<float>(32 * 400)};
        std::ranges::generate(cloud.values, [&] { return static_cast<float>(random.normal()); });
        const VectorSet distances = squaredDistances(cloud, cloud);
        const Layout layout = laidOut(cloud, 1);
        QCOMPARE_GT(neighboursKept(distances, layout), 2 * neighboursKept(distances, fitPca(cloud).place(cloud)));
        VectorSet plane;
        for (const MapPoint point : layout) {
            plane.add(std::array{point.x, point.y});
        }
        QCOMPARE_GT(fitPca(plane).variance[1], 0.25);
    }

    void aPlaneKeepsAllItsNeighbours() {
        const VectorSet flat{2, clustered(10, 3).values};
        QCOMPARE(neighboursKept(squaredDistances(flat, flat), fitPca(flat).place(flat)), 1.0);
    }

    void oneSeedGivesOneLayout() {
        const Layout first = laidOut(set_, 1);
        QVERIFY(laidOut(set_, 1) == first);
        QVERIFY(laidOut(set_, 2) != first);
    }

    void newVectorsLandInTheirOwnClusters() {
        const Layout layout = laidOut(set_, 1);
        const VectorSet fresh = clustered(36, 2);
        const Layout placed = placeOnTsne(fresh, set_, layout);
        for (int i = 0; i < fresh.size(); ++i) {
            QCOMPARE(nearestPoint(layout, placed[i]) % clusters, i % clusters);
        }
        VectorSet alone;
        alone.add(fresh[7]);
        alone.add(set_[5]);
        const Layout again = placeOnTsne(alone, set_, layout);
        QCOMPARE_LT(std::hypot(again[0].x - placed[7].x, again[0].y - placed[7].y), 1e-3);
        QVERIFY(again[1] == layout[5]);
    }

    void tinyAndCollapsedSetsGiveFinitePoints() {
        for (const VectorSet& set : {clustered(1, 1), clustered(2, 1), clustered(5, 1),
                                     VectorSet{clusters, std::vector<float>(40 * clusters, 0.5F)}}) {
            Layout points = laidOut(set, 1);
            points.push_back(placeOnTsne(clustered(1, 9), set, points)[0]);
            QVERIFY(std::ranges::all_of(points, [](MapPoint point) { return std::isfinite(point.x + point.y); }));
        }
    }

    void theMatchIsAHalfForOneDistributionAndOneForTwo() {
        const VectorMatch faithful = matchOfTwins(set_, clustered(240, 2));
        QCOMPARE_LT(std::abs(faithful.toldApart - 0.5), 0.08);
        QCOMPARE_GT(faithful.nearerItsOwn, 0.94);

        VectorSet shifted = set_;
        std::ranges::for_each(shifted.values, [](float& value) { value += 2; });
        QCOMPARE(matchOfTwins(set_, shifted).toldApart, 1.0);

        const VectorSet deaf{clusters, std::vector<float>(set_.values.size(), 0.1F)};
        QCOMPARE_LT(std::abs(matchOfTwins(set_, deaf).nearerItsOwn - 0.5), 1e-3);
        QVERIFY(!matchOf({2, {0, 1, 1, 0}}));
    }
};

NEWSGLASS_SUITE(ProjectionTest);
#include "projection_test.moc"
