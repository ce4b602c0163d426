#include "core/models/digat/digat.h"
#include "graph_hands.h"
#include "mixed_reader.h"
#include "support/suite.h"
#include "ui/click_spot.h"
#include "viz/canvas/text.h"
#include "viz/charts/bar_list.h"

#include <QCheckBox>

namespace newsglass::test {

/// DIGAT's tab in the real window, held against the taps of a forward pass.
class DigatWindowTest : public QObject {
    Q_OBJECT

    static constexpr int lastLayer = 2;

    MixedReader reader_{"digat"};
    static inline const QString news = "The candidate’s news graph";
    static inline const QString clicks = "The reader’s graph";

    /// An edge's attention as a multiple of an even share of the node's edges that are not cut.
    static double weight(const Recording& edges, int from, int to) {
        const auto first = edges.sources.begin() + edges.offsets[from];
        const auto live = std::ranges::count_if(edges.weights(from), [](float each) { return each > 0; });
        return static_cast<double>(live) *
               edges.mean(static_cast<int>(std::find(first, edges.sources.end(), to) - edges.sources.begin()));
    }

    /// Whether both graphs' numbers are this layer's taps, between the right headlines and topics.
    bool drawsTapsOf(User& user, const std::vector<Intervention>& interventions, int layer = lastLayer) {
        const Trace trace = reader_.model().trace(reader_.logged(interventions), 0);
        bool same = user.seesPicture();
        for (const auto& [name, tap] : {std::pair(news, &digat::newsEdges), {clicks, &digat::readerEdges}}) {
            const Recording& recorded = trace.at(*tap, layer);
            const auto label = [&](int node) {
                const Item& item = recorded.rows.at(node);
                return viz::fromUtf8(item.article < 0 ? item.name : trace.articles[item.article].article->title);
            };
            const auto& graph = onShow<viz::Graph>(user, name);
            const std::vector<viz::Datum> numbers = graph.numbers();
            auto drawn = numbers.begin();
            for (const viz::GraphEdge& edge : graph.data().edges) {
                if (edge.weight) {
                    const double forth = weight(recorded, edge.from, edge.to);
                    const double expected = edge.numbered ? forth : (forth + weight(recorded, edge.to, edge.from)) / 2;
                    same = same && drawn->row == label(edge.from) && drawn->column.mid(2) == label(edge.to) &&
                           std::abs(drawn->value - expected) < 1e-5;
                    ++drawn;
                }
            }
            same = same && !numbers.empty();
        }
        return same;
    }

    void openOnAttention(User& user) const {
        reader_.open(user);
        user.chooseSegment("Showing", 1);
        // The sentences change, and with them the room for the graphs.
        QCoreApplication::processEvents();
    }

    static int edgeBetween(const viz::Graph& graph, int one, int other) {
        const auto& edges = graph.data().edges;
        const auto joins = [&](const auto& edge) { return std::minmax(edge.from, edge.to) == std::minmax(one, other); };
        return static_cast<int>(std::ranges::find_if(edges, joins) - edges.begin());
    }

    static void clickEdge(viz::Graph& graph, int edge) {
        const QPointF middle = graph.edgePath(edge).pointAtPercent(0.5) + QPointF(viz::Canvas::inset, 0);
        QTest::mouseClick(&graph, Qt::LeftButton, {}, middle.toPoint());
    }

    void await(User& user, const std::vector<Intervention>& interventions) {
        const QString change = reader_.scoreChange(interventions);
        EVENTUALLY((interventions.empty() ? !user.sees("Intervened") : user.sees(change)) && user.seesPicture());
        QCoreApplication::processEvents();
        QVERIFY(drawsTapsOf(user, interventions));
    }

private slots:
    void drawsTheRecordedTaps() {
        User user(reader_.fresh());
        openOnAttention(user);
        auto& graph = onShow<viz::Graph>(user, clicks);
        QVERIFY(graph.describe(1).startsWith(awkwardHeadline + '\n'));
        QVERIFY(graph.describe(2).startsWith(danishHeadline + '\n'));
        const Trace trace = reader_.model().trace(reader_.logged(), 0);
        for (int layer = 1; layer <= lastLayer; ++layer) {
            user.chooseSegment("Layer", layer);
            clickSpot(graph, layer);
            QVERIFY(drawsTapsOf(user, {}, layer));
            QCOMPARE(onShow<viz::BarList>(user, "The candidate and its neighbours").rows()[0].value,
                     trace.at(digat::localGate, layer).mean(0));
            const Recording& topics = trace.at(digat::topicAttention, layer);
            for (const auto& row : onShow<viz::BarList>(user, "Topics").rows()) {
                const auto topic = std::ranges::find(topics.members, row.label.toStdString(), &Item::name);
                QCOMPARE(row.value, topics.weights(0).at(topic - topics.members.begin()));
            }
        }
    }

