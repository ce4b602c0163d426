#include "core/models/digat/digat_picture.h"
#include "core/support/plain_loops.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

#include <SQLiteCpp/Database.h>

#include <set>

using namespace newsglass;
using namespace newsglass::test;

namespace {

constexpr std::size_t width = 20;

/// Every pair of nodes, as in the paper.
using Adjacency = std::vector<std::vector<bool>>;

Vector articleOf(const PlainRun& run, const Article& article) {
    Vectors words = run.selfAttention("title.attention", run.words(article, Field::Title, 32));
    for (Vector& word : words) {
        word = relu(word);
    }
    return run.pool("title.pool", words);
}

Vector att(const PlainRun& run, const std::string& name, const Vector& x, const Vectors& values) {
    Vector logits;
    for (const Vector& value : values) {
        logits.push_back(dot(run.linear(name + ".key", value), run.linear(name + ".query", x)) / std::sqrt(width));
    }
    return mix(softmax(logits), values, width);
}

Vector newsContext(const PlainRun& run, const Vectors& nodes) {
    const Vector& local = nodes[0];
    const Vector global =
        nodes.size() == 1 ? local : att(run, "news_context.attention", local, {nodes.begin() + 1, nodes.end()});
    Vector context = run.linear("news_context.gate", joined({local, global}));
    for (std::size_t i = 0; i < width; ++i) {
        const double gate = 1 / (1 + std::exp(-context[i]));
        context[i] = gate * local[i] + (1 - gate) * global[i];
    }
    return context;
}

Vector readerContext(const PlainRun& run, const Vectors& nodes, const std::vector<int>& categories, const Vector& news,
                     bool prior) {
    Vectors topics;
    for (const int topic : std::set(categories.begin(), categories.end())) {
        Vectors clicks;
        for (std::size_t click = 0; click < categories.size(); ++click) {
            if (categories[click] == topic) {
                clicks.push_back(nodes[click]);
            }
        }
        const Vector t = att(run, "reader_context.clicks", news, clicks);
        // Under the prior, a topic counts once for each of its clicks.
        topics.insert(topics.end(), prior ? clicks.size() : 1, plus(relu(run.linear("reader_context.dense", t)), t));
    }
    return att(run, "reader_context.topics", news, topics);
}

Vectors graphLayer(const PlainRun& run, const std::string& name, const Vectors& h, const Adjacency& linked,
                   const Vector& c) {
    Vectors updated;
    for (std::size_t i = 0; i < h.size(); ++i) {
        Vector logits;
        Vectors messages;
        for (std::size_t j = 0; j < h.size(); ++j) {
            if (linked[i][j]) {
                const Vector key =
                    relu(plus(plus(run.linear(name + ".neighbour", h[j]), run.linear(name + ".own", h[i])),
                              run.linear(name + ".context", c)));
                logits.push_back(relu(run.linear(name + ".logit", key), 0.2)[0]);
                messages.push_back(run.linear(name + ".message", h[j]));
            }
        }
        updated.push_back(plus(relu(mix(softmax(logits), messages, width)), h[i]));
    }
    return updated;
}

/// Only the news graph's shape comes from the picture; `theNewsGraphKeepsItsRules` checks that.
double score(const PlainRun& run, const std::vector<ArticleRef>& history, const DigatPicture& picture, bool prior) {
    Vectors news;
    for (const DigatPicture::NewsNode& node : picture.news) {
        news.push_back(articleOf(run, *node.article));
    }
    Adjacency newsLinks(news.size(), std::vector<bool>(news.size()));
    for (const DigatPicture::Edge& edge : picture.newsEdges) {
        newsLinks[edge.from][edge.to] = true;
    }

    Vectors reader;
    std::vector<int> categories;
    for (const ArticleRef& click : history) {
        reader.push_back(articleOf(run, *click));
        categories.push_back(run.corpus.categories().find(click->category));
    }
    std::vector<int> ofNode = categories;
    for (const int topic : std::set(categories.begin(), categories.end())) {
        reader.push_back(run.row("topics", topic));
        ofNode.push_back(topic);
    }
    Adjacency readerLinks(reader.size());
    for (std::size_t i = 0; i < reader.size(); ++i) {
        for (std::size_t j = 0; j < reader.size(); ++j) {
            readerLinks[i].push_back(ofNode[i] == ofNode[j] || std::min(i, j) >= history.size());
        }
    }

    Vector cn = newsContext(run, news);
    Vector cu = readerContext(run, reader, categories, cn, prior);
    for (const std::string layer : {"1", "2", "3"}) {
        news = graphLayer(run, "news_layer." + layer, news, newsLinks, cu);
        reader = graphLayer(run, "reader_layer." + layer, reader, readerLinks, cn);
        cn = plus(cn, newsContext(run, news));
        cu = plus(cu, readerContext(run, reader, categories, cn, prior));
    }
    return dot(cn, cu);
}

} // namespace

class DigatTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    TrainedRecommender digat_ =
        workspace_.trained("digat", {{"layers", "3"}, {"neighbours", "5"}, {"topic_prior", "off"}});

    void compareWithPlainLoops(TrainedRecommender& digat, bool prior) {
        const PlainRun run(*workspace_, digat);
        Case scored = workspace_.cases(1)[0];
        scored.history.resize(std::min<std::size_t>(scored.history.size(), 8));
        scored.history.push_back(scored.history[0]);
        scored.candidates.resize(2);
        scored.candidates.push_back(share({.id = "alone", .category = "Unheard of", .title = "Ferry crews walk out"}));
        QCOMPARE(digatPicture(digat, {scored, 2}).news.size(), 1U);
        Vector expected;
        for (std::size_t candidate = 0; candidate < scored.candidates.size(); ++candidate) {
            expected.push_back(score(run, scored.history, digatPicture(digat, {scored, candidate}), prior));
        }
        QCOMPARE_LT(gap(digat.score(scored), expected), tolerance);
    }

private slots:
    void matchesPlainLoops() { compareWithPlainLoops(digat_, false); }

    void matchesPlainLoopsUnderTheTopicPrior() {
        TrainedRecommender weighted = workspace_.trained("digat", {{"layers", "3"}, {"topic_prior", "on"}});
        compareWithPlainLoops(weighted, true);
    }

    void theNewsGraphKeepsItsRules() {
        const PlainRun run(*workspace_, digat_);
        const Case shown = workspace_.cases(1)[0];
        std::size_t largest = 0;
        for (std::size_t candidate = 0; candidate < shown.candidates.size(); ++candidate) {
            const DigatPicture picture = digatPicture(digat_, {shown, candidate});
            std::set<std::string> titles;
            for (const auto& [article, hop] : picture.news) {
                QVERIFY(titles.insert(article->title).second);
                QCOMPARE(article->category, shown.candidates[candidate]->category);
                QVERIFY(hop == 0 || (hop <= 2 && run.corpus.known->find(article->id) >= 0));
            }
            QCOMPARE(std::ranges::count(picture.news, 1, &DigatPicture::NewsNode::hop), 5);
            std::set<std::pair<int, int>> edges;
            for (const DigatPicture::Edge& edge : picture.newsEdges) {
                QVERIFY(edges.emplace(edge.from, edge.to).second);
            }
            for (const auto& [from, to] : edges) {
                QVERIFY(edges.contains({to, from}) && edges.contains({from, from}));
            }
            largest = std::max(largest, picture.news.size());
        }
        QVERIFY(largest > 6 && largest <= 26);
    }

    void aNearCopyFindsItsSourceButAnEditDoesNot() {
        const PlainRun run(*workspace_, digat_);
        const Article source = *run.corpus.articles().at(5).article;
        Article changed = source;
        changed.title += " again";
        const DigatPicture edited = digatPicture(digat_, {{{}, {share(changed)}}});
        QVERIFY(
            std::ranges::none_of(edited.news, [&](const auto& node) { return node.article->title == source.title; }));
        changed.id = "new";
        QCOMPARE(digatPicture(digat_, {{{}, {share(changed)}}}).news.at(1).article->id, source.id);
    }
};

NEWSGLASS_SUITE(DigatTest);
#include "digat_test.moc"
