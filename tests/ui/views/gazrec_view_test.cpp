#include "support/suite.h"
#include "ui/views/gazrec/gazrec_view.h"
#include "ui/views/gazrec/route_grid.h"
#include "view_bench.h"
#include "viz/canvas/text.h"
#include "viz/charts/bar_list.h"
#include "viz/charts/scatter.h"
#include "viz/widgets/card.h"

#include <QPushButton>

using namespace newsglass;
using Bench = test::ViewBench<ui::GazrecView>;

namespace {

QPointF placeOf(MapPoint point) {
    return {point.x, point.y};
}

} // namespace

class GazrecViewTest : public QObject {
    Q_OBJECT

private slots:
    void opensOnTheClicksContributionsWithAttentionASwitchAway() {
        test::MadePictures made;
        GazrecPicture picture = made.gazrec();
        picture.clickContributions[12] = 2;
        picture.titleContributions[1] = -3;
        Bench bench(picture, made.shown());
        auto& side = bench.find<viz::BarList>("The reader’s side");
        QVERIFY(side.isVisible() && !bench.find<viz::Scatter>("Map of vectors").isVisible());
        QCOMPARE(side.rows().at(0).value, 2);
        QVERIFY(bench.view.sentence().endsWith("adds most (+2.00); in the title, “strike” takes most away (−3.00)."));
        test::clickSpot(side, 0);
        QCOMPARE(bench.selection.click(), "N13");
        bench.choose("Showing", "Attention");
        QCOMPARE(side.rows().at(0).value, std::ranges::max(picture.clickAttention));
    }

    void aGeneratedReaderIsExplainedByInterests() {
        test::MadePictures made({.clicks = 0});
        GazrecPicture picture = made.gazrec();
        picture.interestContributions[2] = 2;
        Bench bench(picture, made.shown());
        const viz::BarList::Row& first = bench.find<viz::BarList>("The reader’s side").rows().at(0);
        QCOMPARE(first.label, viz::fromUtf8(picture.condition[2].category));
        QVERIFY(bench.view.sentence().startsWith("The interest in " + first.label + " adds most (+2.00)"));
    }

    void drawsRealVectorsFilledAndGeneratedOnesHollow() {
        test::MadePictures made;
        const GazrecPicture picture = made.gazrec();
        Bench bench(picture, made.shown());
        bench.choose("Picture", "Articles");
        const auto& map = bench.find<viz::Scatter>("Map of vectors");
        const Layout& points = picture.maps->articles.onPca.points;
        QCOMPARE(map.data().points[13].position, placeOf(points[13]));
        QCOMPARE(map.data().points[13].style, viz::MarkStyle::Filled);
        QCOMPARE(map.data().points[313].position, placeOf(points[313]));
        QCOMPARE(map.data().points[313].style, viz::MarkStyle::Hollow);
        QCOMPARE(map.data().cloud[5], placeOf(picture.article.onPca.samples[5]));
        bench.choose("Vectors", "Generated");
        QCOMPARE(map.data().points[13].position, placeOf(points[313]));
        QVERIFY(map.describe(13).startsWith(viz::fromUtf8(test::awkwardTitle)));
        QVERIFY(map.describe(13).endsWith("Generated vector"));
    }

    void theSubjectIsTheVectorThatTheGateTook() {
        test::MadePictures made;
        const GazrecPicture picture = made.gazrec();
        Bench bench(picture, made.shown());
        bench.choose("Picture", "Readers");
        const auto& pins = bench.find<viz::Scatter>("Map of vectors").data().pins;
        QCOMPARE(pins[0].point.position, placeOf(*picture.reader.onPca.encoded));
        bench.choose("Picture", "Articles");
        QCOMPARE(pins[0].point.position, placeOf(picture.article.onPca.fixedSample));
        QCOMPARE(pins[1].point.position, placeOf(*picture.article.onPca.encoded));
    }

