#include "datasets/scratch_folder.h"
#include "support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>

using namespace newsglass::test;

/// The command line against text that would drive a terminal, too little memory, and outputs that would destroy data.
class HazardsTest : public QObject {
    Q_OBJECT

    struct Result {
        int status = 0;
        QString out;
        QString error;
    };

    /// `limit` caps the program's data, in KiB.
    Result run(const QStringList& arguments, const QString& limit = "unlimited") const {
        QProcess process;
        process.setWorkingDirectory(folder_.path().c_str());
        const QString script = "ulimit -d " + limit + R"( && OMP_NUM_THREADS=2 exec "$0" "$@")";
        process.start("sh", QStringList{"-c", script, NEWSGLASS_CLI} + arguments);
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1, process.readAllStandardOutput(),
                process.readAllStandardError()};
    }

    void writeLog(const std::string& name, int articles, const std::function<std::string(int)>& titleOf,
                  const std::string& reader) const {
        std::string news;
        std::string behaviors;
        for (int number = 0; number < articles; ++number) {
            const std::string id = std::to_string(number);
            news += "N" + id + "\tc" + id + "\t\t" + titleOf(number) + "\t\t\t[]\t[]\n";
            if (number % 3 == 2) {
                behaviors += id + "\t" + reader + "\t11/" + std::to_string(1 + number % 20) + "/2019 9:05:58 AM\tN" +
                             std::to_string(number - 2) + "\tN" + std::to_string(number - 1) + "-0 N" + id + "-1\n";
            }
        }
        folder_.write(name + "/news.tsv", news);
        folder_.write(name + "/behaviors.tsv", behaviors);
    }

    static bool isHarmless(const QString& text) {
        return std::ranges::none_of(text, [](QChar each) {
            return each.unicode() == 0x202E || (each != '\n' && each.category() == QChar::Other_Control);
        });
    }

    ScratchFolder folder_;
    const QString hostile_ = QString::fromStdU16String(u"\x1b]0;x\a\x009b"
                                                       u"31m\x202e");

private slots:
    void initTestCase() {
        const std::string hostile = hostile_.toStdString();
        writeLog("log", 60, [&](int) { return "Ferry " + hostile + " strike"; }, "U" + hostile);
        QCOMPARE(run({"import", "a.newsglass", "log"}).status, 0);
        QCOMPARE(run({"train", "a.newsglass", "--model", "nrms", "--epochs", "1"}).status, 0);
    }

    void noTextDrivesTheTerminal() {
        const QStringList rank{"rank", "a.newsglass", "--model", "nrms", "--impression", "59"};
        const QStringList explain{"explain",      "a.newsglass", "--model",   "nrms",
                                  "--impression", "59",          "--article", "N59"};
        for (const QStringList& command : {rank, explain, rank + QStringList{"--json"}}) {
            const Result result = run(command);
            QVERIFY2(result.out.contains("Ferry") && isHarmless(result.out), qPrintable(result.out + result.error));
        }
        const QJsonDocument json = QJsonDocument::fromJson(run(rank + QStringList{"--json"}).out.toUtf8());
        QCOMPARE(json["ranking"][0]["title"].toString(), "Ferry " + hostile_ + " strike");
        const Result unknown = run({"erase", "a.newsglass", "--reader", hostile_});
        QVERIFY(unknown.status == 1 && isHarmless(unknown.error));
    }

    void noCommandReplacesAWorkspaceOrALog() {
        QCOMPARE(run({"copy", "a.newsglass", "b.newsglass"}).status, 0);
        for (const QString target : {"b.newsglass", "log/news.tsv"}) {
            const auto size = std::filesystem::file_size(folder_.path() / target.toStdString());
            for (const QString command :
                 {"evaluate a.newsglass --model nrms --predictions", "metrics a.newsglass --csv",
                  "trace a.newsglass --model nrms --impression 59 --article N59 --out",
                  "export-weights a.newsglass --model nrms"}) {
                const Result result = run(command.split(' ') << target);
                QVERIFY2(result.status == 1 && result.error.contains("write to another file"), qPrintable(command));
            }
            QCOMPARE(std::filesystem::file_size(folder_.path() / target.toStdString()), size);
        }
    }

    void manyWordsAndCategoriesTakeLittleMemoryAndTooLittleIsSaidPlainly() {
#if __has_feature(address_sanitizer)
        QSKIP("AddressSanitizer cannot start under a limit on memory.");
#endif
        const auto titleOf = [](int number) {
            std::string title;
            for (int word = 0; word < 6; ++word) {
                title += " w" + std::to_string(6 * number + word);
            }
            return title + title;
        };
        writeLog("wide", 6000, titleOf, "U1");
        folder_.write("vectors.txt", "w1 1 2 3 4\nw2 4 3 2 1\n");
        QCOMPARE(run({"import", "wide.newsglass", "wide", "--vectors", "vectors.txt"}).status, 0);
        const QStringList train{"train", "wide.newsglass", "--model", "nrms", "--epochs", "1", "--set", "min_count=1"};
        const Result fits = run(train, "1500000");
        QVERIFY2(fits.status == 0, qPrintable(fits.error));
        const Result fails = run(train + QStringList{"--set", "word_width=4096", "--set", "width=4096"}, "1000000");
        QVERIFY2(fails.status == 1 && fails.error.contains("memory") && !fails.error.contains("alloc") &&
                     !fails.error.contains("frame #"),
                 qPrintable(fails.error));
    }

    void openMpSpinsOnlyBrieflyWithNoVariableSet() {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("GOMP_SPINCOUNT");
        environment.remove("OMP_WAIT_POLICY");
        environment.insert("OMP_DISPLAY_ENV", "verbose");
        QProcess process;
        process.setProcessEnvironment(environment);
        process.start(NEWSGLASS_CLI, {"--version"});
        process.waitForFinished(-1);
        const QString settings = process.readAllStandardError();
        QVERIFY2(settings.contains("GOMP_SPINCOUNT = '300'"), qPrintable(settings));
    }
};

NEWSGLASS_SUITE(HazardsTest);
#include "hazards_test.moc"
