#include "core/explain/clicks.h"
#include "core/explain/intervention_steps.h"
#include "core/explain/words.h"
#include "core/models/cast/cast.h"
#include "core/models/deepvt/deepvt.h"
#include "core/models/digat/digat.h"
#include "core/models/fum/fum.h"
#include "core/models/gazrec/gazrec.h"
#include "core/models/nrms/nrms.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

namespace {

Case under(Case scored, std::vector<Intervention> interventions) {
    scored.conditions.interventions = std::move(interventions);
    return scored;
}

Trace traceOf(TrainedRecommender& recommender, const Case& traced) {
    return recommender.trace(std::span(&traced, 1));
}

/// The whole weight that goes to the members that `pick` picks.
double weightOn(const Recording& attention, const std::function<bool(const Item&)>& pick) {
    double weight = 0;
    for (int edge = 0; edge < attention.length(); ++edge) {
        weight += pick(attention.member(edge)) ? attention.mean(edge) : 0;
    }
    return weight;
}

std::string wordOf(const Trace& trace, const Item& item) {
    return trace.articles[item.article].tokens[item.field][item.word].word;
}

} // namespace

class InterventionTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    std::map<std::string, TrainedRecommender> runs_;
    Case case_ = workspace_.cases(1).front();

    /// It changes the scores, the same from the caches as in a trace, and leaves nothing behind.
    bool takesEffect(const Intervention& intervention) {
        TrainedRecommender& recommender = runs_.at(intervention.model);
        const std::vector<float> before = recommender.score(case_);
        const Case changed = under(case_, {intervention});
        const auto mixed = recommender.score(std::vector{case_, changed, case_});
        return gap(before, mixed[1]) > 0 && gap(mixed[1], traceOf(recommender, changed).scores) < tolerance &&
               mixed[0] == before && mixed[2] == before;
    }

    Trace traceUnder(const Intervention& intervention) {
        return traceOf(runs_.at(intervention.model), under(case_, {intervention}));
    }

