#include "core/data/corpus_words.h"
#include "core/explain/counterfactual.h"
#include "core/explain/theme_game.h"
#include "core/support/small_workspace.h"
#include "core/values/random.h"
#include "support/suite.h"

using namespace newsglass;
using namespace newsglass::test;

namespace {

/// Scores a candidate by the sum, over the clicks, of a number for the two ids.
class Additive : public Recommender {
public:
    explicit Additive(std::map<std::string, float> terms) : Recommender({}), terms_(std::move(terms)) {}

    std::string name() const override { return "Additive"; }
    int window() const override { return 50; }
    Scores score(std::span<const Case> cases, const Progress& /*progress*/) override {
        Scores scores;
        for (const Case& each : cases) {
            scores.emplace_back();
            for (const ArticleRef& candidate : each.candidates) {
                float& sum = scores.back().emplace_back();
                for (const ArticleRef& click : each.history) {
                    sum += terms_[click->id + candidate->id];
                }
            }
        }
        return scores;
    }

private:
    std::map<std::string, float> terms_;
};

std::vector<ArticleRef> lettered(std::string_view ids) {
    std::vector<ArticleRef> articles;
    for (const char id : ids) {
        articles.push_back(share({.id = {id}, .category = {id}}));
    }
    return articles;
}

QStringList namesOf(const std::vector<Theme>& themes) {
    QStringList names;
    for (const Theme& theme : themes) {
        names << QString::fromStdString(theme.name({}) + " " + std::to_string(theme.occurrences));
    }
    names.sort();
    return names;
}

} // namespace

class ThemesTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;

private slots:
    void aLargeCategorySplitsBySubjectAndIsNamedByItsWords() {
        std::vector<ArticleRef> history;
        for (const char* title : {"The NFL quarterback is out", "NFL fines the quarterback",
                                  "The NFL quarterback signs", "The marathon", "The regatta", "The derby"}) {
            history.push_back(share({.id = title, .category = "Sport", .title = title}));
        }
        history.push_back(share({.id = "c", .category = "140", .title = "Theft"}));
        history.push_back(history.back());
        const CorpusWords corpus{.filler = {"the"}};
        QCOMPARE(namesOf(themesOf(history, corpus)),
                 (QStringList{"Category 140 2", "Other Sport 3", "Sport: NFL, quarterback 3"}));
        QCOMPARE(namesOf(themesOf(lettered("abcdefghij"), corpus)).back(), "h, i and 1 more 3");
    }

    void everyClickIsInExactlyOneOfFewThemes() {
        const auto corpus = CorpusWords::of(*workspace_);
        const std::vector<ArticleRef> all = workspace_->articles(workspace_->catalogue());
        Random random(1);
        for (int round = 0; round < 100; ++round) {
            std::vector<ArticleRef> history(random.below(60));
            std::ranges::generate(history, [&] { return all[random.below(round % 2 == 0 ? all.size() : 30)]; });
            const std::vector<Theme> themes = themesOf(history, *corpus);
            QCOMPARE_LE(themes.size(), mostThemes);
            for (const ArticleRef& click : history) {
                QCOMPARE(std::ranges::count_if(themes, [&](const Theme& each) { return each.holds(click->id); }), 1);
            }
        }
    }

    void aLogWithoutCategoriesStillHasThemes() {
        Dataset dataset = smallDataset();
        for (Article& article : dataset.articles) {
            article.category = article.subcategory = "";
            article.entities.clear();
        }
        SmallWorkspace plain(dataset);
        const std::vector<ArticleRef> all = plain->articles(plain->catalogue());
        QStringList names = namesOf(themesOf(std::span(all).first(40), *CorpusWords::of(*plain)));
        QCOMPARE_GE(names.size(), 4);
        QCOMPARE(names.removeDuplicates(), 0);
    }

    void anAdditiveModelsThemesGetTheirOwnTerms() {
        Additive model({{"ax", 3}, {"by", 1}, {"cx", -1}});
        const Question question{{lettered("abc"), lettered("xy")}};
        const ThemeEffects effects =
            explainThemes(model, question, themesOf(question.shown.history, {}), &Budget::method);
        QCOMPARE(effects.leading()->effect, 3.0);
        QCOMPARE(effects.leading()->without->rank, 2);
        QCOMPARE(effects.themes.back().effect, -1.0);

        Additive agreeing({{"ax", 1}});
        Additive differing({{"bx", 1}});
        const auto stability = stabilityOf(effects, std::array<Recommender*, 2>{&agreeing, &differing}, question);
        QVERIFY(stability->runs == 3 && stability->agreeing == 2 && !stability->stable);
        QVERIFY(stabilityOf(effects, std::array<Recommender*, 1>{&agreeing}, question)->stable);
        QVERIFY(!stabilityOf(effects, {}, question));
    }

    void aCounterfactualSaysWhenItWorksOnARival() {
        // The click b counts against x among all others, but holds y down.
        Additive model(
            {{"ax", 2}, {"ay", 3}, {"bx", -0.5}, {"by", -2}, {"bz", 0.4}, {"bw", 0.4}, {"cx", 3}, {"cy", 3}});
        const Question question{{lettered("abc"), lettered("xyzw")}};
        const auto search = findCounterfactual(model, question, {}, themesOf(question.shown.history, {}));
        QCOMPARE(search.byThemes->themes.at(0).name({}), "b");
        QVERIFY(search.found->throughRivals == 1 && search.found->overtaker->id == "y");

        const auto rise = findCounterfactual(model, {question.shown, 1}, parseTarget("into:1")).found;
        QVERIFY(rise->rankAfter == 1 && rise->remove.at(0)->id == "b" && rise->throughRivals == 0);
    }

    void theUsualTargetIsTheEdgeOfTheTopThree() {
        QCOMPARE(usualTarget(1, {}, 9).text(), "top:3");
        QCOMPARE(usualTarget(4, {}, 9).text(), "into:3");
        QCOMPARE(usualTarget(1, {}, 3).text(), "rank");
        QCOMPARE(usualTarget(4, 2, 9).text(), "above-rival");
        for (const char* wrong : {"top", "top:0", "into:x", "rank:2", "top:3x", ""}) {
            QVERIFY_THROWS_EXCEPTION(UsageError, parseTarget(wrong));
        }
    }
};

NEWSGLASS_SUITE(ThemesTest);
#include "themes_test.moc"
