#include "core/models/deepvt/deepvt.h"
#include "core/models/deepvt/deepvt_picture.h"
#include "core/support/plain_loops.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

using namespace newsglass;
using namespace newsglass::test;

namespace {

constexpr int views = 4;
constexpr std::size_t width = 20;

Vector textView(const PlainRun& run, const std::string& name, const Vectors& words) {
    Vectors convolved;
    for (int word = 0; word < std::ssize(words); ++word) {
        Vector sum = run.all(name + ".bias");
        for (int other = std::max(word - 1, 0); other <= word + 1 && other < std::ssize(words); ++other) {
            sum = plus(sum, run.product(name + ".kernel", words[other], other - word + 1));
        }
        convolved.push_back(sum);
    }
    return run.pool(name + ".pool", convolved);
}

Vectors viewsOf(const PlainRun& run, const Article& article) {
    return {textView(run, "title", run.words(article, Field::Title, 30)),
            textView(run, "abstract", run.words(article, Field::Abstract, 50)),
            run.linear("category.dense", run.row("category.embedding", run.corpus.categories().find(article.category))),
            run.linear("subcategory.dense",
                       run.row("subcategory.embedding", run.corpus.subcategories().find(article.subcategory)))};
}

/// Steps i − 2w to i, and views j − w to j + w; zeros outside.
std::vector<Vectors> convolve(const PlainRun& run, const std::string& name, const std::vector<Vectors>& u, int w) {
    std::vector<Vectors> result(u.size());
    for (int i = 0; i < std::ssize(u); ++i) {
        for (int j = 0; j < views; ++j) {
            Vector sum = run.all(name + ".bias");
            for (int step = std::max(0, i - 2 * w); step <= i; ++step) {
                for (int view = std::max(0, j - w); view <= std::min(views - 1, j + w); ++view) {
                    sum = plus(sum, run.product(name + ".kernel", u[step][view],
                                                (step - i + 2 * w) * (2 * w + 1) + view - j + w));
                }
            }
            result[i].push_back(relu(sum));
        }
    }
    return result;
}

/// For each operator, how `own` looks at the step's views.
Vectors operatorWeights(const PlainRun& run, const Vector& own, const Vectors& step) {
    Vectors logits(3);
    for (const Vector& other : step) {
        logits[0].push_back(run.linear(
            "operators.q1", tanh(plus(run.linear("operators.w1", own), run.linear("operators.w2", other))))[0]);
        logits[1].push_back(dot(own, run.linear("operators.w3", other)));
        logits[2].push_back(run.linear("operators.q2", tanh(run.linear("operators.w4", times(own, other))))[0]);
    }
    return {softmax(logits[0]), softmax(logits[1]), softmax(logits[2])};
}

std::vector<Vectors> longTermOf(const PlainRun& run, const std::vector<ArticleRef>& history) {
    std::vector<Vectors> u;
    u.reserve(history.size());
    for (const ArticleRef& click : history) {
        u.push_back(viewsOf(run, *click));
    }
    return convolve(run, "long_term", convolve(run, "short_term", u, 1), 2);
}

Vector readerOf(const PlainRun& run, const std::vector<ArticleRef>& history) {
    Vectors steps;
    for (const Vectors& step : longTermOf(run, history)) {
        Vectors mixed;
        for (const Vector& own : step) {
            Vectors results;
            for (const Vector& weights : operatorWeights(run, own, step)) {
                results.push_back(mix(weights, step, width));
            }
            mixed.push_back(run.pool("operators.pool", results));
        }
        steps.push_back(run.pool("view_pool", mixed));
    }
    return run.pool("time_pool", steps);
}

} // namespace

class DeepVtTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    TrainedRecommender deepVt_ = workspace_.trained("deepvt", {{"skip_missing", "off"}});
    Case scored_{workspace_->articles(std::array{0, 1, 3, 1, 40, 90, 200, 310, 500}),
                 workspace_->articles(std::array{6, 9, 10})};

private slots:
    void matchesPlainLoops() {
        const PlainRun run(*workspace_, deepVt_);
        const Vector reader = readerOf(run, scored_.history);
        Vector expected;
        for (const ArticleRef& candidate : scored_.candidates) {
            expected.push_back(dot(reader, run.pool("candidate_pool", viewsOf(run, *candidate))));
        }
        QCOMPARE_LT(gap(deepVt_.score(scored_), expected), tolerance);
    }

    void aClickChangesNothingBeforeIt() {
        constexpr int changed = 5;
        Case other = scored_;
        other.history[changed] = workspace_->article(600);
        const Trace before = deepVt_.trace(scored_, 0);
        const Trace after = deepVt_.trace(other, 0);
        for (const Tap* tap : {&deepvt::shortTerm, &deepvt::longTerm}) {
            const auto step = [&](const Trace& trace, std::size_t click) {
                const auto values = std::span(trace[*tap].values).subspan(click * views * width, views * width);
                return std::vector(values.begin(), values.end());
            };
            for (int click = 0; click <= changed + 1; ++click) {
                QCOMPARE(gap(step(before, click), step(after, click)) < tolerance, click < changed);
            }
        }
    }

    void thePictureHoldsTheStepsOwnNumbers() {
        const PlainRun run(*workspace_, deepVt_);
        const DeepVtPicture::Step step = deepVtPicture(deepVt_, {scored_}).steps.at(4);
        const Vectors lasting = longTermOf(run, scored_.history)[4];
        QCOMPARE(step.article, scored_.history[4]);
        QCOMPARE_LT(std::abs(step.longTerm[2] - std::sqrt(dot(lasting[2], lasting[2]))), 1e-3);
        const Vectors weights = operatorWeights(run, lasting[1], lasting);
        for (std::size_t op = 0; op < weights.size(); ++op) {
            QCOMPARE_LT(gap(std::vector(step.operatorMaps[op][1].begin(), step.operatorMaps[op][1].end()), weights[op]),
                        1e-4);
        }
    }
};

NEWSGLASS_SUITE(DeepVtTest);
#include "deepvt_test.moc"
