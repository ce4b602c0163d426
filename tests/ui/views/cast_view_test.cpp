#include "support/suite.h"
#include "ui/views/cast/cast_view.h"
#include "view_bench.h"
#include "viz/canvas/text.h"
#include "viz/charts/bar_list.h"
#include "viz/charts/heat_map.h"
#include "viz/text/ribbons.h"
#include "viz/text/tinted_text.h"
#include "viz/widgets/label.h"

#include <QComboBox>

using namespace newsglass;
using Bench = test::ViewBench<ui::CastView>;

class CastViewTest : public QObject {
    Q_OBJECT

private slots:
    void drawsEachWeightUnderItsWord() {
        test::MadePictures made;
        const CastPicture picture = made.cast();
        Bench bench(picture, made.shown());
        auto& ribbons = bench.find<viz::Ribbons>("Title words");
        bench.choose("Showing", "Attention");
        bench.choose("Head", "3");
        test::clickSpot(ribbons, 4);
        QCOMPARE(bench.selection.word(), (ui::SelectedWord{"N0", Field::Title, 4, "harbour"}));
        QCOMPARE(ribbons.data().source, 4);
        QCOMPARE(ribbons.data().words[4].value, picture.candidate.title[4].weight);

        const auto& context = picture.candidate.title[4].context;
        const auto& row = bench.find<viz::HeatMap>("Title words by context").data().rows[4];
        const auto& passage = bench.find<viz::TintedText>("Context text").data().rows.at(0).parts[0];
        QCOMPARE(ribbons.data().targets[0].value, context[0].heads[2]);
        for (std::size_t place = 1; place < context.size(); ++place) {
            const QString word = viz::fromUtf8(picture.candidate.text.tokens[Field::Body][context[place].word].word);
            const double weight = context[place].heads[2];
            QCOMPARE(row[place].word, word);
            QCOMPARE(row[place].value, weight);
            QCOMPARE(passage.wordText(context[place].word).toLower(), word);
            QCOMPARE(passage.words[context[place].word].value, weight);
            const auto& targets = ribbons.data().targets;
            const auto target = std::ranges::find(targets, weight, &viz::Ribbons::Chip::value);
            QVERIFY(target != targets.end() && target->text == word);
        }
    }

    void opensOnContributionsThatAddUpOverHeadsAndContext() {
        test::MadePictures made;
        const CastPicture picture = made.cast();
        Bench bench(picture, made.shown());
        auto& ribbons = bench.find<viz::Ribbons>("Title words");
        test::clickSpot(ribbons, 4);
        const auto& data = ribbons.data();
        QCOMPARE(data.wordScale.language, viz::Language::Effect);
        double sum = 0;
        for (const auto& target : data.targets) {
            sum += target.value;
        }
        QCOMPARE_LT(std::abs(sum - picture.candidate.title[4].contribution), 1e-6);
        QCOMPARE(data.words[4].value, sum);
        bench.choose("Head", "3");
        QCOMPARE(data.targets[0].value, picture.candidate.title[4].context[0].contributions[2]);
    }

    void averagesOverTwentyHeadsUntilOneIsChosen() {
        test::MadePictures made({.heads = 20});
        const CastPicture picture = made.cast();
        Bench bench(picture, made.shown());
        bench.choose("Showing", "Attention");
        const auto& heads = picture.candidate.title[0].context[1].heads;
        const auto& matrix = bench.find<viz::HeatMap>("Title words by context");
        QCOMPARE(matrix.data().rows[0][1].value, std::accumulate(heads.begin(), heads.end(), 0.0) / 20);
        QTest::keyClick(&bench.find<QComboBox>("Head"), Qt::Key_End);
        QCOMPARE(matrix.data().rows[0][1].value, heads[19]);
    }