private slots:
    void initTestCase() {
        for (const ModelInfo* info : allModels()) {
            // At the tiny models' usual rate, every ReLU of a graph layer can die, and then no cut has an effect.
            runs_.emplace(info->key, workspace_.trained(std::string(info->key), {{"learning_rate", "0.001"}}));
        }
    }

    void aNeutralInterventionChangesNothing() {
        for (auto& [model, recommender] : runs_) {
            std::vector<Intervention> neutral{
                cast::banWord("zzyzx"), fum::maskWord("zzyzx"), digat::cutNode(digat::Graph::Reader, "absent"),
                digat::cutEdge(digat::Graph::News, "absent", "missing"), gazrec::articleAsCold("absent")};
            for (const TapShape& shape : recommender.taps()) {
                neutral.push_back(intervene::scale(model, shape.tap->name, 1));
            }
            const Trace plain = traceOf(recommender, case_);
            const Trace same = traceOf(recommender, under(case_, neutral));
            QCOMPARE(same.scores, plain.scores);
            for (std::size_t i = 0; i < plain.recordings.size(); ++i) {
                QCOMPARE(same.recordings[i].values, plain.recordings[i].values);
            }
            QCOMPARE_LT(gap(recommender.score(under(case_, neutral)), recommender.score(case_)), tolerance);
        }
    }

    void anotherModelIgnoresIt() {
        TrainedRecommender& nrms = runs_.at("nrms");
        QCOMPARE(nrms.score(under(case_, {intervene::zeroHead("fum", "title_attention", 0)})), nrms.score(case_));
    }

    void aZeroedHeadIsZeroAndItsNeighbourUntouched() {
        const Intervention zero = intervene::zeroHead("nrms", "title_attention", 1);
        QVERIFY(takesEffect(zero));
        const Recording before = traceOf(runs_.at("nrms"), case_)[nrms::titleAttention];
        const Recording after = traceUnder(zero)[nrms::titleAttention];
        for (int edge = 0; edge < after.length(); ++edge) {
            QCOMPARE(after.at(edge)[0], before.at(edge)[0]);
            QCOMPARE(after.at(edge)[1], 0.0F);
        }
    }

    void aFlattenedHeadIsEvenInItsLayerAlone() {
        const Intervention flatten = intervene::flattenHead("digat", "topic_attention.2", -1);
        QVERIFY(takesEffect(flatten));
        const Trace trace = traceUnder(flatten);
        for (const float weight : trace.at(digat::topicAttention, 2).weights(0)) {
            QCOMPARE(weight, 1.0F / static_cast<float>(trace.at(digat::topicAttention, 2).offsets[1]));
        }
        QCOMPARE(trace.at(digat::topicAttention, 1).values,
                 traceOf(runs_.at("digat"), case_).at(digat::topicAttention, 1).values);
    }

    void aBannedWordGivesItsWeightToTheRest() {
        const Trace plain = traceOf(runs_.at("cast"), case_);
        const Recording& seen = plain[cast::contextAttention];
        const auto context =
            std::ranges::find_if(seen.sources, [&](int i) { return seen.members[i].field != Field::Title; });
        const std::string word = wordOf(plain, seen.members[*context]);
        const auto isBanned = [&](const Item& item) {
            return item.field != Field::Title && wordOf(plain, item) == word;
        };
        QVERIFY(takesEffect(cast::banWord(word)));
        const Recording after = traceUnder(cast::banWord(word))[cast::contextAttention];
        QCOMPARE(weightOn(after, isBanned), 0.0);
        QCOMPARE_LT(std::abs(weightOn(after, [](const Item&) { return true; }) - std::ssize(after.rows)), 1e-2);
    }

    void aSettingHoldsForItsCaseAlone() {
        const Intervention wider = intervene::set("cast", "context_words", "14");
        QVERIFY(takesEffect(wider));
        TrainedRecommender& recommender = runs_.at("cast");
        const std::vector<Override> same{{"context_words", "14"}};
        QCOMPARE_LT(gap(recommender.score(under(case_, {wider})),
                        TrainedRecommender::load(*workspace_, recommender.run().id, {}, same).score(case_)),
                    tolerance);
        QCOMPARE(recommender.settings()[cast::contextWords], 10);
        QVERIFY(wider.replaces(intervene::set("cast", "context_words", "3")));
    }

    void aMutedViewIsBlindToItsField() {
        QVERIFY(takesEffect(deepvt::muteView(0)));
        Case reworded = case_;
        for (auto* list : {&reworded.history, &reworded.candidates}) {
            for (ArticleRef& article : *list) {
                Article copy = *article;
                copy.title = "Ferry talks";
                article = share(copy);
            }
        }
        TrainedRecommender& recommender = runs_.at("deepvt");
        QCOMPARE_LT(gap(recommender.score(under(case_, {deepvt::muteView(0)})),
                        recommender.score(under(reworded, {deepvt::muteView(0)}))),
                    tolerance);
    }

    void aMutedOperatorHasNoShare() {
        QVERIFY(takesEffect(deepvt::muteOperator(1)));
        const Trace trace = traceUnder(deepvt::muteOperator(1));
        QCOMPARE(weightOn(trace[deepvt::operatorPool], [](const Item& item) { return item.part == 1; }), 0.0);
    }

    void nothingLooksAtACutNode() {
        const Trace plain = traceOf(runs_.at("digat"), case_);
        const auto& nodes = plain.at(digat::newsNodes, 0).rows;
        const int neighbour = std::ranges::find(nodes, 1, &Item::part)->article;
        const Intervention cut = digat::cutNode(digat::Graph::News, plain.articles[neighbour].article->id);
        QVERIFY(takesEffect(cut));
        const auto isCut = [&](const Item& node) { return node.article == neighbour && node.part > 0; };
        QCOMPARE(weightOn(traceUnder(cut).at(digat::newsEdges, 2), isCut), 0.0);
        QCOMPARE(weightOn(traceUnder(cut).at(digat::neighbourAttention, 0), isCut), 0.0);
        QVERIFY(takesEffect(digat::cutNode(digat::Graph::Reader, digat::topicNode(case_.history.back()->category))));
    }

    void aCutEdgeIsGoneBothWays() {
        const Article& click = *case_.history.back();
        const Intervention cut = digat::cutEdge(digat::Graph::Reader, click.id, digat::topicNode(click.category));
        QVERIFY(takesEffect(cut));
        const Trace trace = traceUnder(cut);
        const Recording& edges = trace.at(digat::readerEdges, 1);
        const auto isClick = [&](const Item& node) {
            return node.click >= 0 && trace.articles[node.article].article->id == click.id;
        };
        for (int node = 0; node < std::ssize(edges.rows); ++node) {
            for (int edge = edges.offsets[node]; edge < edges.offsets[node + 1]; ++edge) {
                const Item& from = edges.rows[node];
                const Item& to = edges.member(edge);
                QCOMPARE(edges.mean(edge) == 0, (isClick(from) && to.click < 0) || (isClick(to) && from.click < 0));
            }
        }
    }

    void withoutInteractionTheNewsGraphIgnoresTheReader() {
        QVERIFY(takesEffect(digat::noInteraction()));
        Case other = under(case_, {digat::noInteraction()});
        other.history.resize(1);
        QCOMPARE_LT(gap(traceUnder(digat::noInteraction()).at(digat::newsNodes, 2).values,
                        traceOf(runs_.at("digat"), other).at(digat::newsNodes, 2).values),
                    tolerance);
    }

    void aMaskedWordHasNoWeightInTheDocument() {
        const Article& click = *case_.history.back();
        const std::string word = tokenise(click.title).front().word;
        QVERIFY(takesEffect(fum::maskWord(word, click.id)));
        const Trace trace = traceUnder(fum::maskWord(word, click.id));
        for (const Tap* tap : {&fum::queryPool, &fum::keyPool, &fum::wordPool}) {
            QCOMPARE(weightOn(trace[*tap],
                              [&](const Item& item) {
                                  return trace.articles[item.article].article->id == click.id &&
                                         wordOf(trace, item) == word;
                              }),
                     0.0);
        }
    }

    void theTwoPathsAddUp() {
        TrainedRecommender& recommender = runs_.at("fum");
        std::vector<float> sum = recommender.score(under(case_, {fum::mutePath(fum::Path::Fine)}));
        std::ranges::transform(sum, recommender.score(under(case_, {fum::mutePath(fum::Path::Coarse)})), sum.begin(),
                               std::plus());
        QVERIFY(takesEffect(fum::mutePath(fum::Path::Fine)));
        QCOMPARE_LT(gap(sum, recommender.score(case_)), tolerance);
    }

    void aReaderTreatedAsColdTakesTheGenerator() {
        QVERIFY(takesEffect(gazrec::readerAsCold()));
        Case gated = case_;
        gated.conditions.readerGate = Gate::Generator;
        QCOMPARE(runs_.at("gazrec").score(under(case_, {gazrec::readerAsCold()})), runs_.at("gazrec").score(gated));
    }

    void stepsAndExplanationsFollow() {
        TrainedRecommender& recommender = runs_.at("nrms");
        const std::vector both{intervene::zeroHead("nrms", "title_attention", 0),
                               intervene::zeroHead("nrms", "title_attention", 1)};
        const std::vector<Placing> steps =
            interventionSteps(recommender, under(case_, {both[0], digat::noInteraction(), both[1]}), 2);
        QCOMPARE(steps.size(), 3U);
        QCOMPARE(steps[0].score, recommender.score(case_)[2]);
        QCOMPARE(steps[1].rank, ranksOf(recommender.score(under(case_, {both[0]})), case_.candidates)[2]);
        QVERIFY(steps[2].tied);

        const Question question{under(case_, {both[0]})};
        QCOMPARE_LT(std::abs(shapleyEffects(recommender, question).advantage -
                             question.advantageIn(recommender.score(question.shown))),
                    1e-4);
        const auto words = integratedGradients(recommender, {under(case_, both)});
        for (const double effect : words.candidate.effects[Field::Title]) {
            QCOMPARE(effect, 0.0);
        }
    }

    void textComesBackAsItWas() {
        const Intervention awkward = digat::cutEdge(digat::Graph::Reader, "a,b\\:c", digat::topicNode("Sø, 😀"));
        QCOMPARE(parseIntervention("digat", awkward.text()), awkward);
        QCOMPARE(intervene::zeroHead("nrms", "click_attention", 0).text(), "zero-head:click_attention,1");
    }

    void aMistakeNamesItsCause_data() {
        QTest::addColumn<QString>("hint");
        QTest::newRow("ban-word:ferry") << "there are mute-view";
        QTest::newRow("mute-view") << "Write mute-view:VIEW";
        QTest::newRow("mute-view:body") << "title, abstract";
        QTest::newRow("zero-head:views") << "no attention tap";
        QTest::newRow("zero-head:operator_attention,4") << "1 to 3";
        QTest::newRow("scale:views,nan") << "factor";
        QTest::newRow("set:width,8") << "fixed once a run is trained";
    }

    void aMistakeNamesItsCause() {
        QFETCH(QString, hint);
        const Case wrong = under(case_, {parseIntervention("deepvt", QTest::currentDataTag())});
        const QString message = messageOf<UsageError>([&] { runs_.at("deepvt").score(wrong); });
        QVERIFY2(message.contains(hint), qPrintable(message));
    }
};

NEWSGLASS_SUITE(InterventionTest);
#include "intervention_test.moc"
