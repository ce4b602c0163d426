#include "support/suite.h"
#include "viz/charts/waterfall.h"

#include <QTest>

using namespace newsglass;

class WaterfallTest : public QObject {
    Q_OBJECT

    using Row = viz::Waterfall::Row;

    /// Two steps, each of two parts.
    static void fill(viz::Waterfall& table) {
        viz::Waterfall::Data data{.start = {.kind = Row::Kind::Level, .label = "Start"},
                                  .end = {.kind = Row::Kind::Level, .label = "End", .value = 6}};
        for (const QString key : {"a", "b"}) {
            data.steps.push_back(
                {.label = key,
                 .value = 3,
                 .key = key,
                 .parts = {{.kind = Row::Kind::Part, .label = key + '1', .value = 2, .key = key + '1'},
                           {.kind = Row::Kind::Part, .label = key + '2', .value = 1, .key = key + '2'}}});
        }
        table.setData(std::move(data));
        table.resize(700, 300);
        table.show();
    }

    static QString labelsOf(const viz::Waterfall& table) {
        QStringList labels;
        std::ranges::transform(table.rows(), std::back_inserter(labels), &Row::label);
        return labels.join(' ');
    }

private slots:
    void aStepOpensIntoItsParts() {
        viz::Waterfall table("Table");
        fill(table);
        QCOMPARE(labelsOf(table), "Start a b End");
        QCOMPARE(table.numbers().size(), 8U);
        table.setOpened("a");
        QCOMPARE(labelsOf(table), "Start a a1 a2 b End");
        table.setPicked("b2");
        QCOMPARE(labelsOf(table), "Start a b b1 b2 End");
        table.setExpanded(true);
        QCOMPARE(table.spotCount(), 8);
    }
};

NEWSGLASS_SUITE(WaterfallTest);
#include "waterfall_test.moc"
