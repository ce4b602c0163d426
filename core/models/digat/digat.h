#pragma once

#include "core/models/inputs.h"
#include "core/models/registry.h"

namespace newsglass::digat {

const ModelInfo& info();

inline const Setting<int> layers{{"layers", "Rounds in which the two graphs update each other", 2, 3, 1, 12}};
inline const Setting<int> neighbours{
    {"neighbours", "M, the similar articles added for each node of the news graph", 3, 5, 0, 16}};
inline const Setting<int> hops{{"hops", "K, how far the news graph reaches from the candidate", 2, 2, 0, 3}};
inline const Setting<bool> topicPrior{
    {"topic_prior", "A topic's attention is multiplied by its number of clicks", true, false}};
inline const Setting<bool> readerGraph{
    {"reader_graph", "Link the reader's clicks and topics; off leaves each node to itself", true, true}};
inline const Setting<bool> interaction{
    {"interaction", "Each graph's layers are steered by the other's context", true, true}};
inline const Setting<std::string> similarity{{"similarity",
                                              "What the news graph's retrieval compares",
                                              "word_vectors",
                                              "word_vectors",
                                              0,
                                              0,
                                              {"word_vectors", "language_model"}}};

bool usesLanguageModel(const Settings& settings);

/// Lists the news graphs' nodes: for each pair, the candidate and its neighbours. An item's `part` is its hop.
std::vector<Item> listNewsNodes(const Pass& pass);
/// Lists the reader graphs' nodes: for each pair, clicks and then topics. An item's `part` is its topic's index.
std::vector<Item> listReaderNodes(const Pass& pass);
std::vector<Item> listTopics(const Pass& pass);

inline constexpr Axis newsNode{"news node", listNewsNodes};
inline constexpr Axis readerNode{"reader node", listReaderNodes};
inline constexpr Axis topic{"topic", listTopics};

inline constexpr Tap titleAttention{"title_attention",  "How each title word looks at the others",
                                    TapKind::Attention, axis::titleWord,
                                    axis::titleWord,    "head",
                                    &titleValues};
inline constexpr Tap titlePool{
    "title_pool", "Each word's weight in its title", TapKind::Attention, axis::article, axis::titleWord, "weight"};

// These are met in layers 1 and up.
inline constexpr Tap newsEdges{"news_edges",       "How each node of the news graph looks at its neighbours",
                               TapKind::Attention, newsNode,
                               newsNode,           "weight"};
inline constexpr Tap readerEdges{"reader_edges",     "How each node of the reader's graph looks at its neighbours",
                                 TapKind::Attention, readerNode,
                                 readerNode,         "weight"};
inline constexpr Tap newsSteering{"news_steering",
                                  "The reader's context, as it steers a layer of the news graph",
                                  TapKind::Activation,
                                  axis::candidate,
                                  {},
                                  "channel"};
inline constexpr Tap readerSteering{"reader_steering",
                                    "The news context, as it steers a layer of the reader's graph",
                                    TapKind::Activation,
                                    axis::candidate,
                                    {},
                                    "channel"};

// These are met at the input too, as layer 0.
inline constexpr Tap newsNodes{"news_nodes", "The news graph's node vectors", TapKind::Activation, newsNode, {},
                               "channel"};
inline constexpr Tap readerNodes{"reader_nodes", "The reader graph's node vectors", TapKind::Activation, readerNode, {},
                                 "channel"};
inline constexpr Tap neighbourAttention{"neighbour_attention",
                                        "Each neighbour's weight in the global news vector",
                                        TapKind::Attention,
                                        axis::candidate,
                                        newsNode,
                                        "weight"};
inline constexpr Tap localGate{
    "local_gate", "The candidate's own share against its neighbours'", TapKind::Gate, axis::candidate, {}, "channel"};
inline constexpr Tap clickAttention{
    "click_attention", "Each click's weight in its topic", TapKind::Attention, topic, readerNode, "weight"};
inline constexpr Tap topicAttention{
    "topic_attention", "Each topic's weight in the reader", TapKind::Attention, axis::candidate, topic, "weight"};
inline constexpr Tap newsContext{"news_context",
                                 "The news graph's context, which steers the reader's graph",
                                 TapKind::Activation,
                                 axis::candidate,
                                 {},
                                 "channel"};
inline constexpr Tap readerContext{"reader_context",
                                   "The reader graph's context, which steers the news graph",
                                   TapKind::Activation,
                                   axis::candidate,
                                   {},
                                   "channel"};

enum class Graph { News, Reader };

/// The name of a topic's node. Other nodes go by their article's id.
std::string topicNode(std::string_view category);
/// Cuts a node, so that nothing looks at it. The root of a news graph cannot be cut.
Intervention cutNode(Graph graph, const std::string& node);
/// Cuts an edge, in both directions and every layer.
Intervention cutEdge(Graph graph, const std::string& one, const std::string& other);
/// Makes both graphs' layers plain graph attention. The news context still picks among the reader's topics.
Intervention noInteraction();

std::span<const InterventionKind> interventions();
std::span<const Check> checks();

} // namespace newsglass::digat
