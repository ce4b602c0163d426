#include "core/models/digat/digat.h"

namespace newsglass::digat {
namespace {

using Arguments = InterventionKind::Arguments;
using Taps = std::span<const TapShape>;

constexpr std::array<std::string_view, 2> graphNames{"news", "reader"};
constexpr std::string_view topicPrefix = "topic=";

Graph graphOf(const std::string& name) {
    return static_cast<Graph>(choiceOf(name, graphNames));
}

TapEdit::Pick pickNode(const std::string& node) {
    return [node](const Seen& seen) {
        return seen.article != nullptr ? seen.article->id == node : topicNode(seen.item.name) == node;
    };
}

TapEdit cut(const Tap& tap, TapEdit::Pick members, TapEdit::Pick rows = {}) {
    return {.tap = &tap, .action = TapEdit::Action::Cut, .rows = std::move(rows), .members = std::move(members)};
}

InterventionPlan planCutNode(Arguments given, Taps /*taps*/) {
    const TapEdit::Pick node = pickNode(given[1]);
    if (graphOf(given[0]) == Graph::Reader) {
        return {{cut(readerEdges, node), cut(clickAttention, node), cut(topicAttention, node)}};
    }
    // The same article may be the root of another candidate's graph, which keeps it.
    const TapEdit::Pick neighbour = [node](const Seen& seen) { return seen.item.part > 0 && node(seen); };
    return {{cut(newsEdges, neighbour), cut(neighbourAttention, neighbour)}};
}

InterventionPlan planCutEdge(Arguments given, Taps /*taps*/) {
    const Tap& edges = graphOf(given[0]) == Graph::News ? newsEdges : readerEdges;
    return {{cut(edges, pickNode(given[1]), pickNode(given[2])), cut(edges, pickNode(given[2]), pickNode(given[1]))}};
}

InterventionPlan planNoNeighbours(Arguments /*given*/, Taps /*taps*/) {
    return {{cut(newsEdges, [](const Seen& seen) { return seen.item.part > 0; }),
             {.tap = &localGate, .action = TapEdit::Action::Fill, .value = 1}}};
}

constexpr std::array<InterventionKind, 4> kinds{{
    {"cut-node", "GRAPH,NODE", "Nothing looks at this node of the news or reader graph: an article, or topic=CATEGORY",
     planCutNode},
    {"cut-edge", "GRAPH,NODE,NODE", "The two nodes do not look at each other in any layer", planCutEdge},
    {"no-interaction", "", "Neither graph's layers are steered by the other's context",
     [](Arguments /*given*/, Taps /*taps*/) {
         return InterventionPlan{{{.tap = &newsSteering}, {.tap = &readerSteering}}};
     }},
    {"no-neighbours", "", "A candidate is read without its news graph", planNoNeighbours},
}};

Intervention made(std::size_t kind, std::vector<std::string> arguments) {
    return {std::string(info().key), std::string(kinds.at(kind).key), std::move(arguments)};
}

std::string nameOf(Graph graph) {
    return std::string(graphNames.at(static_cast<std::size_t>(graph)));
}

} // namespace

std::span<const InterventionKind> interventions() {
    return kinds;
}

std::string topicNode(std::string_view category) {
    return std::string(topicPrefix) + std::string(category);
}

Intervention cutNode(Graph graph, const std::string& node) {
    return made(0, {nameOf(graph), node});
}

Intervention cutEdge(Graph graph, const std::string& one, const std::string& other) {
    return made(1, {nameOf(graph), std::min(one, other), std::max(one, other)});
}

Intervention noInteraction() {
    return made(2, {});
}

} // namespace newsglass::digat
