#include "core/models/common_settings.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

using namespace newsglass;
using namespace newsglass::test;

class SettingsTest : public QObject {
    Q_OBJECT

private slots:
    void valuesSurviveTheirText() {
        for (const ModelInfo* model : allModels()) {
            for (const Preset preset : {Preset::Quick, Preset::Paper}) {
                const std::vector<Override> values = model->defaults(preset).overrides();
                QVERIFY(model->configure(Preset::Quick, values).overrides() == values);
            }
        }
        QCOMPARE(modelInfo("digat").defaults(Preset::Paper)[setting::heads], 16);
        QCOMPARE(modelInfo("cast").defaults(Preset::Paper)[setting::learningRate], 1e-4);
    }

    void badValuesNameWhatIsAllowed_data() {
        QTest::addColumn<QString>("change");
        QTest::addColumn<QString>("hint");
        QTest::newRow("unknown") << "colour=red" << "this model has epochs, ";
        QTest::newRow("no value") << "width" << "KEY=VALUE";
        QTest::newRow("fraction") << "width=6.5" << "a whole number from 1 to 4096";
        QTest::newRow("nan") << "dropout=nan" << "a number from 0 to 0.9";
        QTest::newRow("choice") << "backbone=cast" << "nrms or deepvt or fum";
        QTest::newRow("flag") << "critic_sigmoid=2" << "on or off";
        QTest::newRow("heads") << "heads=7" << "must be a multiple of the 7 heads";
    }

    void badValuesNameWhatIsAllowed() {
        QFETCH(QString, change);
        QFETCH(QString, hint);
        const QString message = messageOf<UsageError>(
            [&] { modelInfo("gazrec").configure(Preset::Quick, std::array{parseOverride(change.toStdString())}); });
        QVERIFY2(message.contains(hint), qPrintable(message));
    }

    void leavingAClickOutNeverPullsAnOlderOneIn() {
        const ArticleRef a = share({.id = "a"});
        const ArticleRef b = share({.id = "b"});
        const ArticleRef c = share({.id = "c"});
        QCOMPARE(historyWithout({a, b, c, b}, 3, {"b"}), std::vector{c});
    }
};

NEWSGLASS_SUITE(SettingsTest);
#include "settings_test.moc"
