#include "core/explain/answer.h"
#include "core/explain/clicks.h"
#include "core/explain/counterfactual.h"
#include "core/explain/theme_game.h"
#include "core/explain/words.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"
#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

namespace {

std::vector<std::string> idsOf(const std::vector<ArticleRef>& articles) {
    std::vector<std::string> ids(articles.size());
    std::ranges::transform(articles, ids.begin(), &Article::id);
    return ids;
}

/// The advantage by a plain re-run without some articles.
double rerun(TrainedRecommender& recommender, const Question& question, const std::vector<std::string>& without) {
    Case scored = question.compared();
    scored.history = historyWithout(scored.history, recommender.window(), without);
    scored.conditions.readerGate = Gate::Encoder;
    return advantageOf(recommender.score(scored));
}

double total(const ClickEffects& effects) {
    const std::vector<double> values = effects.values();
    return std::accumulate(values.begin(), values.end(), effects.baseline);
}

} // namespace

class ExplainTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    std::map<std::string, TrainedRecommender> recommenders_;

    TrainedRecommender& model() {
        QFETCH_GLOBAL(QString, key);
        return recommenders_.at(key.toStdString());
    }

    /// About the model's first candidate, with `clicks` clicks, of which the last repeats the one before the one
    /// before.
    Question question(std::size_t index, std::size_t clicks) {
        Question asked{.shown = workspace_.cases(index + 1).at(index), .seed = index};
        std::vector<ArticleRef>& history = asked.shown.history;
        while (history.size() < clicks) {
            history.insert(history.begin(), workspace_->article(static_cast<ArticleIndex>(history.size() * 7)));
        }
        history.resize(clicks - 1);
        history.push_back(history[clicks - 3]);
        asked.candidate = orderOf(model().score(asked.shown), asked.shown.candidates).front();
        return asked;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("key");
        for (const ModelInfo* info : allModels()) {
            QTest::newRow(std::string(info->key).c_str()) << QString::fromUtf8(info->key);
        }
    }

    void initTestCase() {
        for (const ModelInfo* info : allModels()) {
            recommenders_.emplace(info->key, workspace_.trained(std::string(info->key), {{"history", "16"}}));
        }
    }

    void shapleyValuesMatchEveryOrderOfArrival() {
        const Question asked = question(0, 5);
        const ClickEffects effects = shapleyEffects(model(), asked);
        QCOMPARE(effects.clicks.size(), 4U);
        QCOMPARE(effects.clicks.back().occurrences, 2);

        std::array order{0, 1, 2, 3};
        std::vector<double> expected(4);
        do {
            std::vector<std::string> absent;
            for (const int click : order) {
                const double with = rerun(model(), asked, absent);
                absent.push_back(effects.clicks[click].article->id);
                expected[click] += (with - rerun(model(), asked, absent)) / 24;
            }
        } while (std::ranges::next_permutation(order).found);
        QCOMPARE_LT(gap(effects.values(), expected), 1e-4);
        QCOMPARE_LT(std::abs(total(effects) - effects.advantage), 1e-4);
    }

    void sampledValuesAddUpAndRepeat() {
        const Question asked = question(1, 24);
        const ClickEffects effects = shapleyEffects(model(), asked);
        QVERIFY(!effects.exact && effects.settled);
        QCOMPARE(effects.clicks.size(), 15U);
        QCOMPARE_LT(std::abs(total(effects) - asked.advantageIn(model().score(asked.shown))), 1e-4);
        QCOMPARE(shapleyEffects(model(), asked).values(), effects.values());
    }

    void themesAddUpAndTheirRanksReplay() {
        const Question asked = question(1, 24);
        const ThemeEffects effects =
            explainThemes(model(), asked, themesOf(model(), *workspace_, asked), &Budget::method);
        const ClickEffects clicks = leaveOneOutEffects(model(), asked);
        double sum = effects.baseline;
        for (const ThemeEffect& each : effects.themes) {
            double shares = 0;
            for (const ClickEffect& click : each.sharedBy(clicks)) {
                shares += click.effect;
            }
            QCOMPARE_LT(std::abs(shares - each.effect), 1e-9);
            sum += each.effect;
            const Case without{historyWithout(asked.shown.history, model().window(), each.theme.ids()),
                               asked.shown.candidates};
            QCOMPARE(each.without->rank, ranksOf(model().score(without), without.candidates)[asked.candidate]);
        }
        QVERIFY(effects.exact && effects.themes.size() > 2);
        QCOMPARE_LT(std::abs(sum - asked.advantageIn(model().score(asked.shown))), 1e-4);
    }

    void leavingAClickOutIsARerun() {
        const Question asked = question(1, 24);
        const ClickEffects effects = leaveOneOutEffects(model(), asked);
        for (const ClickEffect& click : effects.clicks) {
            QCOMPARE_LT(std::abs(effects.advantage - click.effect - rerun(model(), asked, {click.article->id})), 1e-4);
        }
    }

    void leavingAWordOutIsARerun() {
        Question asked = question(0, 5);
        const WordEffects effects = leaveWordsOut(model(), asked, std::span(asked.shown.history).first(1));
        const double before = rerun(model(), asked, {});
        Article edited = *asked.shown.history[0];
        edited.title.erase(0, effects.clicks.at(0).text.tokens[Field::Title][0].end);
        asked.shown.history[0] = share(edited);
        QCOMPARE_LT(std::abs(before - effects.clicks[0].effects[Field::Title][0] - rerun(model(), asked, {})), 1e-4);
    }

    void integratedGradientsCoverEveryWordAndConverge() {
        const WordEffects effects = integratedGradients(model(), question(1, 5));
        QVERIFY(effects.converged && effects.completenessError < 0.05);
        QCOMPARE(effects.clicks.size(), 4U);
        for (const ArticleWords& click : effects.clicks) {
            for (const Field field : allFields) {
                QCOMPARE(click.effects[field].size(), click.text.tokens[field].size());
            }
            QVERIFY(click.effects[Field::Title].at(0) != 0);
        }
    }

    void fieldsAddUpAndUnreadOnesAreAbsent() {
        const Question asked = question(0, 5);
        const FieldEffects fields = fieldEffects(model(), asked);
        const ClickEffects clicks = leaveOneOutEffects(model(), asked);
        double sum = clicks.baseline;
        for (const auto& [part, effect] : fields.history) {
            sum += effect;
        }
        QCOMPARE_LT(std::abs(sum - clicks.advantage), 1e-4);
        QCOMPARE(std::ranges::count(fields.history, Part::Title, &PartEffect::part), 1);
        QCOMPARE(std::ranges::count(fields.history, Part::Body, &PartEffect::part),
                 model().info().key == "cast" ? 1 : 0);
    }

    void counterfactualsReproduceAndHaveNoSpareMember() {
        int found = 0;
        for (std::size_t index = 0; index < 4; ++index) {
            Question asked = question(index, 24);
            asked.rival = orderOf(model().score(asked.shown), asked.shown.candidates)[2];
            for (const Target target : {parseTarget("rank"), parseTarget("top:3"), parseTarget("rival")}) {
                const auto ranksWithout = [&](const std::vector<std::string>& ids) {
                    return ranksOf(model().score({historyWithout(asked.shown.history, model().window(), ids),
                                                  asked.shown.candidates}),
                                   asked.shown.candidates);
                };
                const auto met = [&](const std::vector<int>& ranks) {
                    return ranks[asked.candidate] >
                           (target.kind == Target::Kind::Rival ? ranks[*asked.rival] : std::max(target.top, 1));
                };
                if (const auto result = findCounterfactual(model(), asked, target).found) {
                    ++found;
                    const std::vector<std::string> ids = idsOf(result->remove);
                    QCOMPARE(ranksWithout(ids)[asked.candidate], result->rankAfter);
                    QVERIFY(met(ranksWithout(ids)) && result->overtaker);
                    for (const std::string& spared : ids) {
                        std::vector<std::string> fewer = ids;
                        std::erase(fewer, spared);
                        QVERIFY(!met(ranksWithout(fewer)));
                    }
                }
            }
        }
        QCOMPARE_GE(found, 3);
    }

    void stagesComeRoughestFirst() {
        std::vector<Explanation> stages;
        const Question asked = question(1, 24);
        const Explanation whole =
            explain(model(), *workspace_, asked, {}, [&](const Explanation& stage) { stages.push_back(stage); });
        QVERIFY(!stages.front().leaveOneOut && !stages.front().themes.themes.empty());
        QVERIFY(!stages.at(2).effects->settled && !stages.at(2).complete);
        QVERIFY(whole.complete && whole.effects->settled && whole.words && whole.fields && whole.counterfactual);
        QCOMPARE(whole.rank, 1);
        QCOMPARE(whole.references.size(), asked.shown.candidates.size() - 1);
        QCOMPARE_GT(whole.audience->ranks.size(), 20U);
        QCOMPARE(whole.newcomerAdvantage.has_value(),
                 model().info().key == "gazrec" && model().settings().entry("reader_gate").text() == "on");

        const std::stop_source source;
        QVERIFY_THROWS_EXCEPTION(Cancelled,
                                 explain(model(), *workspace_, asked, {},
                                         [&](const Explanation&) { source.request_stop(); }, {{}, source.get_token()}));
    }

    void noHistoryAndALoneCandidateAreAnswers() {
        Question asked = question(0, 5);
        const std::vector<ArticleRef> history = std::exchange(asked.shown.history, {});
        const Explanation cold = explain(model(), *workspace_, asked);
        QCOMPARE(cold.effects->baseline, cold.effects->advantage);
        QVERIFY(!cold.counterfactual->found && answerOf(cold).text().find("no history") != std::string::npos);

        const Explanation lone = explain(model(), *workspace_, {{history, {asked.shown.candidates[0]}}});
        QVERIFY(lone.counterfactual->alreadyMet &&
                answerOf(lone).text().find("no other candidate") != std::string::npos);
    }
};

NEWSGLASS_SUITE(ExplainTest);
#include "explain_test.moc"
