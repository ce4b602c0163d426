// What the scan measures of DIGAT's graphs.
#include "core/models/digat/digat.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass::digat {
namespace {

using Samples = std::vector<Check::Sample>;

template <const Tap& tap, void (*measure)(const Recording&, Samples&)>
Samples inEachLayer(const Trace& trace) {
    Samples samples;
    for (const Recording& recording : trace.recordings) {
        if (recording.tap == &tap) {
            measure(recording, samples);
        }
    }
    return samples;
}

/// Samples each node's attention to itself. Nodes with no other edge have no choice, and are left out.
void selfLoops(const Recording& edges, Samples& samples) {
    for (int node = 0; node < std::ssize(edges.rows); ++node) {
        const auto [begin, end] = std::pair(edges.offsets[node], edges.offsets[node + 1]);
        for (int edge = begin; edge < end && end - begin > 1; ++edge) {
            if (edges.sources[edge] == node) {
                samples.push_back({edges.layer, edges.mean(edge)});
            }
        }
    }
}

void saturation(const Recording& gate, Samples& samples) {
    for (const float value : gate.values) {
        samples.push_back({gate.layer, value < 0.05F || value > 0.95F ? 1.0 : 0.0});
    }
}

/// The mean cosine of two nodes of one graph, from the length of the sum of their directions.
void likeness(const Recording& nodes, Samples& samples) {
    for (auto first = nodes.rows.begin(); first != nodes.rows.end();) {
        const auto last = std::find_if(first, nodes.rows.end(), [&](const Item& node) {
            return node.query != first->query || node.candidate != first->candidate;
        });
        std::vector<double> sum(nodes.columns);
        double count = 0;
        for (; first != last; ++first) {
            const std::span<const float> vector = nodes.at(static_cast<int>(first - nodes.rows.begin()));
            if (const double length = std::sqrt(std::inner_product(vector.begin(), vector.end(), vector.begin(), 0.0));
                length != 0) {
                std::ranges::transform(sum, vector, sum.begin(), [&](double a, float b) { return a + b / length; });
                ++count;
            }
        }
        if (count > 1) {
            const double squared = std::inner_product(sum.begin(), sum.end(), sum.begin(), 0.0);
            samples.push_back({nodes.layer, std::max((squared - count) / (count * (count - 1)), 0.0)});
        }
    }
}

Samples isolatedRoots(const Trace& trace) {
    const std::vector<int>& offsets = trace.at(neighbourAttention, 0).offsets;
    Samples samples;
    for (std::size_t pair = 1; pair < offsets.size(); ++pair) {
        samples.push_back({-1, offsets[pair] == offsets[pair - 1] ? 1.0 : 0.0});
    }
    return samples;
}

constexpr std::string_view loopMeaning = "The weight that a node gives itself; near 1, the graph is not used";
constexpr std::string_view likenessMeaning = "The mean cosine of two nodes of one graph; near 1, they have merged";

constexpr std::array<Check, 6> all{{
    {"self_loops", newsEdges.name, "Self-loop mass of the news graph", loopMeaning, 0.8,
     inEachLayer<newsEdges, selfLoops>},
    {"self_loops", readerEdges.name, "Self-loop mass of the reader's graph", loopMeaning, 0.8,
     inEachLayer<readerEdges, selfLoops>},
    {"gate_saturation", localGate.name, "Gate saturation", "The share of the gate's channels below 0.05 or above 0.95",
     0.5, inEachLayer<localGate, saturation>},
    {"over_smoothing", newsNodes.name, "Over-smoothing of the news graph", likenessMeaning, 0.95,
     inEachLayer<newsNodes, likeness>},
    {"over_smoothing", readerNodes.name, "Over-smoothing of the reader's graph", likenessMeaning, 0.95,
     inEachLayer<readerNodes, likeness>},
    {"isolated_roots", neighbourAttention.name, "The share of isolated roots",
     "Candidates for which retrieval found no neighbour", 0.2, isolatedRoots},
}};

} // namespace

std::span<const Check> checks() {
    return all;
}

} // namespace newsglass::digat
