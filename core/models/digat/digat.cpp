#include "core/models/digat/digat.h"

#include "core/models/attentive_encoder.h"
#include "core/models/digat/graphs.h"
#include "core/models/word_input.h"
#include "core/nn/tap_keeper.h"
#include "datasets/error.h"

namespace newsglass::digat {
namespace {

// The score sums four contexts on each side, all of them positive, so ordinary starting weights give it a huge spread.
constexpr double residualStart = 0.1;
/// The gate's starting bias, which gives the candidate about three quarters of the say against its neighbours.
constexpr double gateStart = 1;

/// Att(x, V) = Σ softmax((W_K vᵢ)ᵀ(W_Q x + b) / √d) vᵢ
class Att {
public:
    Att(const Scope& scope, int width)
        : query_(scope / "query", width, width), key_(scope / "key", width, width, Bias::Without) {}

    /// W_Kᵀ(W_Q x + b) / √d. With W_K on the query's side, no node needs a product of its own.
    Tensor query(const Tensor& x) const {
        return dense(query_(x), key_.weight.t()) / std::sqrt(static_cast<double>(x.size(1)));
    }

    static Tensor apply(const Tensor& query, const Tensor& values, const Edges& looks, Probe& probe, Site site) {
        return ragged::weightedSum(probe.attention(site, ragged::dot(query, values, looks), looks), values, looks);
    }

private:
    Linear query_;
    Linear key_;
};

/// Cn: a gate between the candidate and what it gathers from its neighbours.
class NewsContext {
public:
    NewsContext(const Scope& scope, int width)
        : attention_(scope / "attention", width), gate_(scope / "gate", 2 * width, width) {
        gate_.bias.detach().fill_(gateStart);
    }

    Tensor operator()(const Tensor& nodes, const NewsGraphs& graphs, Probe& probe, int layer) const {
        const Tensor local = ragged::gather(nodes, graphs.root); // [pairs, width]
        const Tensor gathered =
            Att::apply(attention_.query(local), nodes, graphs.others, probe, {neighbourAttention, layer});
        const Tensor global = gathered + ragged::sum(nodes, graphs.loneRoot); // Without neighbours, the root itself.
        const Tensor gate = probe.tap({localGate, layer}, gate_(at::cat({local, global}, 1)).sigmoid_());
        return global + gate * (local - global);
    }

private:
    Att attention_;
    Linear gate_;
};

/// Cu: the news context looks at each topic's clicks, and then at the topics.
class ReaderContext {
public:
    ReaderContext(const Scope& scope, int width, bool byClicks)
        : byClicks_(byClicks),
          clicks_(scope / "clicks", width),
          dense_(scope / "dense", width, width),
          topics_(scope / "topics", width) {
        startScaled(dense_.weight, residualStart);
    }

    Tensor operator()(const Tensor& nodes, const Tensor& news, const ReaderGraphs& graphs, Probe& probe,
                      int layer) const {
        const Tensor query = ragged::spread(clicks_.query(news), graphs.topics); // [topics, width]
        const Tensor topics = Att::apply(query, nodes, graphs.clicks, probe, {clickAttention, layer});
        const Tensor values = probe.activate(Nonlinearity::Relu, dense_(topics)) + topics;
        Tensor logits = ragged::dot(topics_.query(news), values, graphs.topics); // [topics, 1]
        if (byClicks_) {
            const Tensor offsets = tensorOf(graphs.clicks.offsets(), logits.device());
            logits = logits + offsets.diff().log().unsqueeze(1);
        }
        return ragged::weightedSum(probe.attention({topicAttention, layer}, logits, graphs.topics), values,
                                   graphs.topics);
    }

private:
    bool byClicks_;
    Att clicks_;
    Linear dense_;
    Att topics_;
};

/// Graph attention, steered by the other graph's context. Only real edges are scored.
class GraphLayer {
public:
    GraphLayer(const Scope& scope, int width)
        : neighbour_(scope / "neighbour", width, width, Bias::Without),
          own_(scope / "own", width, width, Bias::Without),
          context_(scope / "context", width, width),
          logit_(scope / "logit", width, 1, Bias::Without),
          message_(scope / "message", width, width) {
        startScaled(message_.weight, residualStart);
    }