    void opensOnTheClicksContributions() {
        User user(reader_.fresh());
        reader_.open(user);
        const std::vector<float> parts = reader_.model().clickContributions(Question{reader_.logged()}.compared());
        const auto& rows = onShow<viz::BarList>(user, "Clicks").rows();
        QCOMPARE(rows.size(), parts.size());
        for (const auto& row : rows) {
            QCOMPARE_LT(std::abs(row.value - parts.at(row.key.toInt())), 1e-5);
        }
    }

    void cutsStayInPlaceAndAreRestored() {
        User user(reader_.fresh());
        openOnAttention(user);
        auto& graph = onShow<viz::Graph>(user, clicks);
        auto& other = onShow<viz::Graph>(user, news);
        const auto before = std::pair(placesIn(graph), placesIn(other));
        user.click("Cut node or edge");
        clickSpot(graph, 0);
        std::vector cuts{digat::cutNode(digat::Graph::Reader, "N7")};
        await(user, cuts);
        QVERIFY(graph.data().nodes[0].cut && graph.data().nodes[4].cut && !graph.data().nodes[1].cut);

        clickEdge(graph, edgeBetween(graph, 2, 7));
        cuts.push_back(digat::cutEdge(digat::Graph::Reader, "N50", digat::topicNode("food")));
        await(user, cuts);
        QVERIFY(graph.data().edges.at(edgeBetween(graph, 2, 7)).cut);
        clickSpot(other, 0); // The root stays.
        clickSpot(other, 1);
        cuts.push_back(digat::cutNode(digat::Graph::News, other.data().nodes[1].key.toStdString()));
        await(user, cuts);
        QCOMPARE(placesIn(graph), before.first);
        QCOMPARE(placesIn(other), before.second);

        user.press(QKeySequence::Undo);
        clickEdge(graph, edgeBetween(graph, 2, 7));
        clickSpot(graph, 4);
        await(user, {});
        QVERIFY(!graph.data().nodes[0].cut && !other.data().nodes[1].cut);
        QTest::keyClick(&graph, Qt::Key_Escape);
        QVERIFY(user.find("Cut node or edge"));
    }

    void theKeyboardCutsNodesAndEdges() {
        User user(reader_.fresh());
        openOnAttention(user);
        auto& graph = onShow<viz::Graph>(user, clicks);
        QTest::keyClick(&graph, Qt::Key_Right);
        QTest::keyClick(&graph, Qt::Key_Return);
        QTest::keyClick(&graph, Qt::Key_E);
        QVERIFY(graph.accessibleDescription().contains("to itself"));
        QTest::keyClick(&graph, Qt::Key_E);
        QVERIFY(graph.accessibleDescription().contains("to “" + awkwardHeadline + "”\nAttention, times even: "));
        QTest::keyClick(&graph, Qt::Key_Delete);
        await(user, {digat::cutEdge(digat::Graph::Reader, "N7", "N1")});
        QVERIFY(user.await("Undo").accessibleDescription().startsWith("Cut “<b>R&D</b> at"));
        QTest::keyClick(&graph, Qt::Key_Delete);
        await(user, {});

        QTest::keyClick(&graph, Qt::Key_Down);
        QTest::keyClick(&graph, Qt::Key_Return);
        const viz::GraphNode node = graph.data().nodes[graph.data().ringed];
        QTest::keyClick(&graph, Qt::Key_Delete);
        await(user,
              {digat::cutNode(digat::Graph::Reader, node.key.isEmpty() ? digat::topicNode(node.label.toStdString())
                                                                       : node.key.toStdString())});
    }

    void withEveryTopicCutItSaysSo() {
        User user(reader_.fresh());
        openOnAttention(user);
        user.click("Cut node or edge");
        for (const int topic : {6, 7, 8}) {
            clickSpot(onShow<viz::Graph>(user, clicks), topic);
        }
        EVENTUALLY(user.sees("DIGAT has no topic left to look at"));
        QCOMPARE(onShow<viz::BarList>(user, "Topics").rows()[0].detail, "cut");
    }

    void theInteractionIsSwitchedOffAndUndone() {
        User user(reader_.fresh());
        openOnAttention(user);
        QTest::keyClick(&user.await("Interaction"), Qt::Key_Space);
        await(user, {digat::noInteraction()});
        QVERIFY(!onShow<QCheckBox>(user, "Interaction").isChecked());
        user.press(QKeySequence::Undo);
        await(user, {});
        QVERIFY(onShow<QCheckBox>(user, "Interaction").isChecked());
    }
};

NEWSGLASS_SUITE(DigatWindowTest);

} // namespace newsglass::test

#include "digat_window_test.moc"
