#include "support/suite.h"
#include "ui/views/deepvt/deepvt_view.h"
#include "view_bench.h"
#include "viz/canvas/text.h"

#include <QPushButton>

using namespace newsglass;
using Bench = test::ViewBench<ui::DeepVtView>;

class DeepVtViewTest : public QObject {
    Q_OBJECT

private slots:
    void drawsEachStepUnderItsClick() {
        test::MadePictures made;
        const DeepVtPicture picture = made.deepVt();
        Bench bench(picture, made.shown());
        bench.choose("Showing", "Attention");
        auto& timeline = bench.find<viz::ColumnChart>("The clicks over time");
        auto& encoded = bench.find<viz::HeatMap>("After the encoder");
        for (int index = 0; index < 14; ++index) {
            const auto& step = picture.steps[index];
            QCOMPARE(timeline.data().columns[index].label, viz::fromUtf8(step.article->title));
            QCOMPARE(timeline.data().columns[index].value, step.attention);
            QCOMPARE(encoded.data().rows[1][index].value, step.encoded[1]);
            QCOMPARE(bench.find<viz::HeatMap>("Short-term").data().rows[2][index].value, step.shortTerm[2]);
            QCOMPARE(bench.find<viz::HeatMap>("Long-term").data().rows[3][index].value, step.longTerm[3]);
            QVERIFY(std::abs(timeline.spotBox(index).center().x() - encoded.spotBox(index).center().x()) <= 1);
        }
        QCOMPARE(bench.find<viz::BarList>("The candidate’s views").rows()[2].value, picture.candidateViews[2]);
    }

    void aPickedCellShowsItsFieldAndItsOperators() {
        test::MadePictures made;
        const DeepVtPicture picture = made.deepVt();
        Bench bench(picture, made.shown());
        bench.choose("Showing", "Attention");
        auto& longTerm = bench.find<viz::HeatMap>("Long-term");
        test::clickSpot(longTerm, longTerm.spotOf(0, 9));
        QCOMPARE(bench.selection.click(), "N10");
        QCOMPARE(longTerm.focusBlock().cells, QRect(9, 0, 1, 1));
        QCOMPARE(bench.find<viz::HeatMap>("Short-term").focusBlock().cells, QRect(5, 0, 5, 3));
        QCOMPARE(bench.find<viz::HeatMap>("After the encoder").focusBlock().cells, QRect(3, 0, 7, 4));

        const auto& step = picture.steps[9];
        QCOMPARE(bench.find<viz::HeatMap>("Bilinear operator").data().rows[0][3].value, step.operatorMaps[1][0][3]);
        float mixed = 0;
        for (int each = 0; each < 3; ++each) {
            mixed += step.operatorShares.at(each)[2] * step.operatorMaps.at(each)[2][1];
        }
        QCOMPARE(static_cast<float>(bench.find<viz::HeatMap>("Their mix").data().rows[2][1].value), mixed);
    }

    void eachClickOfARepeatedArticleCanBePicked() {
        test::MadePictures made;
        Bench bench(made.deepVt(), made.shown());
        auto& timeline = bench.find<viz::ColumnChart>("The clicks over time");
        bench.selection.selectClick("N1");
        QCOMPARE(timeline.data().picked, 13);
        test::clickSpot(timeline, 0);
        QCOMPARE(timeline.data().picked, 0);
        QCOMPARE(bench.find<viz::HeatMap>("After the encoder").focusBlock().cells, QRect(0, 0, 1, 4));
    }

    void theCloseUpKeepsClicksAndNumbersTogether() {
        test::MadePictures made({.clicks = 50});
        const DeepVtPicture picture = made.deepVt();
        Bench bench(picture, made.shown());
        for (QPushButton* chip : bench.view.findChildren<QPushButton*>()) {
            if (chip->text() == "Close up") {
                QTest::mouseClick(chip, Qt::LeftButton);
            }
        }
        bench.selection.selectClick("N30");
        const auto& data = bench.find<viz::ColumnChart>("The clicks over time").data();
        QCOMPARE(data.columns.size(), 12U);
        QCOMPARE(data.columns.at(data.picked).key, "N30");
        QCOMPARE(bench.find<viz::HeatMap>("Long-term").data().rows[0][data.picked].value,
                 picture.steps[29].contributions.longTerm[0]);
    }

    void theSentenceFollowsTheNumbers() {
        test::MadePictures made({.spread = 0});
        DeepVtPicture picture = made.deepVt();
        Bench bench(picture, made.shown());
        picture.steps[12].contributions.encoded = {0.5, 1.5, 0, 0};
        picture.steps[12].contributions.click = 2;
        bench.view.draw(picture, made.shown());
        const QString click = "“" + viz::fromUtf8(test::awkwardTitle).left(20);
        QVERIFY(bench.view.sentence().startsWith("The click " + click));
        QVERIFY(bench.view.sentence().endsWith("adds most (+2.00), of which +1.50 by its abstract."));

        bench.choose("Showing", "Attention");
        QVERIFY(bench.view.sentence().startsWith("Attention over time is flat"));
        picture.steps[12].attention = 0.5;
        bench.view.draw(picture, made.shown());
        QVERIFY(bench.view.sentence().startsWith("Attention over time stands out most on " + click));
    }
};

NEWSGLASS_SUITE(DeepVtViewTest);
#include "deepvt_view_test.moc"