    /// One layer. If `distinct` is defined, `h` is its rows as `nodes` lists them, and products take each row once.
    Tensor operator()(const Tensor& h, const Tensor& distinct, const Tensor& context, const Edges& nodes,
                      const Edges& links, Probe& probe, Site site) const {
        const bool shared = distinct.defined();
        const Tensor& table = shared ? distinct : h;
        const Edges toTable = shared ? links.through(nodes.sources(), nodes.members()) : links;
        const Tensor own = ragged::spread(context_(context), nodes)
                               .add_(shared ? ragged::gather(own_(table), nodes) : own_(table)); // [nodes, width]
        const Tensor logits =
            at::leaky_relu(ragged::additive(own, neighbour_(table), logit_.weight, toTable), 0.2); // [links, 1]
        const Tensor messages = ragged::weightedSum(probe.attention(site, logits, links), message_(table), toTable);
        return probe.activate(Nonlinearity::Relu, messages) + h;
    }

private:
    Linear neighbour_, own_, context_, logit_, message_;
};

class Digat : public Model {
public:
    explicit Digat(const ModelContext& context)
        : corpus_(context.corpus),
          linksReader_(context.settings[readerGraph]),
          steering_(context.settings[interaction] ? 1 : 0),
          retrieval_(corpus_, context.settings[neighbours], context.settings[hops]),
          preparedCorpus_(corpus_.articles().size()),
          words_(context, {{Field::Title, context.settings[setting::titleWords]}}),
          title_(context, context.scope / "title", words_.width(), AttentiveEncoder::Between::ReluAndDropout,
                 titleAttention, titlePool),
          topics_(context.scope / "topics", corpus_.categories().size(), context.settings[setting::width]),
          newsContext_(context.scope / "news_context", context.settings[setting::width]),
          readerContext_(context.scope / "reader_context", context.settings[setting::width],
                         context.settings[topicPrior]) {
        if (usesLanguageModel(context.settings) && !corpus_.articleVectors) {
            throw Error("This DIGAT run retrieves by a language model, but was given none.");
        }
        for (int layer = 1; layer <= context.settings[layers]; ++layer) {
            newsLayers_.emplace_back(context.scope / "news_layer" / std::to_string(layer),
                                     context.settings[setting::width]);
            readerLayers_.emplace_back(context.scope / "reader_layer" / std::to_string(layer),
                                       context.settings[setting::width]);
        }
    }

    PreparedRef prepare(const ArticleRef& article) const override {
        return std::make_shared<GraphArticle>(words_.prepare(article),
                                              [this](const Article& root) { return around(retrieval_.graphOf(root)); });
    }

    std::vector<PreparedRef> prepareCandidates(std::span<const ArticleRef> articles) const override {
        std::vector<PreparedRef> prepared;
        for (NewsGraph& graph : retrieval_.graphsOf(articles)) {
            // The graph is asked for only once.
            prepared.push_back(std::make_shared<GraphArticle>(
                words_.prepare(articles[prepared.size()]),
                [found = around(std::move(graph))](const Article&) mutable { return std::move(found); }));
        }
        return prepared;
    }

    Tensor candidateVectors(const Pass& pass, const Encoded& encoded) const override {
        TapKeeper kept;
        score(pass, encoded, kept);
        return kept[newsContext];
    }

    Embedded embed(const Inputs& inputs) const override { return words_.embed(inputs); }

    Encoded encode(const Inputs& /*inputs*/, const Embedded& embedded, Probe& probe) const override {
        return {probe.tap(articleVectors, title_(embedded[Field::Title], probe))}; // [articles, width]
    }

