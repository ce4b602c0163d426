#include "support/suite.h"
#include "tiny_log.h"

#include <QImage>
#include <QProcess>

namespace newsglass::test {

class CommandLineTest : public QObject {
    Q_OBJECT

    struct Outcome {
        int code = 0;
        QString errors;
    };

    /// Runs `newsglass` with no display. WS and OUT in `arguments` stand for the workspace and the picture.
    Outcome run(const QString& arguments) const {
        auto environment = QProcessEnvironment::systemEnvironment();
        for (const auto* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"}) {
            environment.remove(name);
        }
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(NEWSGLASS_PROGRAM,
                      arguments.split(' ').replaceInStrings("OUT", picture_).replaceInStrings("WS", workspace_));
        program.waitForFinished(-1);
        return {program.exitStatus() == QProcess::NormalExit ? program.exitCode() : -1,
                QString::fromUtf8(program.readAllStandardError())};
    }

    TinyLog log_;
    QString workspace_;
    QString picture_ = QString::fromStdString(log_.path("picture.png"));

private slots:
    void initTestCase() { workspace_ = QString::fromStdString(log_.workspace("trained", {"cast"})); }
    void cleanup() { QFile::remove(picture_); }

    void exportsAPictureOfTheGivenSizeAndTheme() {
        const auto [code, errors] = run("WS --impression 1 --article N1 --view cast --export OUT --size 1000x700 "
                                        "--theme dark --device cpu");
        QCOMPARE(errors, "");
        QCOMPARE(code, 0);
        const QImage picture(picture_);
        QCOMPARE(picture.size(), QSize(1000, 700));
        QVERIFY(picture.pixelColor(1, 1).lightness() < 64);
        QVERIFY(picture.text("Description").contains(awkwardHeadline));
    }

    void exportsWhyAgainstARival() {
        QCOMPARE(run("WS --impression 1 --article N1 --view why --export OUT --device cpu").errors, "");
        const QImage alone(picture_);
        QCOMPARE(run("WS --impression 1 --article N1 --view why --model cast --versus N22 --export OUT").errors, "");
        QVERIFY(!alone.isNull() && QImage(picture_) != alone);
    }

    void refuses_data() {
        QTest::addColumn<QString>("arguments");
        QTest::addColumn<int>("code");
        QTest::addColumn<QString>("message");
        const QString rest = " --view cast --export OUT";
        QTest::newRow("no workspace") << "WS.absent --impression 1 --article N1" + rest << 1 << ".absent";
        QTest::newRow("no impression") << "WS --impression 77 --article N1" + rest << 1 << "77";
        QTest::newRow("no article") << "WS --impression 1 --article N77" + rest << 1 << "N77";
        QTest::newRow("untrained") << "WS --impression 1 --article N1 --view fum --export OUT" << 1 << "not trained";
        QTest::newRow("unwritable") << "WS --impression 1 --article N1" + rest + "/a.png" << 1 << "Cannot write";
        QTest::newRow("no display") << "WS" << 1 << "no display";
        QTest::newRow("no view") << "WS --impression 1 --article N1 --view nrms --export OUT" << 2 << "nrms";
        const QString why = "WS --impression 1 --article N1 --view why --export OUT";
        QTest::newRow("no rival") << why + " --versus N77" << 1 << "N77";
        QTest::newRow("its own rival") << why + " --versus N1" << 2 << "--versus";
        QTest::newRow("why, untrained") << why + " --model fum" << 1 << "not trained";
        QTest::newRow("rival elsewhere") << "WS --impression 1 --article N1 --versus N2" + rest << 2 << "--view why";
        QTest::newRow("incomplete") << "WS --impression 1" + rest << 2 << "--article";
        QTest::newRow("bad size") << "WS --impression 1 --article N1 --size big" + rest << 2 << "--size";
        QTest::newRow("bad format") << "WS --impression 1 --article N1" + rest + ".bmp" << 2 << ".png";
    }

    void refuses() {
        QFETCH(QString, arguments);
        QFETCH(QString, message);
        const Outcome outcome = run(arguments);
        QTEST(outcome.code, "code");
        QVERIFY2(outcome.errors.contains(message), qPrintable(outcome.errors));
        QVERIFY(!QFile::exists(picture_));
    }
};

NEWSGLASS_SUITE(CommandLineTest);

} // namespace newsglass::test

#include "command_line_test.moc"
