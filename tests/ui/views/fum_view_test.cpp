#include "support/suite.h"
#include "ui/views/fum/fum_view.h"
#include "view_bench.h"
#include "viz/canvas/text.h"
#include "viz/charts/waterfall.h"

#include <QCheckBox>

using namespace newsglass;
using Bench = test::ViewBench<ui::FumView>;
using Document = viz::TintedText;

class FumViewTest : public QObject {
    Q_OBJECT

    static void checkWords(Bench& bench, const FumPicture& picture, float (*weight)(const FumPicture::Word&),
                           bool contributions = false) {
        const auto& rows = bench.find<Document>("The history as one document").data().rows;
        for (std::size_t index = 0; index < picture.clicks.size(); ++index) {
            const auto& click = picture.clicks[index];
            const auto& row = rows.at(rows.size() - 1 - index);
            const std::vector<double> parts{click.fineContribution, click.coarseContribution};
            const std::vector<double> weights{click.fineWeight, click.coarseWeight};
            QCOMPARE(row.bars, contributions ? parts : weights);
            for (const auto& word : click.words) {
                const auto& fields = ui::FumDrawing::fields;
                const auto& passage = row.parts.at(std::ranges::find(fields, word.field) - fields.begin());
                QCOMPARE(passage.wordText(word.token).toLower(),
                         viz::fromUtf8(click.text.tokens[word.field][word.token].word));
                QCOMPARE(passage.words[word.token].value, weight(word));
            }
        }
    }

private slots:
    void tintsEachWordWithTheChosenWeights() {
        test::MadePictures made;
        const FumPicture picture = made.fum();
        Bench bench(picture, made.shown());
        checkWords(bench, picture, [](const auto& word) { return word.contribution; }, true);
        bench.choose("Weights", "Key");
        bench.choose("Head", "2");
        checkWords(bench, picture, [](const auto& word) { return word.key[1]; });
        bench.choose("Weights", "Query");
        checkWords(bench, picture, [](const auto& word) { return word.query[1]; });
        bench.choose("Weights", "Pooling");
        checkWords(bench, picture, [](const auto& word) { return word.pooling; });
    }

    void onlyTheHeaviestFifthIsTintedAtFirst() {
        test::MadePictures made({.clicks = 1});
        Bench bench(made.fum(), made.shown());
        const auto words = [&] {
            std::multimap<double, bool, std::greater<>> byWeight;
            for (const auto& part : bench.find<Document>("The history as one document").data().rows[0].parts) {
                for (const auto& word : part.words) {
                    byWeight.emplace(std::abs(word.value), word.tinted);
                }
            }
            return byWeight;
        };
        const auto count = std::ssize(words());
        int place = 0;
        for (const auto& [weight, tinted] : words()) {
            QCOMPARE(tinted, place++ < (count + 4) / 5);
        }
        QTest::keyClick(&bench.find<QCheckBox>("Tint all words"), Qt::Key_Space);
        QVERIFY(words().rbegin()->second);
    }

    void sharesAddUp() {
        test::MadePictures made;
        Bench bench(made.fum(), made.shown());
        auto& paths = bench.find<viz::Waterfall>("Fine and coarse shares");
        QCOMPARE(paths.describe(paths.spotCount() - 1), "Advantage\nover 11 others\n+0.750");
        for (const char* weights : {"Key", "Pooling"}) {
            bench.choose("Weights", weights);
            double sum = 0;
            for (const auto& row : bench.find<viz::BarList>("By field").rows()) {
                sum += row.value;
            }
            QCOMPARE(static_cast<float>(sum), 1.0F);
        }
    }

    void pickingAWordSelectsItAndItsClickInOneStep() {
        test::MadePictures made;
        Bench bench(made.fum(), made.shown());
        auto& document = bench.find<Document>("The history as one document");
        const auto last = static_cast<int>(document.data().rows[1].parts[Document::Heading].words.size()) - 1;
        test::clickSpot(document, document.spotOf({1, Document::Heading, last}));
        QCOMPARE(bench.selection.word(), (ui::SelectedWord{"N13", Field::Title, last, "Ærø"}));
        QCOMPARE(bench.selection.click(), "N13");
        bench.selection.goBack();
        QVERIFY(bench.selection.click().empty() && !bench.selection.word());
    }

    void aClickPickedElsewhereScrollsIntoView() {
        test::MadePictures made({.clicks = 50});
        Bench bench(made.fum(), made.shown());
        auto& document = bench.find<Document>("The history as one document");
        bench.selection.selectClick("N4");
        QVERIFY(QRectF(document.rect()).contains(document.spotBox(document.spotOf({46}))));
    }

    void anotherHeadKeepsTheScrolledPlace() {
        test::MadePictures made({.clicks = 50});
        Bench bench(made.fum(), made.shown());
        auto& document = bench.find<Document>("The history as one document");
        QTest::keyClick(&document, Qt::Key_PageDown);
        bench.choose("Weights", "Key");
        QCOMPARE_LT(document.spotBox(0).bottom(), 0);
    }

    void aWordHoveredElsewhereIsOutlined() {
        test::MadePictures made;
        Bench bench(made.fum(), made.shown());
        auto& document = bench.find<Document>("The history as one document");
        const QImage before = document.grab().toImage();
        bench.selection.hover("", "Ærø");
        QVERIFY(document.grab().toImage() != before);
        bench.selection.hover("");
        QCOMPARE(document.grab().toImage(), before);
    }

    void aFieldIsTintedAlone() {
        test::MadePictures made;
        Bench bench(made.fum(), made.shown());
        test::clickSpot(bench.find<viz::BarList>("By field"), 1);
        const auto& parts = bench.find<Document>("The history as one document").data().rows[0].parts;
        QVERIFY(std::ranges::none_of(parts[Document::Heading].words, &viz::TintedPassage::Word::tinted));
        QVERIFY(std::ranges::any_of(parts[Document::Text].words, &viz::TintedPassage::Word::tinted));
        QCOMPARE(parts[Document::Text].wordText(2), "Ærø");
    }

    void theSentenceFollowsTheNumbers() {
        test::MadePictures made({.spread = 0});
        FumPicture picture = made.fum();
        Bench bench(picture, made.shown());
        bench.choose("Weights", "Key");
        QVERIFY(bench.view.sentence().contains("is flat"));
        picture.clicks[5].words[1].key[0] = 0.5;
        bench.view.draw(picture, made.shown());
        QVERIFY(bench.view.sentence().contains("stands out most on “union”"));

        bench.choose("Weights", "Contribution");
        picture.clicks[5].words[1].contribution = 0.5;
        bench.view.draw(picture, made.shown());
        QVERIFY(bench.view.sentence().endsWith("“union” adds most (+0.50)."));
    }
};

NEWSGLASS_SUITE(FumViewTest);
#include "fum_view_test.moc"
