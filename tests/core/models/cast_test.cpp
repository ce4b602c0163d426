#include "core/models/cast/cast.h"
#include "core/models/cast/cast_picture.h"
#include "core/support/plain_loops.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"
#include <set>

using namespace newsglass;
using namespace newsglass::test;

namespace {

/// The K distinct body words nearest to a title word, by cosine.
std::vector<int> selectedFor(const PlainRun& run, const Article& article, int word) {
    const std::vector<int> body =
        article.body.empty() ? run.wordIds(article, Field::Abstract, 50) : run.wordIds(article, Field::Body, 100);
    const std::set<int> distinct(body.begin(), body.end());
    std::vector<int> selected(distinct.begin(), distinct.end());
    std::ranges::sort(selected, std::greater(), [&](int other) {
        const Vector vector = run.initialVector(other);
        return dot(run.initialVector(word), vector) / std::sqrt(dot(vector, vector));
    });
    selected.resize(std::min<std::size_t>(selected.size(), run.settings[cast::contextWords]));
    return selected;
}

Vector represent(const PlainRun& run, const Article& article, std::size_t age) {
    Vectors enriched;
    for (const int word : run.wordIds(article, Field::Title, 30)) {
        Vectors context{run.wordVector(word)};
        for (const int selected : selectedFor(run, article, word)) {
            context.push_back(run.wordVector(selected));
        }
        enriched.push_back(run.attend("context", context[0], context));
    }
    return joined({run.pool("title_pool", enriched),
                   run.row("category", run.corpus.categories().find(article.category)),
                   run.row("subcategory", run.corpus.subcategories().find(article.subcategory)),
                   run.settings[cast::positionWidth] > 0 ? run.row("position", age) : Vector()});
}

double score(const PlainRun& run, const std::vector<ArticleRef>& history, const Article& article) {
    const Vector candidate = represent(run, article, 0);
    Vectors clicks;
    Vector logits;
    for (const ArticleRef& click : history) {
        clicks.push_back(represent(run, *click, history.size() - clicks.size()));
        logits.push_back(run.linear("history.logit", relu(plus(run.linear("history.candidate", candidate),
                                                               run.linear("history.click", clicks.back()))))[0]);
    }
    return dot(mix(softmax(logits), clicks, candidate.size()), candidate);
}

} // namespace

class CastTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;

    /// Article 0 has only a title, 3 an abstract too, and 1 a body.
    Case mixedCase() {
        return {workspace_->articles(std::array{0, 1, 3, 1}), workspace_->articles(std::array{6, 9, 10})};
    }

private slots:
    void matchesPlainLoops() {
        for (const char* positions : {"0", "5"}) {
            TrainedRecommender cast = workspace_.trained("cast", {{"position_width", positions}});
            const PlainRun run(*workspace_, cast);
            const Case scored = mixedCase();
            Vector expected;
            for (const ArticleRef& candidate : scored.candidates) {
                expected.push_back(score(run, scored.history, *candidate));
            }
            QCOMPARE_LT(gap(cast.score(scored), expected), tolerance);
        }
    }

    void thePictureNamesTheSelectedWordsAndTheirField() {
        const RunId id = workspace_.train(SmallWorkspace::request("cast"));
        TrainedRecommender cast =
            TrainedRecommender::load(*workspace_, id, {}, std::array{Override{"context_words", "4"}});
        const PlainRun run(*workspace_, cast);
        const CastPicture picture = castPicture(cast, {mixedCase(), 2});
        QCOMPARE(picture.clicks.size(), 4U);
        QVERIFY(!picture.clicks[0].contextField);
        QCOMPARE(picture.clicks[0].title.at(0).context.size(), 1U);
        QVERIFY(picture.clicks[1].contextField == Field::Body);
        QVERIFY(picture.clicks[2].contextField == Field::Abstract);

        const CastPicture::Reading& reading = picture.candidate;
        QCOMPARE(reading.text.article, workspace_->article(10));
        for (std::size_t word = 0; word < reading.title.size(); ++word) {
            const auto& context = reading.title[word].context;
            QCOMPARE(context.at(0).word, -1);
            std::vector<int> shown;
            for (const auto& seen : std::span(context).subspan(1)) {
                shown.push_back(run.corpus.lexicon().find(reading.text.tokens[Field::Body].at(seen.word).word));
            }
            QCOMPARE(shown.size(), 4U);
            QCOMPARE(shown, selectedFor(run, *reading.text.article,
                                        run.corpus.lexicon().find(reading.text.tokens[Field::Title][word].word)));
        }
    }
};

NEWSGLASS_SUITE(CastTest);
#include "cast_test.moc"
