#include "support/suite.h"
#include "viz/charts/heat_map.h"

using namespace newsglass::viz;

class HeatMapNumbersTest : public QObject {
    Q_OBJECT

private slots:
    void eachGoesByTheBestNameThereIs() {
        HeatMap map("map");
        map.setData({.rowLabels = {"Abs.", "Ærø"},
                     .columnLabels = {"one"},
                     .notesLabel = "share",
                     .columns = 3,
                     .rows = {{{1}, {2}, {3, "<b>word</b>"}}, {{4}}, {{5}}},
                     .rowNames = {"Abstract"},
                     .noteValues = {0.5}});
        QStringList lines;
        for (const Datum& datum : map.numbers()) {
            lines << datum.row + '|' + datum.column + '|' + QString::number(datum.value);
        }
        QCOMPARE(lines, QStringList({"Abstract|one|1", "Abstract|2|2", "Abstract|<b>word</b>|3", "Abstract|share|0.5",
                                     "Ærø|one|4", "3|one|5"}));
    }
};

NEWSGLASS_SUITE(HeatMapNumbersTest);
#include "heat_map_numbers_test.moc"
