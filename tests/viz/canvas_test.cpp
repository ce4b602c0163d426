#include "support/suite.h"
#include "viz/charts/bar_list.h"
#include "viz/charts/column_chart.h"
#include "viz/charts/heat_map.h"
#include "viz/charts/scatter.h"
#include "viz/charts/waterfall.h"
#include "viz/charts/xy_plot.h"
#include "viz/text/tinted_text.h"
#include "viz/widgets/segmented_control.h"

#include <QSignalSpy>

using namespace newsglass::viz;

namespace {

HeatMap::Data twoRows() {
    return {.columns = 2, .rows = {{{0, {}, "a"}, {1, {}, "b"}}, {{0.5, {}, "c"}}}};
}

/// A column of rows that notes what it is asked to draw.
class Rows : public Canvas {
public:
    Rows() : Canvas("rows", nullptr) {}

    QString describe(int spot) const override { return QString::number(spot); }
    QString keyOf(int spot) const override { return describe(spot); }
    /// How many pixels' height has been drawn since the last call.
    double drawn() {
        QCoreApplication::processEvents();
        return std::exchange(drawn_, 0);
    }

protected:
    Arrangement arrange(QSizeF room) override {
        Arrangement result;
        for (; result.spots.size() < 100; result.height += 20) {
            result.spots.emplace_back(0, result.height, room.width(), 20);
        }
        return result;
    }
    void draw(QPainter& /*painter*/, const QRectF& exposed) const override { drawn_ += exposed.height(); }

private:
    mutable double drawn_ = 0;
};

} // namespace

class CanvasTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setTheme(ThemeMode::Light); }

    void cellsArePaintedInTheirValuesColour() {
        HeatMap map("map");
        map.setData(twoRows());
        map.resize(300, 100);
        for (const ThemeMode mode : {ThemeMode::Light, ThemeMode::Dark}) {
            setTheme(mode);
            const QImage image = map.grab().toImage();
            const auto colour = [&](int spot) {
                return image.pixelColor(map.spotBox(spot).topLeft().toPoint() + QPoint(8, 8));
            };
            QCOMPARE(colour(1), theme(mode).attention.stops.back());
            QCOMPARE(colour(2), theme(mode).attention.stops[2]);
        }
        QVERIFY(map.spotBox(3).isEmpty());
    }

    void theKeyboardReachesAndPicksSpots() {
        HeatMap map("map");
        map.setData(twoRows());
        map.resize(300, 100);
        map.show();
        const QSignalSpy picked(&map, &Canvas::picked);
        QTest::keyClick(&map, Qt::Key_Right);
        QTest::keyClick(&map, Qt::Key_Right);
        QCOMPARE(map.accessibleDescription(), "b");
        QTest::keyClick(&map, Qt::Key_Down);
        QTest::keyClick(&map, Qt::Key_Return);
        QCOMPARE(picked.size(), 1);
        QCOMPARE(picked[0][0].toInt(), 2);
    }

    void aPickedRowScrollsIntoViewAndCanBeClicked() {
        BarList list("list", BarList::Style::Stacked);
        std::vector<BarList::Row> rows(50);
        rows[40] = {.label = "<b>late</b>", .value = 0.25, .key = "late"};
        list.setRows(rows, {}, "Attention");
        list.setPicked("late");
        list.resize(240, 200);
        list.show();
        QVERIFY(QRectF(list.rect()).contains(list.spotBox(40)));
        const QSignalSpy picked(&list, &Canvas::picked);
        QTest::mouseClick(&list, Qt::LeftButton, {}, list.spotBox(40).center().toPoint());
        QCOMPARE(picked.value(0).value(0).toInt(), 40);
        QCOMPARE(list.describe(40), "<b>late</b>\nAttention 0.25");
    }

    void zoomSpreadsPointsAndADragPansWithoutPicking() {
        Scatter map("map");
        map.setData({.points = {{{0, 0}}, {{1, 1}}}, .extent = QRectF(-4, -4, 8, 8)});
        map.resize(400, 400);
        map.show();
        const auto apart = [&] { return map.spotBox(1).center() - map.spotBox(0).center(); };
        const QPointF before = apart();
        QVERIFY(before.x() > 0 && before.y() < 0);
        QTest::keyClick(&map, Qt::Key_Plus);
        QCOMPARE(apart(), before * map.zoom());

        const QSignalSpy picked(&map, &Canvas::picked);
        const QPoint start = map.spotBox(0).center().toPoint();
        QTest::mousePress(&map, Qt::LeftButton, {}, start);
        QTest::mouseMove(&map, start + QPoint(30, 0));
        QTest::mouseRelease(&map, Qt::LeftButton, {}, start + QPoint(30, 0));
        QCOMPARE(map.spotBox(0).center().toPoint(), start + QPoint(30, 0));
        QVERIFY(picked.isEmpty());
        QTest::keyClick(&map, Qt::Key_0);
        QCOMPARE(map.spotBox(0).center().toPoint(), start);
    }

    void hoverLightAndKeysRepaintOnlyTheirSpots() {
        constexpr double twoRows = 2 * 28;
        Rows rows;
        rows.resize(200, 600);
        rows.show();
        QVERIFY(QTest::qWaitForWindowActive(&rows));
        QTest::mouseMove(&rows, rows.spotBox(2).center().toPoint());
        rows.setLit("1");
        QTest::keyClick(&rows, Qt::Key_Down);
        rows.drawn();
        const auto repaintsLittle = [&] {
            const double drawn = rows.drawn();
            return drawn > 0 && drawn <= twoRows;
        };
        QTest::keyClick(&rows, Qt::Key_Down);
        QVERIFY(repaintsLittle());
        QTest::mouseMove(&rows, rows.spotBox(25).center().toPoint());
        QVERIFY(repaintsLittle());
        rows.setLit("20");
        QVERIFY(repaintsLittle());
        rows.setLit("20");
        QCOMPARE(rows.drawn(), 0);
    }

    void aPartialRepaintLeavesWhatAWholeOneWould() {
        BarList list("list", BarList::Style::Stacked);
        std::vector<BarList::Row> rows;
        rows.reserve(12);
        for (int row = 0; row < 12; ++row) {
            rows.push_back({.label = "Ærø 🚢 gjp", .value = row / 12.0, .mark = Mark{1}, .key = QString::number(row)});
        }
        list.setRows(rows, {}, "Attention");
        list.setAutoFillBackground(true);
        list.resize(240, 400);
        const QImage whole = list.grab().toImage();
        for (const QRect part : {QRect(0, 37, 240, 9), QRect(30, 100, 11, 50), QRect(225, 0, 6, 400)}) {
            QCOMPARE(list.grab(part).toImage(), whole.copy(part));
        }
    }

    void numbersStandUnderTheirWords() {
        const auto last = [](const Canvas& canvas) {
            const Datum datum = canvas.numbers().back();
            return QString("%1|%2|%3").arg(datum.row, datum.column, QString::number(datum.value));
        };
        ColumnChart chart("chart");
        chart.setData({.columns = {{.label = "Ærø", .value = 0.125}}, .barsTitle = "Attention"});
        QCOMPARE(last(chart), "Ærø|Attention|0.125");
        TintedText text("text", TintedText::Style::Running);
        const TintedPassage passage{"🚢 sails on", {{3, 8, 0.5}, {.begin = 9, .end = 11, .tinted = false}}};
        text.setData({{{.parts = {passage}, .label = "ferry"}}});
        QCOMPARE(last(text), "ferry|sails|0.5");
        Waterfall waterfall("waterfall");
        waterfall.setData({.steps = {{.label = "Fine", .value = 2}, {.label = "Coarse", .value = -0.5}},
                           .end = {.label = "Advantage", .value = 1.5},
                           .axisTitle = "Effect"});
        QCOMPARE(waterfall.numbers().size(), 3U);
        QCOMPARE(last(waterfall), "Advantage|Effect|1.5");
        XyPlot plot("plot");
        plot.setData({{{.name = "Shapley", .points = {{.position = {0.1, 3}}}}},
                      {.percent = true, .title = "Removed"},
                      {.title = "Advantage"}});
        QCOMPARE(last(plot), "Shapley|Advantage at Removed = 10%|3");
    }

    void aSegmentedControlReportsOnlyTheUsersChanges() {
        SegmentedControl control("control", {"Query", "Key", "Pooling"});
        control.show();
        const QSignalSpy chosen(&control, &SegmentedControl::chosen);
        control.setCurrent(1);
        QTest::keyClick(&control, Qt::Key_Right);
        QTest::keyClick(&control, Qt::Key_Right);
        QTest::mouseClick(&control, Qt::LeftButton, {}, control.segmentRect(0).center());
        QCOMPARE(chosen.size(), 2);
        QCOMPARE(chosen[0][0].toInt(), 2);
        QCOMPARE(control.current(), 0);
    }
};

NEWSGLASS_SUITE(CanvasTest);
#include "canvas_test.moc"
