#include "ui/views/digat/digat_graphs.h"

#include "ui/views/shared/phrases.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/graph/graph_layout.h"

#include <algorithm>
#include <map>

namespace newsglass::ui::digat {
namespace {

using Edges = std::vector<DigatPicture::Edge>;
using Role = viz::GraphNode::Role;

/// Two joined nodes, or a node and itself. Each pair of numbers is from the lower node to the higher, and back.
struct Link {
    std::array<double, 2> attention{};
    std::array<double, 2> drawn{}; ///< The contributions, or the attention as a multiple of even.

    double meanAttention() const { return (attention[0] + attention[1]) / 2; }
    /// Both directions as one number.
    double whole(Quantity quantity) const { return (drawn[0] + drawn[1]) / (quantity == Quantity::Attention ? 2 : 1); }
};

/// A graph's links, by their lower and higher node. Before the first layer they weigh nothing.
std::map<std::pair<int, int>, Link> linksOf(const Edges& edges, int stage, Quantity quantity) {
    std::map<int, int> degrees;
    for (const auto& edge : edges) {
        degrees[edge.from] += edge.attention.front() > 0 ? 1 : 0;
    }
    std::map<std::pair<int, int>, Link> links;
    for (const auto& edge : edges) {
        Link& link = links[std::minmax(edge.from, edge.to)];
        if (const int way = edge.from > edge.to ? 1 : 0; stage > 0) {
            link.attention.at(way) = edge.attention.at(stage - 1);
            link.drawn.at(way) = quantity == Quantity::Attention ? link.attention.at(way) * degrees[edge.from]
                                                                 : edge.contributions.at(stage - 1);
        }
    }
    return links;
}

/// The edges' scale over all layers, so that a colour means the same in each.
viz::Scale edgeScale(const Edges& edges, int stages, const GraphChoice& choice) {
    double largest = 0;
    for (int stage = 1; stage < stages; ++stage) {
        for (const auto& [ends, link] : linksOf(edges, stage, choice.quantity)) {
            if (ends.first == choice.ringed || ends.second == choice.ringed) {
                largest = std::max(largest, std::abs(link.drawn.at(ends.first == choice.ringed ? 0 : 1)));
            } else if (ends.first != ends.second) {
                largest = std::max(largest, std::abs(link.whole(choice.quantity)));
            }
        }
    }
    return choice.quantity == Quantity::Attention
               ? viz::Scale{viz::Language::Attention, viz::roundCeiling(std::max(largest, 4.0)), 1}
               : viz::Scale::fitting(viz::Language::Effect, largest);
}

/// Gives the first nodes their discs, and labels those that do most first.
void addContributions(viz::GraphData& data, const std::vector<float>& contributions) {
    const double largest = std::abs(Strongest(std::vector<double>(contributions.begin(), contributions.end())).value);
    for (std::size_t index = 0; index < contributions.size() && largest > 0; ++index) {
        viz::GraphNode& node = data.nodes[index];
        node.effect = contributions[index] / largest;
        node.importance = std::abs(node.effect);
        node.tooltip += QObject::tr("\nContributes %1").arg(viz::signedNumber(contributions[index], 3));
    }
}

void markCuts(viz::GraphData& data, const Cuts& cuts) {
    for (int index = 0; index < std::ssize(data.nodes); ++index) {
        viz::GraphNode& node = data.nodes[index];
        node.cut = cuts.hasNode(index);
        if (node.cut) {
            node.tooltip += QObject::tr("\nCut: nothing looks at it. Delete restores it.");
        }
    }
}

void addEdges(DrawnGraph& graph, const DigatPicture& picture, const Edges& edges, const GraphChoice& choice) {
    viz::GraphData& data = graph.data;
    data.ringed = choice.ringed;
    data.scale = edgeScale(edges, static_cast<int>(picture.stages.size()), choice);
    const bool attention = choice.quantity == Quantity::Attention;
    markCuts(data, choice.cuts);
    for (auto [ends, link] : linksOf(edges, choice.stage, choice.quantity)) {
        viz::GraphEdge edge{.from = ends.first, .to = ends.second, .cut = choice.cuts.hasEdge(ends.first, ends.second)};
        if (edge.to == choice.ringed && edge.from != edge.to) {
            std::swap(edge.from, edge.to);
            std::ranges::reverse(link.attention);
            std::ranges::reverse(link.drawn);
        }
        edge.numbered = edge.from == choice.ringed;
        if (edge.from == edge.to && !edge.numbered && !edge.cut) {
            continue;
        }
        if (choice.stage > 0 && !edge.cut && !data.nodes[edge.from].cut && !data.nodes[edge.to].cut) {
            edge.directions = link.drawn;
            edge.weight = edge.numbered ? link.drawn[0] : link.whole(choice.quantity);
        }
        if (edge.weight && edge.numbered) {
            data.nodes[edge.to].tooltip +=
                QObject::tr("\nAttention from the ringed node: %1").arg(viz::number(link.attention[0], 3));
        } else if (edge.weight && (attention ? link.meanAttention() : std::abs(*edge.weight) / data.scale.maximum / 2) <
                                      choice.threshold) {
            ++graph.hidden;
            // A click keeps a plain hairline to its topic, or large topics, whose edges are all light, would fall
            // apart.
            if (data.nodes[edge.from].role == Role::Hub || data.nodes[edge.to].role != Role::Hub) {
                continue;
            }
            edge.weight.reset();
        }
        data.edges.push_back(edge);
    }
}

/// For each news node, the first node one hop nearer that it is joined to.
std::vector<int> parentsOf(const DigatPicture& picture) {
    std::vector<int> parents(picture.news.size(), 0);
    for (const auto& edge : picture.newsEdges) {
        int& parent = parents[edge.to];
        const bool nearer = edge.from < edge.to && picture.news[edge.from].hop + 1 == picture.news[edge.to].hop;
        if (nearer && (parent == 0 || edge.from < parent)) {
            parent = edge.from;
        }
    }
    return parents;
}

} // namespace

DrawnGraph newsGraph(const DigatPicture& picture, const viz::CategoryMarks& marks, const GraphChoice& choice) {
    DrawnGraph graph;
    const std::vector<QPointF> positions = viz::ringLayout(parentsOf(picture));
    int hops = 0;
    for (std::size_t i = 0; i < picture.news.size(); ++i) {
        const auto& [article, hop] = picture.news[i];
        hops = std::max(hops, hop);
        const QString place = i == 0 ? QObject::tr("The candidate")
                                     : QObject::tr("%1 away; weight among the neighbours: %2")
                                           .arg(viz::counted(hop, "hop"),
                                                viz::number(picture.stages.at(choice.stage).neighbourWeights.at(i), 3));
        graph.data.nodes.push_back({.position = positions[i],
                                    .role = i == 0     ? Role::Root
                                            : hop == 1 ? Role::Major
                                                       : Role::Minor,
                                    .mark = marks.mark(article->category),
                                    .label = headline(*article),
                                    .tooltip = headline(*article) + '\n' + place,
                                    .key = viz::fromUtf8(article->id),
                                    .importance = picture.untouched.neighbourWeights.at(i)});
    }
    for (int hop = hops; hop > 0; --hop) {
        graph.data.rings.push_back({viz::ringRadius(hop, hops), viz::counted(hop, "hop")});
    }
    if (choice.quantity == Quantity::Contribution) {
        addContributions(graph.data, picture.newsContributions);
    }
    addEdges(graph, picture, picture.newsEdges, choice);
    return graph;
}

DrawnGraph readerGraph(const DigatPicture& picture, const viz::CategoryMarks& marks, const GraphChoice& choice) {
    DrawnGraph graph;
    const auto clicks = static_cast<int>(picture.clicks.size());
    const auto topics = static_cast<int>(picture.topics.size());
    const auto& stage = picture.stages.at(choice.stage);
    const std::vector<QPointF> positions = viz::clusterLayout(picture.topicOfClick, topics);
    const auto& untouched = picture.untouched;
    auto& patches = graph.data.patches;
    patches.resize(topics);
    for (int click = 0; click < clicks; ++click) {
        const Article& article = *picture.clicks[click];
        graph.data.nodes.push_back(
            {.position = positions[click],
             .mark = marks.mark(article.category),
             .label = headline(article),
             .tooltip = QObject::tr("%1\nWeight within its topic: %2")
                            .arg(clickTooltip(article, click, clicks), viz::number(stage.clickWeights.at(click), 3)),
             .key = viz::fromUtf8(article.id),
             .importance = untouched.clickWeights.at(click) * untouched.topicWeights.at(picture.topicOfClick[click])});
        patches[picture.topicOfClick[click]].nodes.push_back(click);
    }
    for (int topic = 0; topic < topics; ++topic) {
        const QString name = categoryText(picture.topics[topic]);
        auto& patch = patches[topic];
        patch.mark = marks.mark(picture.topics[topic]);
        graph.data.nodes.push_back({.position = positions[clicks + topic],
                                    .role = Role::Hub,
                                    .mark = patch.mark,
                                    .label = name,
                                    .tooltip = QObject::tr("%1, %2\nTopic weight: %3")
                                                   .arg(name, viz::counted(std::ssize(patch.nodes), "click"),
                                                        viz::number(stage.topicWeights.at(topic), 3)),
                                    .importance = untouched.topicWeights.at(topic)});
        if (topics > 1 || clicks < 3) {
            patch.nodes.push_back(clicks + topic);
        }
    }
    if (choice.quantity == Quantity::Contribution) {
        addContributions(graph.data, picture.readerContributions);
    }
    addEdges(graph, picture, picture.readerEdges, choice);
    // Clicks of one topic lie on an arc, where straight edges would run over each other.
    for (auto& edge : graph.data.edges) {
        if (edge.from < clicks && edge.to < clicks && topics > 1) {
            edge.bendsTo = clicks + picture.topicOfClick[edge.from];
        }
    }
    return graph;
}

int legibleThreshold(const DigatPicture& picture, int stage) {
    constexpr int mostEdges = 130;
    const auto links = linksOf(picture.readerEdges, stage, Quantity::Attention);
    int hundredths = 0;
    const auto isShown = [&](const auto& entry) {
        return entry.first.first != entry.first.second && entry.second.meanAttention() >= hundredths / 100.0;
    };
    while (std::ranges::count_if(links, isShown) > mostEdges) {
        ++hundredths;
    }
    return hundredths;
}

} // namespace newsglass::ui::digat
