#include "core/models/digat/digat_picture.h"

#include "core/models/digat/digat.h"

#include <algorithm>

namespace newsglass {
namespace {

/// How many rows belong to the first candidate's graph, which come first.
int ownRows(const Recording& recording) {
    return static_cast<int>(std::ranges::count(recording.rows, 0, &Item::candidate));
}

/// The contributions of the first `count` rows or edges. Every candidate has a copy of the reader's graph, and the
/// advantage goes through them all; a news graph is its candidate's own.
std::vector<float> contributionsOf(const Recording& recording, int count, digat::Graph graph) {
    std::vector<float> sums(count);
    for (int index = 0; index < (graph == digat::Graph::Reader ? recording.length() : count); ++index) {
        sums[index % count] += recording.contribution(index);
    }
    return sums;
}

std::vector<DigatPicture::Edge> edgesOf(const Trace& trace, digat::Graph graph, int layers) {
    const Tap& tap = graph == digat::Graph::News ? digat::newsEdges : digat::readerEdges;
    std::vector<DigatPicture::Edge> edges;
    const Recording& first = trace.at(tap, 1);
    for (int node = 0, nodes = ownRows(first); node < nodes; ++node) {
        for (int edge = first.offsets[node]; edge < first.offsets[node + 1]; ++edge) {
            edges.push_back({node, first.sources[edge]});
        }
    }
    for (int layer = 1; layer <= layers; ++layer) {
        const Recording& recording = trace.at(tap, layer);
        for (int edge = 0; const float part : contributionsOf(recording, static_cast<int>(edges.size()), graph)) {
            edges[edge].attention.push_back(recording.mean(edge));
            edges[edge++].contributions.push_back(part);
        }
    }
    return edges;
}

/// The weight that each of the first `count` members is given.
std::vector<float> byMember(const Recording& recording, std::size_t count) {
    std::vector<float> weights(count);
    for (int edge = 0, edges = recording.offsets[ownRows(recording)]; edge < edges; ++edge) {
        weights[recording.sources[edge]] = recording.mean(edge);
    }
    return weights;
}

DigatPicture::Stage stageOf(const Trace& trace, int layer) {
    return {.localGate = trace.at(digat::localGate, layer).mean(0),
            .neighbourWeights =
                byMember(trace.at(digat::neighbourAttention, layer), ownRows(trace.at(digat::newsNodes, 0))),
            .topicWeights = trace.at(digat::topicAttention, layer).weights(0),
            .clickWeights = byMember(trace.at(digat::clickAttention, layer), trace.histories[0].size())};
}

} // namespace

double DigatPicture::topicContribution(int topic) const {
    double sum = readerContributions.at(clicks.size() + topic);
    for (std::size_t click = 0; click < clicks.size(); ++click) {
        sum += topicOfClick[click] == topic ? readerContributions[click] : 0;
    }
    return sum;
}

DigatPicture digatPicture(TrainedRecommender& digat, const Question& question) {
    using digat::Graph;
    constexpr std::array taps{&digat::newsNodes,      &digat::readerNodes,   &digat::newsEdges,
                              &digat::readerEdges,    &digat::localGate,     &digat::neighbourAttention,
                              &digat::clickAttention, &digat::topicAttention};
    const Case shown = question.compared();
    const Contributions parts = digat.contributions(shown, TrainedRecommender::From::Articles, taps);
    const Trace& trace = parts.trace;
    const int layers = digat.settings()[digat::layers];
    const Recording& news = trace.at(digat::newsNodes, 0);
    const Recording& reader = trace.at(digat::readerNodes, 0);
    DigatPicture picture{.newsEdges = edgesOf(trace, Graph::News, layers),
                         .similarity =
                             digat::usesLanguageModel(digat.settings()) ? "a language model" : "mean word vectors",
                         .readerEdges = edgesOf(trace, Graph::Reader, layers),
                         .newsContributions = contributionsOf(news, ownRows(news), Graph::News),
                         .readerContributions = contributionsOf(reader, ownRows(reader), Graph::Reader),
                         .advantage = {parts.advantage, question}};
    for (const Item& node : std::span(news.rows).first(ownRows(news))) {
        picture.news.push_back({trace.articles[node.article].article, node.part});
    }
    for (const Item& node : std::span(reader.rows).first(ownRows(reader))) {
        if (node.click >= 0) {
            picture.clicks.push_back(trace.articles[node.article].article);
            picture.topicOfClick.push_back(node.part);
        } else {
            picture.topics.push_back(node.name);
        }
    }
    for (int layer = 0; layer <= layers; ++layer) {
        picture.stages.push_back(stageOf(trace, layer));
    }
    picture.untouched = picture.stages.back();
    if (std::ranges::count(shown.conditions.interventions, digat.info().key, &Intervention::model) > 0) {
        picture.untouched = stageOf(digat.trace({shown.history, shown.candidates}, 0), layers);
    }
    return picture;
}

} // namespace newsglass
