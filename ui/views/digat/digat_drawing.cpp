#include "ui/views/digat/digat_drawing.h"

#include "ui/views/shared/phrases.h"
#include "ui/wording.h"
#include "viz/graph_layout.h"
#include "viz/text.h"

#include <algorithm>
#include <map>

namespace newsglass::ui::digat {
namespace {

using Edges = std::vector<DigatPicture::Edge>;
using Role = viz::Graph::Role;

/// For each pair of different nodes that are joined, the mean of the two directions in a layer.
std::map<std::pair<int, int>, double> pairWeights(const Edges& edges, int layer) {
    std::map<std::pair<int, int>, double> pairs;
    for (const auto& edge : edges) {
        if (edge.from != edge.to) {
            pairs[std::minmax(edge.from, edge.to)] += layer < 0 ? 0 : edge.attention.at(layer) / 2;
        }
    }
    return pairs;
}

/// Over all layers, so that a colour means the same in each.
viz::Scale edgeScale(const Edges& edges, int layers, int ringed) {
    double largest = 0;
    for (int layer = 0; layer < layers; ++layer) {
        for (const auto& [pair, weight] : pairWeights(edges, layer)) {
            largest = std::max(largest, weight);
        }
    }
    for (const auto& edge : edges) {
        if (edge.from == ringed && !edge.attention.empty()) {
            largest = std::max<double>(largest, std::ranges::max(edge.attention));
        }
    }
    return viz::Scale::fitting(viz::Language::Attention, largest);
}

void addEdges(DrawnGraph& graph, const DigatPicture& picture, const Edges& edges, const GraphChoice& choice) {
    const int layer = choice.stage - 1;
    const auto known = [layer](double weight) { return layer < 0 ? std::nullopt : std::optional(weight); };
    graph.data.ringed = choice.ringed;
    graph.data.scale = edgeScale(edges, static_cast<int>(picture.stages.size()) - 1, choice.ringed);
    for (const auto& [pair, weight] : pairWeights(edges, layer)) {
        ++graph.edges;
        if (pair.first == choice.ringed || pair.second == choice.ringed) {
            continue;
        }
        if (layer < 0 || weight >= choice.threshold) {
            graph.data.edges.push_back({pair.first, pair.second, known(weight)});
            continue;
        }
        ++graph.hidden;
        // A click keeps a plain hairline to its topic, or large topics, whose edges are all light, would fall apart.
        if (graph.data.nodes[pair.first].role != Role::Hub && graph.data.nodes[pair.second].role == Role::Hub) {
            graph.data.edges.push_back({pair.first, pair.second});
        }
    }
    for (const auto& edge : edges) {
        const double weight = layer < 0 ? 0 : edge.attention.at(layer);
        if (edge.from == choice.ringed) {
            graph.data.edges.push_back({.from = edge.from, .to = edge.to, .weight = known(weight), .numbered = true});
            if (layer >= 0) {
                graph.data.nodes[edge.to].tooltip +=
                    QObject::tr("\nAttention from the ringed node: %1").arg(viz::number(weight, 3));
            }
        }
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
                                    .importance = picture.stages.back().neighbourWeights.at(i)});
    }
    for (int hop = hops; hop > 0; --hop) {
        graph.data.rings.push_back({viz::ringRadius(hop, hops), viz::counted(hop, "hop")});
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
    const std::vector<double> importance = clickWeights(picture, static_cast<int>(picture.stages.size()) - 1);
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
             .importance = importance[click]});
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
                                    .importance = picture.stages.back().topicWeights.at(topic)});
        if (topics > 1 || clicks < 3) {
            patch.nodes.push_back(clicks + topic);
        }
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
    const auto pairs = pairWeights(picture.readerEdges, stage - 1);
    int hundredths = 0;
    while (std::ranges::count_if(pairs, [&](const auto& pair) { return pair.second >= hundredths / 100.0; }) >
           mostEdges) {
        ++hundredths;
    }
    return hundredths;
}

std::vector<double> clickWeights(const DigatPicture& picture, int stage) {
    const auto& at = picture.stages.at(stage);
    std::vector<double> weights;
    weights.reserve(picture.clicks.size());
    for (std::size_t click = 0; click < picture.clicks.size(); ++click) {
        weights.push_back(at.clickWeights.at(click) * at.topicWeights.at(picture.topicOfClick[click]));
    }
    return weights;
}

int leadingClick(const DigatPicture& picture) {
    const auto& last = picture.stages.back();
    const auto standing = [&](int click) {
        return std::pair(last.topicWeights.at(picture.topicOfClick[click]), last.clickWeights.at(click));
    };
    int leading = -1;
    for (int click = 0; click < std::ssize(picture.clicks); ++click) {
        if (leading < 0 || standing(click) >= standing(leading)) {
            leading = click;
        }
    }
    return leading;
}

QString sentence(const DigatPicture& picture, const Shown& shown) {
    const auto related = std::ssize(picture.news) - 1;
    const QString links = related == 0 ? QObject::tr("no related article") : viz::counted(related, "related article");
    if (picture.clicks.empty()) {
        return QObject::tr("DIGAT links it to %1, but has no clicks to match it with.").arg(links);
    }
    const auto& weights = picture.stages.back().topicWeights;
    QStringList names;
    for (const int topic : standouts(std::vector<double>(weights.begin(), weights.end()), 2)) {
        names << categoryText(picture.topics[topic]);
    }
    QString looks = QObject::tr("looking most at %1").arg(viz::listed(names));
    if (weights.size() == 1) {
        looks = QObject::tr("looking at one topic, %1").arg(categoryText(picture.topics[0]));
    } else if (names.isEmpty()) {
        looks = QObject::tr("looking at %1 topics about evenly").arg(weights.size());
    }
    return QObject::tr("DIGAT ranks it %1, linking it to %2 and %3.").arg(rankText(shown), links, looks);
}

std::vector<viz::BarList::Row> gateRows(const DigatPicture& picture, int stage) {
    const double local = picture.stages.at(stage).localGate;
    const auto related = std::ssize(picture.news) - 1;
    return {{.label = QObject::tr("Local"),
             .detail = QObject::tr("the article itself"),
             .value = local,
             .strong = local >= 0.5},
            {.label = QObject::tr("Global"),
             .detail = related == 0 ? QObject::tr("itself again")
                                    : QObject::tr("its %1").arg(viz::counted(related, "neighbour")),
             .value = 1 - local,
             .strong = local < 0.5}};
}

std::vector<viz::BarList::Row> topicRows(const DigatPicture& picture, const viz::CategoryMarks& marks, int stage) {
    std::multimap<float, std::size_t, std::greater<>> order;
    for (std::size_t topic = 0; topic < picture.topics.size(); ++topic) {
        order.emplace(picture.stages.back().topicWeights.at(topic), topic);
    }
    const auto& weights = picture.stages.at(stage).topicWeights;
    const std::vector<int> top = standouts(std::vector<double>(weights.begin(), weights.end()), 2);
    std::vector<viz::BarList::Row> rows;
    rows.reserve(order.size());
    for (const auto& [last, topic] : order) {
        rows.push_back({.label = categoryText(picture.topics[topic]),
                        .value = weights.at(topic),
                        .mark = marks.mark(picture.topics[topic]),
                        .key = QString::number(picture.clicks.size() + topic),
                        .strong = std::ranges::count(top, static_cast<int>(topic)) > 0});
    }
    return rows;
}

} // namespace newsglass::ui::digat
