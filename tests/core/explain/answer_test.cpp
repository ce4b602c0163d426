#include "core/explain/answer.h"
#include "core/support/small_workspace.h"
#include "core/values/random.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <set>

using namespace newsglass;
using namespace newsglass::test;

namespace {

/// An explanation with a theme for each list of its clicks' effects.
Explanation explanationOf(const std::vector<std::vector<double>>& themes, double trend = 0) {
    Explanation made{.model = "CAST", .rank = 2, .candidates = 12, .references = {share({.title = "Rival"})}};
    made.effects = ClickEffects{.advantage = trend, .baseline = trend};
    for (const std::vector<double>& effects : themes) {
        const std::string name(1, static_cast<char>('A' + made.themes.themes.size()));
        ThemeEffect each{.theme = {.categories = {name}}, .without = Removal{.rank = 7}};
        for (const double effect : effects) {
            const std::string id = name + std::to_string(++each.theme.occurrences);
            each.theme.clicks.push_back(share({.id = id, .category = name, .title = id}));
            made.effects->clicks.push_back({each.theme.clicks.back(), 1, effect});
            each.effect += effect;
        }
        made.effects->advantage += each.effect;
        made.themes.themes.push_back(each);
    }
    std::ranges::sort(made.themes.themes, std::greater(), &ThemeEffect::effect);
    made.themes.advantage = made.effects->advantage;
    made.themes.baseline = trend;
    made.themes.signalEffects = {{Signal::Trend, trend, "9 clicks", "its trend (9 clicks)"}};
    return made;
}

QString textOf(const Explanation& explanation) {
    return QString::fromStdString(answerOf(explanation).text());
}

Explanation randomExplanation(Random& random) {
    std::vector<std::vector<double>> themes(1 + random.below(mostThemes));
    for (std::vector<double>& clicks : themes) {
        clicks.resize(1 + random.below(6));
        std::ranges::generate(clicks, [&] { return std::pow(random.normal(), 3); });
    }
    Explanation made = explanationOf(themes, random.below(2) == 0 ? 0 : 8 * random.normal());
    for (ThemeEffect& each : made.themes.themes) {
        each.without = {.rank = 1 + static_cast<int>(random.below(12))};
    }
    const auto alike = static_cast<int>(random.below(21));
    made.audience = Audience{.ranks = std::vector(20, 1), .asHigh = alike, .asLow = alike, .everyone = random.normal()};
    made.stability = Stability{3, 1 + static_cast<int>(random.below(3))};
    return made;
}

} // namespace

class AnswerTest : public QObject {
    Q_OBJECT

private slots:
    void aThemeLeadsAndAClickOnlyWhereItDominates() {
        QCOMPARE(textOf(explanationOf({{0.64, 0.64, 0.62}, {-0.3}})),
                 "Ranked 2nd of 12 by CAST, mostly because this reader reads “A” (3 of their last 4 clicks). Without "
                 "those clicks it would be 7th.");
        QCOMPARE(textOf(explanationOf({{0.1, 2}, {-0.3}})),
                 "Ranked 2nd of 12 by CAST, mostly because this reader read “A2”. Without their 2 clicks in “A” it "
                 "would be 7th.");
        QVERIFY(textOf(explanationOf({{1, 1}, {1, 0.9}}))
                    .endsWith("This reader’s 2 clicks in “B” raise it about as much."));
        QVERIFY(textOf(explanationOf({{-1, -1}, {0.2}})).contains("held back mostly because this reader reads “A”"));
        QVERIFY(textOf(explanationOf({{0.5, 0.5}}, 3)).contains("mostly because of its trend (9 clicks). Of this"));
    }

    void effectsThatCancelOutAreNoReason() {
        const Explanation level = explanationOf({std::vector(24, -0.05), {0.6, 0.593}});
        QVERIFY(answerOf(level).reason == Reason::None);
        QVERIFY(
            textOf(level).endsWith("nearly cancel out. Most for it: this reader’s 2 clicks in “B”. Most against it: "
                                   "this reader’s 24 clicks in “A”."));
    }

    void everyFormHoldsToItsNumbers() {
        Random random(1);
        std::set<Reason> seen;
        for (int round = 0; round < 3000; ++round) {
            const Explanation made = randomExplanation(random);
            const ThemeEffects& effects = made.themes;
            const Answer answer = answerOf(made);
            const QString text = textOf(made);
            seen.insert(answer.reason);
            const double sign = effects.advantage >= 0 ? 1 : -1;
            const double ofTrend = std::max(sign * effects.baseline, 0.0);
            const double ofTheme = effects.leading() ? sign * effects.leading()->effect : 0;
            double push = ofTrend;
            for (const ThemeEffect& each : effects.themes) {
                push += std::max(sign * each.effect, 0.0);
            }
            std::vector<double> clicks = made.effects->values();
            clicks.push_back(0);
            std::ranges::sort(clicks, {}, [=](double effect) { return -sign * effect; });
            const double named = answer.reason == Reason::Click    ? sign * clicks[0]
                                 : answer.reason == Reason::Signal ? ofTrend
                                                                   : ofTheme;
            const auto holds = [&](const char* words, bool truth) { return !text.contains(words) || truth; };
            const QByteArray shown = text.toUtf8();
            QVERIFY2(holds("mostly", named >= 0.499 * push), shown);
            QVERIFY2(holds("partly", named >= 0.249 * push), shown);
            QVERIFY2(holds("because of its trend", sign > 0 && ofTrend >= ofTheme), shown);
            QVERIFY2(holds("because this reader", ofTheme >= ofTrend), shown);
            QVERIFY2(holds("held back", sign < 0) && holds(" lower it", sign < 0) && holds(" raise it", sign > 0),
                     shown);
            QVERIFY2(holds("cancel out", std::abs(effects.advantage) < 0.1 * push), shown);
            QVERIFY2(holds("for everyone", made.audience->asHigh >= 16), shown);
            QVERIFY2(holds("all 3 seeds", made.stability->agreeing == 3), shown);
            QVERIFY2(holds("under only", made.stability->agreeing < 3), shown);
            QVERIFY2(answer.reason != Reason::Click || sign * clicks[0] >= 2 * sign * clicks[1], shown);
            QVERIFY2(holds("matter little", std::ranges::all_of(effects.themes,
                                                                [&](const ThemeEffect& each) {
                                                                    return each.without->rank == made.rank;
                                                                })),
                     shown);
            static const QRegularExpression quotedRank("it would (still )?be (\\d+)");
            if (const auto rank = quotedRank.match(text); rank.hasMatch()) {
                // It is that of the last theme that was named before it, or after a click, of that click's.
                const char name = text.at(text.lastIndexOf(u'“', rank.capturedStart()) + 1).toLatin1();
                const auto theme = std::ranges::find(
                    effects.themes, name, [](const ThemeEffect& each) { return each.theme.categories[0][0]; });
                QCOMPARE(rank.captured(2).toInt(), theme->without->rank);
                QCOMPARE(rank.hasCaptured(1), theme->without->rank == made.rank);
            }
        }
        QCOMPARE(seen, (std::set{Reason::Theme, Reason::Click, Reason::Signal, Reason::Everyone, Reason::None}));
    }
};

NEWSGLASS_SUITE(AnswerTest);
#include "answer_test.moc"
