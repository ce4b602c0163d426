#include "core/runtime/trained_recommender.h"
#include "core/store/workspace.h"
#include "exported.h"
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
    QString everyModel_;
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
        QCOMPARE(picture.width(), 1000);
        QVERIFY(picture.pixelColor(1, 1).lightness() < 64);
        QVERIFY(picture.text("Description").contains(awkwardHeadline));
    }

    void exportsEachViewInEachFormat_data() {
        QTest::addColumn<QString>("view");
        for (const char* view : {"why", "cast", "deepvt", "digat", "fum", "gazrec", "internals"}) {
            QTest::newRow(view) << view;
        }
    }

    void exportsEachViewInEachFormat() {
        QFETCH(QString, view);
        if (everyModel_.isEmpty()) {
            everyModel_ = QString::fromStdString(log_.workspace("all", {"cast", "deepvt", "digat", "fum", "gazrec"}));
        }
        const QString start =
            everyModel_ + " --impression 1 --article N1 --device cpu --view " + view + " --export OUT";
        for (const char* extension : {".svg", ".PDF", ".csv"}) {
            QCOMPARE(run(start + extension).errors, "");
        }
        QVERIFY(svgTexts(picture_ + ".svg").join('\n').contains(awkwardHeadline));
        QVERIFY(!bytesOf(picture_ + ".svg").contains("<image"));
        QVERIFY(pdfText(picture_ + ".PDF").contains(awkwardHeadline));
        QVERIFY(!bytesOf(picture_ + ".PDF").contains("/Subtype /Image"));
        const auto rows = csvRows(picture_ + ".csv");
        QVERIFY(rows.at(1).at(2).contains(awkwardHeadline));
        QVERIFY(rows.back().front() != "About");
    }

    void anOptionIsSetByALabelOrByItsKeys() {
        const QString start = QString::fromStdString(log_.workspace("switch", {"deepvt"})) +
                              " --impression 1 --article N1 --device cpu --export OUT.csv --view ";
        QCOMPARE(run(start + "deepvt --show attention").errors, "");
        const auto activations = csvRows(picture_ + ".csv");
        QCOMPARE(run(start + "deepvt --show effect").errors, "");
        QVERIFY(csvRows(picture_ + ".csv").mid(8) != activations.mid(8));
        const auto effects = csvRows(picture_ + ".csv");
        QCOMPARE(run(start + "deepvt --show maps=effect").errors, "");
        QCOMPARE(csvRows(picture_ + ".csv"), effects);
        QVERIFY(effects.contains(QStringList{"About", "Settings", "Showing: Contribution", ""}));
        QVERIFY(run(start + "deepvt --show t-SNE").errors.contains("it offers maps=effect|activation"));
        QVERIFY(run(start + "deepvt --show maps=none").errors.contains("it has effect, activation"));
        QVERIFY(run(start + "internals --tap nothing").errors.contains("no tap"));
    }

    void anInterventionRerunsTheModelAndIsCredited() {
        const QString start = "WS --impression 1 --article N1 --view cast --device cpu --export OUT.csv";
        QCOMPARE(run(start + " --intervene ban-word:ferry --intervene ban-word:strike").errors, "");
        const auto rows = csvRows(picture_ + ".csv");
        QVERIFY(
            rows.contains(QStringList{"About", "Intervened", "ban-word:ferry in CAST · ban-word:strike in CAST", ""}));

        const auto workspace = Workspace::open(workspace_.toStdString());
        auto cast = TrainedRecommender::load(workspace, workspace.activeRun("cast")->id);
        Case scored = workspace.caseOf(workspace.impression("dev", "1"));
        const float plain = cast.score(scored).front();
        scored.conditions.interventions = {parseIntervention("cast", "ban-word:ferry"),
                                           parseIntervention("cast", "ban-word:strike")};
        const float banned = cast.score(scored).front();
        QVERIFY(plain != banned);
        QVERIFY(std::abs(csvValue(rows, "Interventions", "Without any", "Score") - plain) < 1e-5);
        QVERIFY(std::abs(csvValue(rows, "Interventions", "After ban-word:strike", "Score") - banned) < 1e-5);
    }

    void theClickAndTheWordAreMarked() {
        const auto picture = [this](const QString& selection) {
            const Outcome outcome =
                run("WS --impression 1 --article N1 --view why --device cpu --export OUT" + selection);
            return outcome.code == 0 ? QImage(picture_) : QImage();
        };
        const QImage plain = picture(" --run 1");
        const QImage click = picture(" --click N8");
        const QImage word = picture(" --click N8 --word WEEK");
        QVERIFY(!click.isNull() && !word.isNull() && click != plain && word != click);
    }

    void aScreenshotHasTheTabsSize() {
        QCOMPARE(run("WS --impression 1 --article N1 --view why --size 900x600 --as-shown --export OUT").errors, "");
        QCOMPARE(QImage(picture_).size(), QSize(900, 600 + 44));
    }

    void exportsWhyAgainstARival() {
        QCOMPARE(run("WS --impression 1 --article N1 --view why --export OUT --device cpu").errors, "");
        const QImage alone(picture_);
        QCOMPARE(run("WS --impression 1 --article N1 --view why --model cast --versus N22 --export OUT").errors,
                 "The article N22 is ranked among the impression's candidates. It was not shown in this impression.\n");
        QVERIFY(!alone.isNull() && QImage(picture_) != alone);
    }

    void exportsATabAgainstARival() {
        QCOMPARE(run("WS --impression 1 --article N1 --view cast --versus N2 --device cpu --export OUT.svg").errors,
                 "");
        QVERIFY(svgTexts(picture_ + ".svg").join(' ').contains("against “The "));
    }

    void exportsOnePanelAtAPapersWidth() {
        const QString start =
            "WS --impression 1 --article N1 --view cast --device cpu --theme dark --panel 2 --export OUT";
        const auto millimetres = [this] { return qRound(QImage(picture_).width() * 25.4 / 384); };
        QCOMPARE(run(start).errors, "");
        QCOMPARE(millimetres(), 85);
        QCOMPARE_GT(QImage(picture_).pixelColor(1, 1).lightness(), 240);
        QCOMPARE(run(start + " --page-wide").errors, "");
        QCOMPARE(millimetres(), 176);

        QCOMPARE(run(start + ".svg").errors, "");
        const QString text = svgTexts(picture_ + ".svg").join(' ');
        QVERIFY2(text.contains("The history") && text.contains("in week 16"), qPrintable(text));
        QVERIFY(!text.contains("The title, read"));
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
        QTest::newRow("no such panel") << "WS --impression 1 --article N1 --panel zebra" + rest << 2 << "(The history)";
        QTest::newRow("a width without a panel")
            << "WS --impression 1 --article N1 --page-wide" + rest << 2 << "--panel";
        QTest::newRow("incomplete") << "WS --impression 1" + rest << 2 << "--article";
        QTest::newRow("bad size") << "WS --impression 1 --article N1 --size big" + rest << 2 << "--size";
        QTest::newRow("bad format") << "WS --impression 1 --article N1" + rest + ".bmp" << 2
                                    << ".png, .svg, .pdf or .csv";
        const QString cast = "WS --impression 1 --article N1" + rest;
        QTest::newRow("no such click") << cast + " --click N2" << 1 << "N2";
        QTest::newRow("no such word") << cast + " --word zebra" << 1 << "zebra";
        QTest::newRow("no such run") << cast + " --run 9" << 1 << "9";
        QTest::newRow("another's run") << why + " --model fum --run 1" << 1 << "is of cast";
        QTest::newRow("no such intervention") << cast + " --intervene mute-path:fine" << 2 << "mute-path";
        QTest::newRow("tap elsewhere") << cast + " --tap words" << 2 << "--view internals";
        QTest::newRow("screenshot as SVG") << cast + ".svg --as-shown" << 2 << "--as-shown";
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
