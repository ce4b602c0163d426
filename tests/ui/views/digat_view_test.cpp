#include "graph_hands.h"
#include "support/suite.h"
#include "ui/views/digat/digat_view.h"
#include "view_bench.h"
#include "viz/canvas/text.h"
#include "viz/graph/graph.h"
#include "viz/widgets/label.h"

#include <QPushButton>
#include <QSlider>

using namespace newsglass;
using Bench = test::ViewBench<ui::DigatView>;

namespace {

const DigatPicture::Edge& edgeOf(const std::vector<DigatPicture::Edge>& edges, int from, int to) {
    return *std::ranges::find_if(edges, [&](const auto& edge) { return edge.from == from && edge.to == to; });
}

double timesEven(const std::vector<DigatPicture::Edge>& edges, int from, int to, int layer) {
    return edgeOf(edges, from, to).attention[layer] *
           static_cast<double>(std::ranges::count(edges, from, &DigatPicture::Edge::from));
}

bool nothingOverlaps(viz::Graph& graph) {
    std::vector<QRectF> taken;
    taken.reserve(graph.spotCount() + graph.tags().size());
    for (int node = 0; node < graph.spotCount(); ++node) {
        const QRectF spot = graph.spotBox(node).translated(-viz::Canvas::inset, 0);
        taken.push_back(spot.isEmpty() ? spot : spot.adjusted(2, 2, -2, -2));
    }
    for (const auto& tag : graph.tags()) {
        if (std::ranges::any_of(taken, [&](const QRectF& box) { return box.intersects(tag.box); })) {
            return false;
        }
        taken.push_back(tag.box);
    }
    return true;
}

} // namespace

class DigatViewTest : public QObject {
    Q_OBJECT

private slots:
    void edgesCarryTheChosenLayersAttention() {
        test::MadePictures made;
        const DigatPicture picture = made.digat();
        Bench bench(picture, made.shown());
        auto& graph = bench.find<viz::Graph>("The reader’s graph");
        bench.choose("Showing", "Attention");
        bench.choose("Layer", "2");
        QVERIFY(std::ranges::any_of(bench.view.findChildren<viz::Label*>(), [](const viz::Label* label) {
            return label->text().startsWith("Edges show layer 2’s attention");
        }));
        test::clickSpot(graph, 12);
        QCOMPARE(bench.selection.click(), "N13");
        QCOMPARE(graph.data().nodes[12].label, viz::fromUtf8(test::awkwardTitle));

        double own = 0;
        for (const auto& edge : graph.data().edges) {
            const double forth = timesEven(picture.readerEdges, edge.from, edge.to, 1);
            const double back = timesEven(picture.readerEdges, edge.to, edge.from, 1);
            QCOMPARE(*edge.weight, edge.from == 12 ? forth : (forth + back) / 2);
            own += edge.numbered ? *edge.weight : 0;
        }
        QCOMPARE(static_cast<float>(own),
                 static_cast<float>(std::ranges::count(picture.readerEdges, 12, &DigatPicture::Edge::from)));
        QCOMPARE(bench.find<viz::BarList>("The candidate and its neighbours").rows()[0].value,
                 picture.stages[2].localGate);
        for (const auto& row : bench.find<viz::BarList>("Topics").rows()) {
            const auto topic = std::ranges::find(picture.topics, row.label.toStdString()) - picture.topics.begin();
            QCOMPARE(row.value, picture.stages[2].topicWeights.at(topic));
        }
    }

    void opensOnContributionsWithTagsThatTellThemApart() {
        test::MadePictures made;
        const DigatPicture picture = made.digat();
        Bench bench(picture, made.shown());
        auto& graph = bench.find<viz::Graph>("The reader’s graph");
        test::clickSpot(graph, 12);
        QCOMPARE(graph.data().scale.language, viz::Language::Effect);
        for (const auto& edge : graph.data().edges) {
            const double forth = edgeOf(picture.readerEdges, edge.from, edge.to).contributions[2];
            const double back = edgeOf(picture.readerEdges, edge.to, edge.from).contributions[2];
            QCOMPARE(*edge.weight, edge.from == 12 ? forth : forth + back);
        }
        int numbered = 0;
        for (const auto& tag : graph.tags()) {
            if (tag.kind == viz::Graph::Tag::Kind::Weight) {
                ++numbered;
                QVERIFY(tag.lines.at(0).endsWith(viz::signedNumber(*graph.data().edges.at(tag.index).weight, 3)));
                QCOMPARE_LT(viz::textWidth(tag.lines[0], viz::font(viz::Type::Tick)), tag.box.width());
            }
        }
        QCOMPARE_GT(numbered, 0);
        for (const auto& row : bench.find<viz::BarList>("Clicks").rows()) {
            QCOMPARE(row.value, picture.readerContributions.at(row.key.toInt()));
        }
    }

    void theThresholdSparesTheRingedNode() {
        test::MadePictures made;
        const DigatPicture picture = made.digat();
        Bench bench(picture, made.shown());
        bench.choose("Showing", "Attention");
        const auto& edges = bench.find<viz::Graph>("The candidate’s news graph").data().edges;
        QCOMPARE(edges.size(), 17U); // One to each neighbour, and the root's self-loop.
        QTest::keyClick(&bench.find<QSlider>("Hide edges below"), Qt::Key_End);
        QVERIFY(edges.size() < 17);
        QCOMPARE(std::ranges::count(edges, true, &viz::GraphEdge::numbered), 6);
        QVERIFY(std::ranges::all_of(edges, [&](const auto& edge) {
            const double forth = edgeOf(picture.newsEdges, edge.from, edge.to).attention[2];
            return edge.numbered || (forth + edgeOf(picture.newsEdges, edge.to, edge.from).attention[2]) / 2 >= 0.5;
        }));
    }

