#include "core/models/fum/fum.h"
#include "core/models/fum/fum_picture.h"
#include "core/support/plain_loops.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"
#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

namespace {

constexpr std::size_t heads = 2;
constexpr std::size_t headSize = 10;

Vectors wordsOf(const PlainRun& run, const Article& article, std::size_t field) {
    constexpr std::array limits{30, 50, 10, 8};
    return run.words(article, fum::fields[field], limits[field],
                     "word_changes." + std::string(fieldName(fum::fields[field])));
}

Vector articleOf(const PlainRun& run, const Article& article) {
    Vectors texts;
    for (std::size_t field = 0; field < fum::fields.size(); ++field) {
        const std::string name(fieldName(fum::fields[field]));
        if (const Vectors words = wordsOf(run, article, field); !words.empty()) {
            texts.push_back(run.pool(name + ".pool", run.selfAttention(name + ".attention", words)));
        }
    }
    return run.pool("field_pool", texts);
}

Vector headPool(const PlainRun& run, const std::string& name, std::size_t head, const Vectors& items) {
    Vector logits;
    for (const Vector& item : items) {
        logits.push_back(
            dot(run.row(name + ".query", head),
                tanh(plus(run.product(name + ".hidden", item, head), slice(run.all(name + ".bias"), head, headSize)))));
    }
    return mix(softmax(logits), items, headSize);
}

Vectors fastformer(const PlainRun& run, const Vectors& document) {
    Vectors result(document.size());
    for (std::size_t head = 0; head < heads; ++head) {
        const auto project = [&](const char* name, const Vector& h) {
            return slice(run.linear(name, h), head, headSize);
        };
        Vectors queries;
        for (const Vector& h : document) {
            queries.push_back(project("tokens.query", h));
        }
        const Vector q = headPool(run, "fastformer.query_pool", head, queries);
        Vectors keys;
        for (const Vector& h : document) {
            keys.push_back(times(q, project("tokens.key", h)));
        }
        const Vector k = headPool(run, "fastformer.key_pool", head, keys);
        for (std::size_t i = 0; i < document.size(); ++i) {
            result[i] = joined(
                {result[i], plus(run.product("fastformer.output", times(k, project("tokens.value", document[i])), head),
                                 queries[i])});
        }
    }
    return result;
}

Vector fineReader(const PlainRun& run, const std::vector<ArticleRef>& history) {
    Vectors document;
    std::vector<std::ptrdiff_t> ends{0};
    for (const ArticleRef& click : history) {
        for (std::size_t field = 0; field < fum::fields.size(); ++field) {
            for (std::size_t position = 0; const Vector& word : wordsOf(run, *click, field)) {
                document.push_back(
                    joined({word, run.row("tokens.field", field), run.row("tokens.position", position++)}));
            }
        }
        ends.push_back(std::ssize(document));
    }
    const Vectors words = fastformer(run, document);
    Vectors clicks;
    for (std::size_t click = 0; click < history.size(); ++click) {
        clicks.push_back(run.pool("word_pool", {words.begin() + ends[click], words.begin() + ends[click + 1]}));
    }
    return run.pool("fine_pool", clicks);
}

Vector coarseReader(const PlainRun& run, const std::vector<ArticleRef>& history) {
    Vectors clicks;
    for (const ArticleRef& click : history) {
        clicks.push_back(articleOf(run, *click));
    }
    return run.pool("coarse.pool", run.selfAttention("coarse.attention", clicks));
}

} // namespace

class FumTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    TrainedRecommender fum_ = workspace_.trained("fum");
    Case scored_{workspace_->articles(std::array{0, 1, 3, 1}), workspace_->articles(std::array{6, 9, 10})};

private slots:
    void matchesPlainLoops() {
        const PlainRun run(*workspace_, fum_);
        const Vector reader = plus(fineReader(run, scored_.history), coarseReader(run, scored_.history));
        Vector expected;
        for (const ArticleRef& candidate : scored_.candidates) {
            expected.push_back(dot(reader, articleOf(run, *candidate)));
        }
        QCOMPARE_LT(gap(fum_.score(scored_), expected), tolerance);
    }

    void thePictureSplitsTheAdvantageAndListsEveryWordOnce() {
        const std::vector<float> scores = fum_.score(scored_);
        const FumPicture picture = fumPicture(fum_, {scored_, 1});
        QCOMPARE_LT(
            std::abs(picture.fineAdvantage + picture.coarseAdvantage - (scores[1] - (scores[0] + scores[2]) / 2)),
            1e-4);
        for (const FumPicture::Click& click : picture.clicks) {
            auto word = click.words.begin();
            for (const Field field : fum::fields) {
                for (int token = 0; token < std::ssize(click.text.tokens[field]); ++token, ++word) {
                    QVERIFY(word != click.words.end() && word->field == field && word->token == token);
                }
            }
            QVERIFY(word == click.words.end());
        }
    }

    // With no history every score is 0, where BPR is ln 2 and NCE is ln 5.
    void theLossIsBprUnlessAskedOtherwise() {
        Dataset cold = smallDataset();
        for (Impression& impression : cold.splits[0].impressions) {
            impression.history.clear();
            impression.historyTimes.clear();
        }
        SmallWorkspace other(cold);
        QCOMPARE_LT(std::abs(other->curve(other.train(SmallWorkspace::request("fum"))).at(0).value - std::log(2)),
                    1e-5);
        QCOMPARE_LT(std::abs(other->curve(other.train(SmallWorkspace::request("fum", {{"loss", "nce"}}))).at(0).value -
                             std::log(5)),
                    1e-5);
    }
};

NEWSGLASS_SUITE(FumTest);
#include "fum_test.moc"
