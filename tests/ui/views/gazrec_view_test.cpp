#include "support/suite.h"
#include "ui/views/gazrec/gazrec_view.h"
#include "ui/views/gazrec/route_grid.h"
#include "view_bench.h"
#include "viz/text.h"

using namespace newsglass;
using Bench = test::ViewBench<ui::GazrecView>;

namespace {

QPointF at(MapPoint point) {
    return {point.x, point.y};
}

} // namespace

class GazrecViewTest : public QObject {
    Q_OBJECT

private slots:
    void drawsRealVectorsFilledAndGeneratedOnesHollow() {
        test::MadePictures made;
        const GazrecPicture picture = made.gazrec();
        Bench bench(picture, made.shown());
        bench.choose("Map of", "Articles");
        const auto& map = bench.find<viz::Scatter>("Map of vectors");
        const auto& member = picture.maps->articles.members[13];
        QCOMPARE(map.data().points[13].position, at(member.real));
        QCOMPARE(map.data().points[13].style, viz::MarkStyle::Filled);
        QCOMPARE(map.data().points[313].position, at(member.generated));
        QCOMPARE(map.data().points[313].style, viz::MarkStyle::Hollow);
        QCOMPARE(map.data().cloud[5], at(picture.article.samples[5]));
        bench.choose("Vectors", "Generated");
        QCOMPARE(map.data().points[13].position, at(member.generated));
        QVERIFY(map.describe(13).startsWith(viz::fromUtf8(test::awkwardTitle)));
        QVERIFY(map.describe(13).endsWith("Generated vector"));
    }

    void theSubjectIsTheVectorThatTheGateTook() {
        test::MadePictures made;
        const GazrecPicture picture = made.gazrec();
        Bench bench(picture, made.shown());
        const auto& pins = bench.find<viz::Scatter>("Map of vectors").data().pins;
        QCOMPARE(pins[0].point.position, at(*picture.reader.encoded));
        bench.choose("Map of", "Articles");
        QCOMPARE(pins[0].point.position, at(picture.article.fixedSample));
        QCOMPARE(pins[1].point.position, at(*picture.article.encoded));
    }

    void theRouteGoesByTheGatesNotByWarmth() {
        test::MadePictures made({.clicks = 0});
        GazrecPicture picture = made.gazrec();
        Bench bench(picture, made.shown());
        const auto& route = bench.find<ui::RouteGrid>("Route taken");
        QVERIFY(route.describe(route.taken()).startsWith("CC"));
        picture.articleGateOn = picture.article.generated = false;
        bench.view.draw(picture, made.shown());
        QVERIFY(route.describe(route.taken()).startsWith("CW"));
        QCOMPARE(bench.view.sentence(),
                 "GAZRec ranks it 2nd of 12, generating the reader’s vector and encoding the article’s.");
    }

    void listsTheConditionAndOpensANeighbour() {
        test::MadePictures made;
        const GazrecPicture picture = made.gazrec();
        Bench bench(picture, made.shown());
        const auto& rows = bench.find<viz::BarList>("The reader’s condition").rows();
        const Interest best = std::ranges::max(picture.condition, {}, &Interest::liking);
        QCOMPARE(rows[0].label, viz::fromUtf8(best.category));
        QCOMPARE(rows[0].value, best.liking);

        auto& nearest = bench.find<viz::BarList>("Nearest real vectors");
        QCOMPARE(nearest.rows()[1].value, picture.reader.nearest[1].cosine);
        test::clickSpot(nearest, 1);
        QCOMPARE(bench.selection.place().impression, 1007);
    }
};

NEWSGLASS_SUITE(GazrecViewTest);
#include "gazrec_view_test.moc"