    Tensor score(const Pass& pass, const Encoded& encoded, Probe& probe) const override {
        NewsGraphs newsGraphs(pass);
        ReaderGraphs readerGraphs(pass, corpus_.categories().size());
        if (!linksReader_) {
            readerGraphs.links = Edges::blocks(readerGraphs.nodes.size(), 1);
        }
        const Tensor newsRows = rowsOf(encoded.articles, newsGraphs.nodes.compact());
        const Tensor readerRows = rowsOf(at::cat({encoded.articles, topics_.table}), readerGraphs.nodes.compact());
        Tensor news = probe.tap({newsNodes, 0}, ragged::gather(newsRows, newsGraphs.nodes)); // [nodes, width]
        Tensor reader = probe.tap({readerNodes, 0}, ragged::gather(readerRows, readerGraphs.nodes));
        Tensor cn = probe.tap({newsContext, 0}, newsContext_(news, newsGraphs, probe, 0)); // [pairs, width]
        Tensor cu = probe.tap({readerContext, 0}, readerContext_(reader, cn, readerGraphs, probe, 0));
        for (int layer = 1; layer <= std::ssize(newsLayers_); ++layer) {
            const Tensor toNews = probe.tap({newsSteering, layer}, cu * steering_);
            const Tensor toReader = probe.tap({readerSteering, layer}, cn * steering_);
            // Until the first layer, a node is the same in every pair that has it, unless the probe changed it.
            const auto distinct = [&](const Tensor& rows, const Tap& tap) {
                return layer == 1 && !probe.wants(tap) ? rows : Tensor();
            };
            news = probe.tap({newsNodes, layer},
                             newsLayers_[layer - 1](news, distinct(newsRows, newsNodes), toNews, newsGraphs.nodes,
                                                    newsGraphs.links, probe, {newsEdges, layer}));
            reader = probe.tap({readerNodes, layer},
                               readerLayers_[layer - 1](reader, distinct(readerRows, readerNodes), toReader,
                                                        readerGraphs.nodes, readerGraphs.links, probe,
                                                        {readerEdges, layer}));
            cn = probe.tap({newsContext, layer}, cn + newsContext_(news, newsGraphs, probe, layer));
            cu = probe.tap({readerContext, layer}, cu + readerContext_(reader, cn, readerGraphs, probe, layer));
        }
        return (cn * cu).sum(1);
    }

    /// A click's weight in its topic times the topic's weight, as a mean over the input and the layers.
    std::vector<float> clickAttention(const Trace& trace) const override {
        std::vector<float> weights(trace.histories[0].size());
        const int stages = static_cast<int>(newsLayers_.size()) + 1;
        for (int layer = 0; layer < stages; ++layer) {
            const Recording& clicks = trace.at(digat::clickAttention, layer);
            const std::vector<float> topics = trace.at(topicAttention, layer).weights(0);
            for (int edge = 0; edge < std::ssize(weights); ++edge) {
                const Item& click = clicks.member(edge);
                weights[click.click] += clicks.mean(edge) * topics[click.part] / static_cast<float>(stages);
            }
        }
        return weights;
    }

private:
    GraphArticle::Neighbourhood around(NewsGraph graph) const {
        GraphArticle::Neighbourhood found{std::move(graph)};
        for (const int row : found.graph.corpusRows) {
            if (!preparedCorpus_[row]) {
                preparedCorpus_[row] = std::make_shared<Prepared>(words_.prepare(corpus_.articles()[row].article));
            }
            found.neighbours.push_back(preparedCorpus_[row]);
        }
        return found;
    }

    const TrainingCorpus& corpus_;
    bool linksReader_;
    float steering_;
    Retrieval retrieval_;
    mutable std::vector<PreparedRef> preparedCorpus_; ///< Prepared when first retrieved.
    WordInput words_;
    AttentiveEncoder title_;
    Embedding topics_;
    NewsContext newsContext_;
    ReaderContext readerContext_;
    std::vector<GraphLayer> newsLayers_;
    std::vector<GraphLayer> readerLayers_;
};

} // namespace

bool usesLanguageModel(const Settings& settings) {
    return settings[similarity] == "language_model";
}

const ModelInfo& info() {
    static const ModelInfo info{
        .key = "digat",
        .name = "DIGAT",
        .summary = "A graph of articles like the candidate and a graph of the reader's clicks, each steering the other",
        .settings = {&setting::heads, &layers, &neighbours, &hops, &topicPrior, &readerGraph, &interaction,
                     &similarity},
        .quick = {{"title_words", "32"}, {"dropout", "0.3"}, {"averaging", "1"}},
        .paper = {{"title_words", "32"}, {"heads", "16"}, {"pool_width", "256"}},
        .make = makeModel<Digat>,
        .interventions = interventions(),
        .checks = checks(),
        .ideas = {{"the graphs’ interaction", {"no-interaction"}}, {"the news graph", {"no-neighbours"}}},
        .shortlistFactor = 6,
        .laterSettings = {{"topic_prior", "off"}},
        .usesLanguageModel = usesLanguageModel,
    };
    return info;
}

} // namespace newsglass::digat
