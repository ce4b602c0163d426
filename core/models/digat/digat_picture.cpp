#include "core/models/digat/digat_picture.h"

#include "core/models/digat/digat.h"

#include <algorithm>

namespace newsglass {
namespace {

std::vector<DigatPicture::Edge> edgesOf(const Trace& trace, const Tap& tap, int layers) {
    std::vector<DigatPicture::Edge> edges;
    const Recording& first = trace.at(tap, 1);
    for (int node = 0; node < std::ssize(first.rows); ++node) {
        for (int edge = first.offsets[node]; edge < first.offsets[node + 1]; ++edge) {
            edges.push_back({node, first.sources[edge]});
            for (int layer = 1; layer <= layers; ++layer) {
                edges.back().attention.push_back(trace.at(tap, layer).mean(edge));
            }
        }
    }
    return edges;
}

/// The weight that each of the first `count` members is given.
std::vector<float> byMember(const Recording& recording, std::size_t count) {
    std::vector<float> weights(count);
    for (int edge = 0; edge < recording.length(); ++edge) {
        weights[recording.sources[edge]] = recording.mean(edge);
    }
    return weights;
}

DigatPicture::Stage stageOf(const Trace& trace, int layer) {
    DigatPicture::Stage stage{
        .localGate = trace.at(digat::localGate, layer).mean(0),
        .neighbourWeights =
            byMember(trace.at(digat::neighbourAttention, layer), trace.at(digat::newsNodes, 0).rows.size()),
        .topicWeights = trace.at(digat::topicAttention, layer).weights(0),
        .clickWeights = byMember(trace.at(digat::clickAttention, layer), trace.histories[0].size()),
        .newsContext = trace.at(digat::newsContext, layer).values,
        .readerContext = trace.at(digat::readerContext, layer).values};
    if (layer > 0) {
        stage.newsSteering = trace.at(digat::newsSteering, layer).values;
        stage.readerSteering = trace.at(digat::readerSteering, layer).values;
    }
    return stage;
}

} // namespace

DigatPicture digatPicture(TrainedRecommender& digat, const Case& shown, std::size_t candidate) {
    const Trace trace = digat.trace(shown, candidate);
    const int layers = digat.settings()[digat::layers];
    DigatPicture picture{.newsEdges = edgesOf(trace, digat::newsEdges, layers),
                         .similarity =
                             digat::usesLanguageModel(digat.settings()) ? "a language model" : "mean word vectors",
                         .readerEdges = edgesOf(trace, digat::readerEdges, layers)};
    for (const Item& node : trace.at(digat::newsNodes, 0).rows) {
        picture.news.push_back({trace.articles[node.article].article, node.part});
    }
    for (const Item& node : trace.at(digat::readerNodes, 0).rows) {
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
        picture.untouched = stageOf(digat.trace({shown.history, shown.candidates}, candidate), layers);
    }
    return picture;
}

} // namespace newsglass
