#include "support/suite.h"
#include "viz/charts/axis_ticker.h"
#include "viz/charts/dot_strips.h"
#include "viz/charts/xy_plot.h"

using namespace newsglass::viz;

namespace {

QStringList ticksOf(const Axis& axis, double pixels) {
    AxisTicker ticker(axis, pixels);
    QVector<double> ticks;
    QVector<QString> labels;
    ticker.generate(ticker.whole(), QLocale(QLocale::German), 'g', 6, ticks, nullptr, &labels);
    return labels;
}

XyPlot::Data diagonal() {
    return {{{.name = "Loss", .stroke = Stroke{.width = 4}, .points = {{{0, 0}}, {{5, 5}}, {{6, 6}}, {{10, 10}}}}}};
}

} // namespace

class PlotTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setTheme(ThemeMode::Light); }

    void ticksAreRoundAndFitTheirRoom() {
        using enum Axis::Spacing;
        QCOMPARE(ticksOf({.low = -0.6, .high = 1.1, .withSign = true}, 200),
                 (QStringList{"−0.5", "0", "+0.5", "+1.0"}));
        QCOMPARE(ticksOf({.high = 1, .percent = true}, 100), (QStringList{"0%", "50%", "100%"}));
        QCOMPARE(ticksOf({.high = 2, .spacing = Whole}, 900), (QStringList{"0", "1", "2"}));
        QCOMPARE(ticksOf({.low = 2e-4, .high = 0.005, .spacing = Logarithmic}, 900),
                 (QStringList{"1e−4", "0.001", "0.01"}));
        QCOMPARE(ticksOf({.spacing = Share}, 100), (QStringList{"0", "0.5", "1"}));
    }

    void aShareAxisKeepsItsThresholdsApartFromItsEnds() {
        DotStrips strips("strips");
        strips.setRows({{.dots = {{0}, {0.05}, {0.5}, {0.99}, {1}}}});
        strips.resize(320, 100);
        const auto x = [&](int spot) { return strips.spotBox(spot).center().x(); };
        QCOMPARE(x(2), (x(0) + x(4)) / 2);
        QVERIFY(x(4) - x(3) > 12 && x(1) - x(0) > 12);
    }

    void aLineRunsThroughItsSpotsInTheThemesInk() {
        XyPlot plot("plot");
        plot.setData(diagonal());
        plot.resize(400, 300);
        for (const ThemeMode mode : {ThemeMode::Light, ThemeMode::Dark}) {
            setTheme(mode);
            const QImage image = plot.grab().toImage();
            QCOMPARE(image.pixelColor(plot.spotBox(1).center().toPoint()), theme(mode).ink);
        }
    }

    void theWheelZoomsAroundThePointerAndHidesWhatLeavesTheFrame() {
        XyPlot plot("plot");
        plot.setData(diagonal());
        plot.resize(400, 300);
        plot.show();
        const QPointF fixed = plot.spotBox(1).center();
        const QPointF next = plot.spotBox(2).center();
        QWheelEvent turn(fixed, plot.mapToGlobal(fixed), {}, {0, 480}, {}, {}, Qt::NoScrollPhase, false);
        QApplication::sendEvent(&plot, &turn);
        // The numbers beside the frame, and so its width, may change by a few pixels.
        QCOMPARE_LT(QLineF(plot.spotBox(1).center(), fixed).length(), 5);
        QCOMPARE_GT(plot.spotBox(2).center().x() - fixed.x(), 1.8 * (next.x() - fixed.x()));
        QVERIFY(plot.spotBox(0).isEmpty() && plot.spotBox(3).isEmpty());
        QCOMPARE(plot.numbers().size(), 4U);
        QTest::keyClick(&plot, Qt::Key_0);
        QCOMPARE(plot.spotBox(2).center(), next);
    }
};

NEWSGLASS_SUITE(PlotTest);
#include "plot_test.moc"
