#include "support/suite.h"
#include "viz/charts/waterfall.h"

#include <QTest>

#include <span>

using namespace newsglass;

class WaterfallTest : public QObject {
    Q_OBJECT

    using Row = viz::Waterfall::Row;

    /// Fifty steps from +0.30 down to −0.19, with twice each in a column.
    static void fill(viz::Waterfall& table) {
        viz::Waterfall::Data data{.start = {.kind = Row::Kind::Level, .label = "Start"},
                                  .end = {.kind = Row::Kind::Level, .label = "End", .value = 2.75},
                                  .columns = {{"Twice"}},
                                  .groupLabel = "%1 others"};
        for (int step = 30; step > -20; --step) {
            data.steps.push_back(
                {.label = "Step", .value = step / 100.0, .key = QString::number(step), .beside = {step / 50.0}});
        }
        table.setData(std::move(data));
        table.resize(700, 300);
        table.show();
    }

private slots:
    void groupsTheSmallestAndStillAddsUp() {
        viz::Waterfall table("Table");
        fill(table);
        QVERIFY(table.spotBox(table.spotCount() - 1).bottom() < table.height());
        double sum = 0;
        double column = 0;
        for (const Row& row : std::span(table.rows()).subspan(1, table.rows().size() - 2)) {
            sum += row.value;
            column += *row.beside[0];
        }
        QCOMPARE(sum, 2.75);
        QCOMPARE(column, 5.5);
        const auto group = std::ranges::find(table.rows(), Row::Kind::Group, &Row::kind);
        QCOMPARE(group->label, QString("%1 others").arg(53 - table.spotCount()));
        QCOMPARE(table.rows()[1].key, "30");
    }

    void thePickedStepKeepsItsRowAndExpandingShowsAll() {
        viz::Waterfall table("Table");
        fill(table);
        table.setPicked("1");
        QCOMPARE(std::ranges::count(table.rows(), "1", &Row::key), 1);
        table.setExpanded(true);
        QCOMPARE(table.spotCount(), 52);
    }
};

NEWSGLASS_SUITE(WaterfallTest);
#include "waterfall_test.moc"
