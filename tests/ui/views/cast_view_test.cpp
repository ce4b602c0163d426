#include "support/suite.h"
#include "ui/views/cast/cast_view.h"
#include "view_bench.h"
#include "viz/canvas/text.h"
#include "viz/charts/bar_list.h"
#include "viz/charts/heat_map.h"
#include "viz/text/ribbons.h"
#include "viz/text/tinted_text.h"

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

    void averagesOverTwentyHeadsUntilOneIsChosen() {
        test::MadePictures made({.heads = 20});
        const CastPicture picture = made.cast();
        Bench bench(picture, made.shown());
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
        auto& history = bench.find<viz::BarList>("Attention over the history");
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
        }
        Bench bench(picture, made.shown(), {890, 640});
        auto& ribbons = bench.find<viz::Ribbons>("Title words");
        test::clickSpot(ribbons, 0);
        const auto first = static_cast<int>(ribbons.data().words.size());
        QCOMPARE_GE(ribbons.spotBox(first + 31).width(), 24);
        for (int spot = first + 1; spot < ribbons.spotCount(); ++spot) {
            QCOMPARE_GE(ribbons.spotBox(spot).left(), ribbons.spotBox(spot - 1).right());
        }
        QCOMPARE_LE(ribbons.spotBox(ribbons.spotCount() - 1).right(), ribbons.width());
    }

    void theSentenceFollowsTheNumbers() {
        test::MadePictures made({.spread = 0});
        CastPicture picture = made.cast();
        Bench bench(picture, made.shown());
        QVERIFY(bench.view.sentence().startsWith("CAST weighs the words of this title about evenly"));
        picture.candidate.title[1].weight = 0.6F;
        picture.candidate.title[1].context[1] = {4, {1, 1, 1, 1}};
        bench.view.draw(picture, made.shown());
        QCOMPARE(bench.view.sentence(), "CAST looks most at “strike” in this title, and reads it through “walkout”.");

        auto& tokens = picture.candidate.text.tokens;
        tokens[*picture.candidate.contextField][4].word = tokens[Field::Title][1].word;
        bench.view.draw(picture, made.shown());
        QVERIFY(bench.view.sentence().endsWith("reads it through its repeat."));
    }

    void saysWhenThereIsNoContext() {
        test::MadePictures made({.clicks = 0, .texts = false});
        Bench bench(made.cast(), made.shown());
        QVERIFY(bench.view.sentence().endsWith("with no text to read it through."));
        test::clickSpot(bench.find<viz::BarList>("Title word weights"), 2);
        QCOMPARE(bench.selection.word()->text, "brings");
    }
};

NEWSGLASS_SUITE(CastViewTest);
#include "cast_view_test.moc"
