#include "support/suite.h"
#include "viz/canvas/category_marks.h"
#include "viz/canvas/scale.h"

#include <set>

using namespace newsglass::viz;

class ScaleTest : public QObject {
    Q_OBJECT

private slots:
    void cleanup() { setTheme(ThemeMode::Light); }

    void fitsARoundMaximum() {
        QCOMPARE(roundCeiling(0.36), 0.4);
        QCOMPARE(roundCeiling(0.0131), 0.016);
        QCOMPARE(roundCeiling(87), 100.0);
        QCOMPARE(roundCeiling(0.3F), 0.3);
        QCOMPARE(roundCeiling(0), 1.0);
        QCOMPARE(roundCeiling(qQNaN()), 1.0);
    }

    void interpolatesBetweenStopsAndClamps() {
        const Scale scale{Language::Attention, 0.4};
        QCOMPARE(scale.fill(-1), QColor(0xF7F5FC));
        QCOMPARE(scale.fill(0.2), QColor(0xAC96E0));
        QCOMPARE(scale.fill(0.25), QColor(0x9175D1));
        QCOMPARE(scale.fill(9), QColor(0x43218A));
        QCOMPARE(scale.fill(qQNaN()), scale.fill(0));
    }

    void effectIsSymmetricAboutZero() {
        const Scale scale = Scale::fitting(Language::Effect, -1.9);
        QCOMPARE(scale.fill(-2), QColor(0x1D5CA3));
        QCOMPARE(scale.fill(0), QColor(0xF4F4F2));
        QCOMPARE(scale.fill(2), QColor(0xC2540A));
        QCOMPARE(scale.format(0.5), "+0.50");
    }

    void followsTheThemeWithLegibleText() {
        const Scale scale;
        QCOMPARE(scale.text(1), QColor(Qt::white));
        QCOMPARE(scale.text(0), QColor(0x1C232E));
        setTheme(ThemeMode::Dark);
        QCOMPARE(scale.fill(1), QColor(0xDCCFFA));
        QCOMPARE(scale.text(1), QColor(0x1C232E));
        QCOMPARE(scale.text(0), QColor(Qt::white));
    }

    void smallScalesShowMoreDecimals() {
        QCOMPARE(Scale::fitting(Language::Attention, 0.4).format(0.123), "0.12");
        QCOMPARE(Scale::fitting(Language::Attention, 0.002).format(0.00123), "0.0012");
        QCOMPARE(Scale::fitting(Language::Activation, 4).format(2.34), "2.3");
    }

    void fortyEightCategoriesAllDiffer() {
        QStringList names;
        for (int i = 0; i < 48; ++i) {
            names << QString::number(i);
        }
        const CategoryMarks marks(names);
        std::set<std::pair<int, Shape>> seen;
        for (const QString& name : std::as_const(names)) {
            QVERIFY(seen.emplace(marks.mark(name).hue, marks.mark(name).shape).second);
        }
        QCOMPARE(marks.mark(names[3]).colour(), QColor(0xCC4C84));
        QCOMPARE(marks.mark(names[3]).shape, Shape::TriangleUp);
        QCOMPARE(marks.mark(QString("unknown")), Mark());
    }
};

NEWSGLASS_SUITE(ScaleTest);
#include "scale_test.moc"