    void pickingAClickSelectsAndReadsIt() {
        test::MadePictures made;
        const CastPicture picture = made.cast();
        Bench bench(picture, made.shown());
        auto& history = bench.find<viz::BarList>("The history");
        QCOMPARE(history.rows()[1].value, picture.clicks[12].contribution);
        bench.choose("Showing", "Attention");
        QCOMPARE(history.rows()[1].label, viz::fromUtf8(test::awkwardTitle));
        QCOMPARE(history.rows()[1].value, picture.clickAttention[12]);
        test::clickSpot(history, 1);
        QCOMPARE(bench.selection.click(), "N13");
        QCOMPARE(bench.find<viz::Ribbons>("Title words").data().words.back().text, "Ærø");
    }

    void followsAWordPickedElsewhere() {
        test::MadePictures made;
        Bench bench(made.cast(), made.shown());
        bench.selection.selectWord(ui::SelectedWord{"N6", Field::Title, 1, "union"});
        const auto& data = bench.find<viz::Ribbons>("Title words").data();
        QCOMPARE(data.words.at(data.source).text, "union");
    }

    void manyContextWordsLeaveTheHeaviestReadable() {
        test::MadePictures made;
        CastPicture picture = made.cast();
        auto& context = picture.candidate.title[0].context;
        context.resize(1);
        for (int token = 0; token < 50; ++token) {
            context.push_back({token, std::vector(4, token == 30 ? 0.5F : 0.01F)});
            context.back().contributions.assign(4, token == 30 ? -0.5F : 0.01F);
        }
        Bench bench(picture, made.shown(), {890, 640});
        auto& ribbons = bench.find<viz::Ribbons>("Title words");
        for (const char* quantity : {"Contribution", "Attention"}) {
            bench.choose("Showing", quantity);
            test::clickSpot(ribbons, 0);
            const auto first = static_cast<int>(ribbons.data().words.size());
            QCOMPARE_GE(ribbons.spotBox(first + 31).width(), 24);
            for (int spot = first + 1; spot < ribbons.spotCount(); ++spot) {
                QCOMPARE_GE(ribbons.spotBox(spot).left(), ribbons.spotBox(spot - 1).right());
            }
            QCOMPARE_LE(ribbons.spotBox(ribbons.spotCount() - 1).right(), ribbons.width());
        }
    }

    void theSentenceFollowsTheNumbers() {
        test::MadePictures made({.spread = 0});
        CastPicture picture = made.cast();
        Bench bench(picture, made.shown());
        bench.choose("Showing", "Attention");
        QVERIFY(bench.view.sentence().startsWith("Attention in this title is flat"));
        picture.candidate.title[1].weight = 0.6F;
        picture.candidate.title[1].context[1] = {4, {1, 1, 1, 1}};
        picture.candidate.title[1].context[1].contributions = {1, 1, 1, 1};
        bench.view.draw(picture, made.shown());
        QVERIFY(bench.view.sentence().startsWith("Attention in this title stands out most on “strike”"));

        bench.choose("Showing", "Contribution");
        picture.candidate.title[1].contribution += 4;
        picture.candidate.contribution += 4;
        bench.view.draw(picture, made.shown());
        QVERIFY(bench.view.sentence().startsWith("In this title, “strike” adds most (+"));
        QVERIFY(bench.view.sentence().endsWith("of which +4.00 through “walkout”."));
    }

    void withoutContextItSaysSoAndListsTheHistorysWords() {
        test::MadePictures made({.texts = false});
        CastPicture picture = made.cast();
        picture.clicks[5].title[1].contribution = -2;
        Bench bench(picture, made.shown());
        QVERIFY(std::ranges::any_of(bench.view.findChildren<viz::Label*>(), [](const viz::Label* label) {
            return label->isVisible() && label->text().startsWith("This article has no body or abstract");
        }));
        test::clickSpot(bench.find<viz::Ribbons>("Title words"), 2);
        QCOMPARE(bench.selection.word()->text, "brings");
        auto& words = bench.find<viz::BarList>("The history’s strongest words");
        QCOMPARE(words.rows().at(0).value, -2);
        test::clickSpot(words, 0);
        QCOMPARE(bench.selection.word(), (ui::SelectedWord{"N6", Field::Title, 1, "union"}));
    }
};

NEWSGLASS_SUITE(CastViewTest);
#include "cast_view_test.moc"
