#include "core/models/gazrec/gazrec.h"
#include "core/models/gazrec/gazrec_picture.h"
#include "core/store/run_store.h"
#include "core/support/plain_loops.h"
#include "core/support/small_workspace.h"
#include "support/gazrec_maps.h"
#include "support/suite.h"
#include <set>

using namespace newsglass;
using namespace newsglass::test;

namespace {

/// With the fixed noise, z = 0.
Vector generated(PlainRun& run, const std::string& side, const Vector& condition) {
    run.prefix = side + ".generator.";
    return tanh(
        run.linear("out", relu(run.linear("in", joined({condition, Vector(run.settings[gazrec::noiseWidth])})), 0.2)));
}

Vector generatedReader(PlainRun& run, const Vector& liking) {
    return generated(run, "reader", scaled(liking, 1 / std::sqrt(dot(liking, liking))));
}

Vector generatedArticle(PlainRun& run, const Article& article) {
    Vectors words;
    for (const int word : run.wordIds(article, Field::Title, 30)) {
        words.push_back(run.initialVector(word));
    }
    return generated(run, "article",
                     mix(Vector(words.size(), 1.0 / static_cast<double>(words.size())), words, words[0].size()));
}

double match(PlainRun& run, const Vector& u, const Vector& n) {
    run.prefix = "recommender.scorer.";
    return run.settings[gazrec::scorer] == "dot"
               ? dot(u, n)
               : run.linear("out", relu(run.linear("hidden", joined({u, n, times(u, n)}))))[0];
}

} // namespace

class GazrecTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    std::vector<Override> gatesOn_{{"article_gate", "on"}, {"reader_gate", "on"}};
    ArticleRef cold_ = share({.id = "new", .category = "Transport", .title = "Ferry crews call off the strike"});

    /// A reader with three clicks, and a clicked candidate followed by a cold one.
    Case mixedCase() {
        const std::vector<ArticleRef> clicked =
            workspace_->articles(workspace_->impression(workspace_->sampleImpressions(trainSplit, 1)[0]).history);
        return {{clicked.at(0), clicked.at(1), clicked.at(2)}, {clicked.at(3), cold_}};
    }

private slots:
    void allFourCasesMatchPlainLoops() {
        for (const char* scorer : {"dot", "mlp"}) {
            std::vector<Override> changes = gatesOn_;
            changes.push_back({"scorer", scorer});
            TrainedRecommender gazrec = workspace_.trained("gazrec", changes);
            PlainRun run(*workspace_, gazrec);
            Case scored = mixedCase();

            run.prefix = "recommender.";
            const Vector warmReader = tanh(nrmsReader(run, scored.history));
            const Vector warmArticle = tanh(nrmsArticle(run, *scored.candidates[0]));
            const Vector coldArticle = generatedArticle(run, *cold_);
            const auto expected = [&](const Vector& u) {
                return Vector{match(run, u, warmArticle), match(run, u, coldArticle)};
            };
            QCOMPARE_LT(gap(gazrec.score(scored), expected(warmReader)), tolerance);

            Vector liking(run.corpus.categories().size());
            for (const ArticleRef& click : scored.history) {
                ++liking[run.corpus.categories().find(click->category)];
            }
            scored.conditions.readerGate = Gate::Generator;
            QCOMPARE_LT(gap(gazrec.score(scored), expected(generatedReader(run, liking))), tolerance);

            Vector population(liking.size());
            for (const auto& [article, clicks] : run.corpus.articles()) {
                population[run.corpus.categories().find(article->category)] += clicks;
            }
            QCOMPARE_LT(gap(gazrec.score({{}, scored.candidates}), expected(generatedReader(run, population))),
                        tolerance);

            Vector declared(liking.size());
            declared[run.corpus.categories().find("Sport")] = 1;
            QCOMPARE_LT(
                gap(gazrec.score({{}, scored.candidates, {{{"Sport", 3}}}}), expected(generatedReader(run, declared))),
                tolerance);
        }
    }

    void theArticleGateIsChosenByValidationAndCanBeSwitched() {
        const RunId id = workspace_.train(SmallWorkspace::request("gazrec"));
        const Run run = workspace_->run(id);
        const auto chosen = std::ranges::find(run.chosen, "article_gate", &Override::key);
        QVERIFY(chosen != run.chosen.end());

        const auto scores = [&](const std::string& gate) {
            return TrainedRecommender::load(*workspace_, id, {}, std::array{Override{"article_gate", gate}})
                .score(mixedCase());
        };
        QCOMPARE(scores("on")[0], scores("off")[0]);
        QVERIFY(scores("on")[1] != scores("off")[1]);
        QCOMPARE(scores("auto"), scores(chosen->value));
    }

    void eachCriticTakesFiveStepsForOneOfItsGenerator() {
        Training training = Training::start(*workspace_, SmallWorkspace::request("gazrec", {{"epochs", "2"}}), {});
        training.advance();
        const NamedArrays state = store::checkpoint(*workspace_, workspace_->run(training.run())).value().tensors;
        for (const std::string side : {"reader", "article"}) {
            const float steps = state.at("adam.steps." + side + ".generator.in.weight").floats()[0];
            QCOMPARE_GT(steps, 0);
            QCOMPARE(state.at("adam.steps." + side + ".critic.in.weight").floats()[0], 5 * steps);
            QCOMPARE_GT(
                std::ranges::count(workspace_->curve(training.run()), side + " critic distance", &CurvePoint::series),
                0);
        }
    }

    void everyBackboneServes() {
        for (const char* backbone : {"deepvt", "fum"}) {
            TrainedRecommender gazrec =
                workspace_.trained("gazrec", {{"backbone", backbone}, {"critic_sigmoid", "on"}});
            const Case scored = mixedCase();
            QCOMPARE_LT(gap(gazrec.trace(std::span(&scored, 1)).scores, gazrec.score(scored)), tolerance);
            QCOMPARE(gazrec.clickAttention(gazrec.trace(scored, 0)).size(), 3U);
        }
    }

    void theMapPlacesTheSelectionAmongItsSamples() {
        TrainedRecommender gazrec = workspace_.trained("gazrec", gatesOn_);
        const auto maps = gazrecMaps(gazrec, *workspace_);
        const GazrecMap::Member& member = maps->readers.members.at(3);
        QVERIFY(maps->readers.pca.variance[0] >= maps->readers.pca.variance[1] && maps->readers.pca.variance[1] > 0);
        QVERIFY(std::ranges::all_of(maps->articles.members, [](const auto& article) { return article.clicks >= 10; }));

        const Case shown{workspace_->articles(workspace_->impression(member.impression).history), {cold_}};
        const GazrecPicture picture = gazrecPicture(gazrec, maps, {shown});
        QVERIFY(!picture.reader.generated && picture.article.cold && picture.article.generated);
        const auto apart = [](MapPoint one, MapPoint other) { return std::hypot(one.x - other.x, one.y - other.y); };
        QCOMPARE_LT(apart(*picture.reader.onPca.encoded, maps->readers.onPca.points[3]), 1e-4);
        std::set<float> distinct;
        for (const MapPoint& sample : picture.article.onPca.samples) {
            distinct.insert(sample.x);
        }
        QCOMPARE(distinct.size(), 64U);
        QVERIFY(!gazrecPicture(gazrec, maps, {{{}, {cold_}}}).reader.onPca.encoded);
    }
};

NEWSGLASS_SUITE(GazrecTest);
#include "gazrec_test.moc"