    void theRouteGoesByTheGatesNotByWarmth() {
        test::MadePictures made({.clicks = 0});
        GazrecPicture picture = made.gazrec();
        Bench bench(picture, made.shown());
        bench.choose("Picture", "Readers");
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
        bench.choose("Picture", "Readers");
        const auto likings = bench.find<viz::Canvas>("The reader’s condition").numbers();
        QCOMPARE(likings[2].row, viz::fromUtf8(picture.condition[2].category));
        QCOMPARE(likings[2].value, picture.condition[2].liking);

        auto& nearest = bench.find<viz::BarList>("Nearest real vectors");
        QCOMPARE(nearest.rows()[1].value, picture.reader.nearest[1].cosine);
        test::clickSpot(nearest, 1);
        QCOMPARE(bench.selection.place().impression, 1007);
    }

    void saysThatItSamplesAndHowWellTheKindsMatch() {
        test::MadePictures made;
        Bench bench(made.gazrec(), made.shown());
        bench.choose("Picture", "Readers");
        QCOMPARE(bench.find<viz::Card>("Map of readers").caption(), "300 of 1,200 warm readers");
        const auto& match = bench.find<viz::Canvas>("Match of generated and real vectors");
        QVERIFY(match.describe(0).contains("62%") && match.describe(0).contains("two-sample test"));
        QCOMPARE(match.numbers()[1].value, 0.91);
    }

    void aHoveredArticleLightsUpOnTheMapAndTheOtherWayRound() {
        test::MadePictures made;
        Bench bench(made.gazrec(), made.shown());
        bench.choose("Picture", "Articles");
        auto& map = bench.find<viz::Scatter>("Map of vectors");
        bench.selection.hover("N13");
        QCOMPARE(map.ringed(), 13);
        bench.selection.hover("N0");
        QVERIFY(map.data().pins.at(map.ringed() - 600).kind == viz::Scatter::Pin::Kind::Subject);
        bench.selection.hover("unmapped");
        QCOMPARE(map.ringed(), -1);
        QTest::keyClick(&map, Qt::Key_Right);
        QCOMPARE(bench.selection.hovered(), "N0");
    }

    void aLassoListsWhatItHolds() {
        test::MadePictures made;
        Bench bench(made.gazrec(), made.shown());
        bench.choose("Picture", "Readers");
        auto& map = bench.find<viz::Scatter>("Map of vectors");
        const auto buttons = bench.view.findChildren<QPushButton*>();
        auto* lasso = *std::ranges::find(buttons, "Lasso a group", &QPushButton::text);
        QTest::mouseClick(lasso, Qt::LeftButton);
        QTest::keyClick(&map, Qt::Key_Right);
        QTest::keyClick(&map, Qt::Key_Return);
        QCOMPARE(bench.selection.place().impression, 1);
        std::set<int> members;
        for (const int point : map.lassoed()) {
            members.insert(point % 300);
        }
        QVERIFY(members.contains(0) && members.size() < 100);

        auto& group = bench.find<viz::BarList>("Lassoed group");
        QVERIFY(group.isVisible());
        QCOMPARE(group.rows().size(), members.size());
        const auto transport = std::ranges::count_if(members, [](int member) { return member % 6 == 0; });
        const auto top = bench.find<viz::BarList>("The group’s categories").rows().at(0);
        QCOMPARE(top.label, "Transport");
        QCOMPARE(top.value, static_cast<double>(transport) / static_cast<double>(members.size()));
        test::clickSpot(group, 0);
        QVERIFY(members.contains(static_cast<int>(*bench.selection.place().impression) - 1000));

        QTest::mouseClick(lasso, Qt::LeftButton);
        QVERIFY(!group.isVisible() && bench.find<viz::BarList>("Nearest real vectors").isVisible());
    }
};

NEWSGLASS_SUITE(GazrecViewTest);
#include "gazrec_view_test.moc"
