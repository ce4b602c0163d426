#include "core/models/digat/retrieval.h"
#include "core/runtime/catalogue.h"
#include "core/runtime/preparation.h"
#include "core/store/run_store.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

using namespace newsglass;
using namespace newsglass::test;

class CatalogueTest : public QObject {
    Q_OBJECT

    static constexpr std::size_t top = 100;

    SmallWorkspace workspace_;
    Case many_;

private slots:
    /// The workspace's articles, and then new ones with two of their headlines each.
    void initTestCase() {
        many_ = {workspace_.cases(1)[0].history, workspace_->articles(workspace_->catalogue()),
                 workspace_.cases(1)[0].conditions};
        const std::size_t known = many_.candidates.size();
        for (std::size_t i = 0; many_.candidates.size() < 4000; ++i) {
            const Article& first = *many_.candidates[i % known];
            many_.candidates.push_back(
                share({.id = "new" + std::to_string(i),
                       .category = first.category,
                       .title = first.title + " " + many_.candidates[i * i % 701 % known]->title}));
        }
    }

    void aProductGivesTheModelsOwnScores_data() {
        QTest::addColumn<QString>("model");
        for (const char* model : {"nrms", "deepvt", "fum", "gazrec"}) {
            QTest::newRow(model) << model;
        }
    }

    void aProductGivesTheModelsOwnScores() {
        QFETCH(QString, model);
        TrainedRecommender run = workspace_.trained(
            model.toStdString(), model == "gazrec" ? std::vector<Override>{{"article_gate", "on"}, {"signals", "on"}}
                                                   : std::vector<Override>{{"signals", "on"}});
        Catalogue catalogue(run);
        QCOMPARE(catalogue.encode(std::span(many_.candidates).last(700), 500), 200U);
        Case newcomer{{},
                      {many_.candidates.rbegin(), many_.candidates.rend() - 50},
                      {.interests = {{many_.candidates[0]->category}}}};
        for (const Case& ranked : {many_, newcomer}) {
            const CatalogueScores found = catalogue.score(ranked, top);
            QVERIFY(!found.shortlist);
            QCOMPARE_LT(gap(found.scores, run.score(ranked)), tolerance);
        }
    }

    void vectorsAreStoredForTheSameTextsAndWeightsAlone() {
        Training training = Training::start(*workspace_, SmallWorkspace::request("nrms", {{"epochs", "2"}}), {});
        training.advance();
        const auto lacking = [&](const Case& ranked, const std::vector<Override>& overrides = {}) {
            TrainedRecommender run = TrainedRecommender::load(*workspace_, training.run(), {}, overrides);
            Catalogue catalogue(run);
            const std::size_t count = catalogue.encode(ranked.candidates, 0);
            return gap(catalogue.score(ranked, top).scores, run.score(ranked)) < tolerance ? count : SIZE_MAX;
        };
        QCOMPARE(lacking(many_), many_.candidates.size());
        QCOMPARE(lacking(many_), 0U);
        Case edited = many_;
        edited.candidates[5] = share({.id = many_.candidates[5]->id, .title = many_.candidates[6]->title});
        QCOMPARE(lacking(edited), 1U);
        QCOMPARE(lacking(many_, {{"signals", "off"}}), many_.candidates.size());
        training.advance();
        QCOMPARE(workspace_->run(training.run()).bestEpoch, 2);
        QCOMPARE(lacking(many_), many_.candidates.size());
    }

    void aShortlistHoldsTheTopWithItsOwnScores_data() {
        QTest::addColumn<QString>("model");
        for (const char* model : {"cast", "digat", "gazrec"}) {
            QTest::newRow(model) << model;
        }
    }

    void aShortlistHoldsTheTopWithItsOwnScores() {
        QFETCH(QString, model);
        TrainedRecommender run = workspace_.trained(
            model.toStdString(), model == "gazrec" ? std::vector<Override>{{"scorer", "mlp"}, {"signals", "on"}}
                                                   : std::vector<Override>{{"signals", "on"}});
        std::vector<float> exact = run.score(many_);
        const std::vector<std::size_t> worst{static_cast<std::size_t>(orderOf(exact, many_.candidates).back())};
        Catalogue catalogue(run);
        const auto [scores, shortlist] = catalogue.score(many_, top, worst);
        QVERIFY(shortlist && shortlist->size < scores.size() && shortlist->holds[worst[0]]);
        const auto onIt = [&holds = shortlist->holds](int place) { return holds[place]; };
        QVERIFY(std::ranges::all_of(bestOf(scores, top), onIt));
        QCOMPARE_GE(std::ranges::count_if(bestOf(exact, top), onIt), 90);
        for (int place = 0; place < std::ssize(exact); ++place) {
            exact[place] = onIt(place) ? exact[place] : scores[place];
        }
        QCOMPARE_LT(gap(scores, exact), tolerance);
    }

    void fewCandidatesAndInterventionsStayExact() {
        TrainedRecommender run = workspace_.trained("cast");
        Catalogue catalogue(run);
        Case intervened = many_;
        intervened.conditions.interventions = {parseIntervention("cast", "zero-head:title_pool")};
        for (const Case& ranked : {workspace_.cases(1)[0], intervened}) {
            const CatalogueScores found = catalogue.score(ranked, top);
            QVERIFY(!found.shortlist);
            QCOMPARE(found.scores, run.score(ranked));
        }
        QCOMPARE(bestOf(catalogue.score({{}, many_.candidates}, top).scores, 3), (std::vector{0, 1, 2}));
    }

    void theBestComeAsInAFullOrder() {
        const std::vector<float> scores{1, NAN, 3, 1, 3, -2};
        QCOMPARE(bestOf(scores, 99), (std::vector{2, 4, 0, 3, 5, 1}));
        QCOMPARE(bestOf(scores, 3), (std::vector{2, 4, 0}));
    }

    void graphsAreTheSameTogetherAsAlone() {
        const TrainingCorpus corpus = storedCorpus(*workspace_, workspace_.train(SmallWorkspace::request("nrms")));
        const digat::Retrieval alone(corpus, 4, 3);
        const auto together = digat::Retrieval(corpus, 4, 3).graphsOf(many_.candidates);
        for (std::size_t i = 0; i < together.size(); ++i) {
            const digat::NewsGraph graph = alone.graphOf(*many_.candidates[i]);
            QVERIFY(graph.corpusRows == together[i].corpusRows && graph.links == together[i].links);
        }
        QCOMPARE_GT(together.back().corpusRows.size(), 3U);
    }
};

NEWSGLASS_SUITE(CatalogueTest);
#include "catalogue_test.moc"
