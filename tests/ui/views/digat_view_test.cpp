#include "support/suite.h"
#include "ui/views/digat/digat_view.h"
#include "view_bench.h"
#include "viz/text.h"

#include <QSlider>

using namespace newsglass;
using Bench = test::ViewBench<ui::DigatView>;

namespace {

double attention(const std::vector<DigatPicture::Edge>& edges, int from, int to, int layer) {
    return std::ranges::find_if(edges, [&](const auto& edge) { return edge.from == from && edge.to == to; })
        ->attention[layer];
}

std::vector<QRectF> labelBoxes(const viz::Graph& graph) {
    std::vector<QRectF> boxes;
    for (const auto& tag : graph.tags()) {
        if (tag.kind == viz::Graph::Tag::Kind::Label) {
            boxes.push_back(tag.box);
        }
    }
    return boxes;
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
        bench.choose("Layer", "2");
        test::clickSpot(graph, 12);
        QCOMPARE(bench.selection.click(), "N13");
        QCOMPARE(graph.data().nodes[12].label, viz::fromUtf8(test::awkwardTitle));

        double own = 0;
        for (const auto& edge : graph.data().edges) {
            const double forth = attention(picture.readerEdges, edge.from, edge.to, 1);
            const double back = attention(picture.readerEdges, edge.to, edge.from, 1);
            QCOMPARE(*edge.weight, edge.from == 12 ? forth : (forth + back) / 2);
            own += edge.numbered ? *edge.weight : 0;
        }
        QCOMPARE(static_cast<float>(own), 1.0F);
        QCOMPARE(bench.find<viz::BarList>("Local or global").rows()[0].value, picture.stages[2].localGate);
        for (const auto& row : bench.find<viz::BarList>("Topic weights").rows()) {
            const auto topic = std::ranges::find(picture.topics, row.label.toStdString()) - picture.topics.begin();
            QCOMPARE(row.value, picture.stages[2].topicWeights.at(topic));
        }
    }

    void theThresholdSparesTheRingedNode() {
        test::MadePictures made;
        Bench bench(made.digat(), made.shown());
        const auto& edges = bench.find<viz::Graph>("The candidate’s news graph").data().edges;
        QCOMPARE(edges.size(), 17U); // One to each neighbour, and the root's self-loop.
        QTest::keyClick(&bench.find<QSlider>("Hide edges below"), Qt::Key_End);
        QVERIFY(edges.size() < 17);
        QCOMPARE(std::ranges::count(edges, true, &viz::Graph::Edge::numbered), 6);
        QVERIFY(std::ranges::all_of(edges, [](const auto& edge) { return edge.numbered || *edge.weight >= 0.5; }));
    }

    void crowdedLabelsNeverOverlapAndHoldStill() {
        test::MadePictures made({.clicks = 50, .categories = 12, .neighbours = 25, .longTitles = true});
        Bench bench(made.digat(), made.shown(), {810, 660});
        for (viz::Graph* graph : bench.view.findChildren<viz::Graph*>()) {
            bench.choose("Layer", "1");
            const std::vector<QRectF> before = labelBoxes(*graph);
            bench.choose("Layer", "3");
            QVERIFY(before.size() >= 8);
            QCOMPARE(labelBoxes(*graph), before);
            const auto& tags = graph->tags();
            for (std::size_t i = 0; i < tags.size(); ++i) {
                for (std::size_t j = 0; j < i; ++j) {
                    QVERIFY(!tags[i].box.intersects(tags[j].box));
                }
            }
        }
    }

    void theSentenceFollowsTheNumbers() {
        test::MadePictures made({.spread = 0});
        DigatPicture picture = made.digat();
        Bench bench(picture, made.shown());
        QVERIFY(bench.view.sentence().endsWith("6 topics about evenly."));
        picture.stages.back().topicWeights[0] = 0.7F;
        bench.view.draw(picture, made.shown());
        QCOMPARE(bench.view.sentence(),
                 "DIGAT ranks it 2nd of 12, linking it to 16 related articles and looking most at Money.");
    }
};

NEWSGLASS_SUITE(DigatViewTest);
#include "digat_view_test.moc"