    void crowdedLabelsNeverOverlapAndHoldStill() {
        test::MadePictures made({.clicks = 50, .categories = 12, .neighbours = 25, .longTitles = true});
        Bench bench(made.digat(), made.shown(), {810, 660});
        for (viz::Graph* graph : bench.view.findChildren<viz::Graph*>()) {
            bench.choose("Layer", "Input");
            const std::vector<QRectF> before = test::placesIn(*graph);
            QVERIFY(std::ssize(before) >= graph->spotCount() + 8);
            for (const auto* layer : {"1", "2", "3"}) {
                bench.choose("Layer", layer);
                QCOMPARE(test::placesIn(*graph), before);
                QVERIFY(nothingOverlaps(*graph));
            }
            for (int step = 0; step < 5; ++step) {
                QTest::keyClick(graph, Qt::Key_Plus);
                QTest::keyClick(graph, Qt::Key_Left, Qt::ShiftModifier);
                QVERIFY(nothingOverlaps(*graph));
            }
        }
    }

    void aGraphIsLaidOutTheSameWhateverCameBefore() {
        test::MadePictures made;
        test::MadePictures other({.clicks = 50, .neighbours = 3});
        const DigatPicture picture = made.digat();
        Bench fresh(picture, made.shown());
        Bench used(other.digat(), other.shown());
        for (viz::Graph* graph : used.view.findChildren<viz::Graph*>()) {
            QTest::keyClick(graph, Qt::Key_Right, Qt::ControlModifier);
            QTest::keyClick(graph, Qt::Key_Plus);
        }
        used.view.draw(picture, made.shown());
        QCoreApplication::processEvents();
        for (viz::Graph* graph : used.view.findChildren<viz::Graph*>()) {
            QCOMPARE(test::placesIn(*graph), test::placesIn(fresh.find<viz::Graph>(graph->accessibleName())));
        }
    }

    void aDraggedNodeStaysWhereItIsPutUntilPutBack() {
        test::MadePictures made;
        Bench bench(made.digat(), made.shown());
        auto& graph = bench.find<viz::Graph>("The reader’s graph");
        const auto before = test::placesIn(graph);
        const QPointF start = graph.spotBox(3).center();
        test::drag(graph, start.toPoint(), start.toPoint() + QPoint(-30, 40));
        QCOMPARE(graph.spotBox(3).center(), start + QPointF(-30, 40));
        QCOMPARE(graph.spotBox(4), before[4]);
        QVERIFY(bench.selection.click().empty() && nothingOverlaps(graph));

        bench.choose("Layer", "1");
        test::clickSpot(graph, 3);
        QTest::keyClick(&graph, Qt::Key_Up, Qt::ControlModifier);
        QCOMPARE(graph.spotBox(3).center(), start + QPointF(-30, 28));
        QTest::mouseClick(graph.parentWidget()->findChild<QPushButton*>(), Qt::LeftButton);
        QCOMPARE(graph.spotBox(3).center(), start);
    }

    void draggingTheGroundPansOnceZoomed() {
        test::MadePictures made;
        Bench bench(made.digat(), made.shown());
        auto& graph = bench.find<viz::Graph>("The candidate’s news graph");
        QTest::mouseClick(&bench.find<QAbstractButton>("Zoom in"), Qt::LeftButton);
        const QPointF root = graph.spotBox(0).center();
        test::drag(graph, {2, 2}, {32, 22});
        QCOMPARE(graph.spotBox(0).center(), root + QPointF(30, 20));
    }

    void aHoverLightsEveryClickOfTheArticle() {
        test::MadePictures made;
        Bench bench(made.digat(), made.shown());
        auto& graph = bench.find<viz::Graph>("The reader’s graph");
        const auto around = [&](int node) {
            return graph.grab(graph.spotBox(node).toAlignedRect().adjusted(-4, -4, 4, 4)).toImage();
        };
        const std::array before{around(0), around(13), around(5)};
        bench.selection.hover("N1");
        QVERIFY(around(0) != before[0] && around(13) != before[1] && around(5) == before[2]);
    }

    void theSentenceFollowsTheNumbers() {
        test::MadePictures made({.spread = 0});
        DigatPicture picture = made.digat();
        Bench bench(picture, made.shown());
        picture.readerContributions.assign(picture.readerContributions.size(), 0);
        picture.readerContributions[0] = 0.7F;
        bench.view.draw(picture, made.shown());
        QVERIFY(bench.view.sentence().startsWith("The topic Money adds most (+0.70); of the clicks, “"));

        bench.choose("Showing", "Attention");
        std::vector<float>& weights = picture.stages.back().topicWeights;
        for (int topic = 0; topic < std::ssize(weights); ++topic) {
            weights[topic] = static_cast<float>(std::ranges::count(picture.topicOfClick, topic)) / 14;
        }
        bench.view.draw(picture, made.shown());
        QCOMPARE(bench.view.sentence(),
                 "Attention over the topics is flat: none gets over 1.0 times its share of the clicks.");
        weights[0] *= 3;
        bench.view.draw(picture, made.shown());
        QCOMPARE(bench.view.sentence(),
                 "Attention over the topics stands out most on Money, at 3.0 times its share of the clicks.");
    }
};

NEWSGLASS_SUITE(DigatViewTest);
#include "digat_view_test.moc"
