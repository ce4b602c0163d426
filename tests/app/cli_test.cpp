#include "core/store/safetensors.h"
#include "support/suite.h"

#include <QFloat16> // Completes a type that the JSON library asks about.
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <nlohmann/json.hpp>

#include <csignal>
#include <fstream>
#include <set>
#include <sstream>

using namespace newsglass;
using Json = nlohmann::json;

class CliTest : public QObject {
    Q_OBJECT

    struct Result {
        int status = 0;
        std::string out;
        QString error;
    };

    QTemporaryDir folder_;

    std::filesystem::path path(const std::string& name) const { return folder_.filePath(name.c_str()).toStdString(); }

    std::string contentsOf(const std::filesystem::path& name) const {
        std::ostringstream text;
        text << std::ifstream(name.is_absolute() ? name : path(name), std::ios::binary).rdbuf();
        return text.str();
    }

    Result run(const std::string& line) const {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.start(NEWSGLASS_CLI, QProcess::splitCommand(QString::fromStdString(line)));
        process.waitForFinished(-1);
        return {process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1,
                process.readAllStandardOutput().toStdString(), process.readAllStandardError()};
    }

    /// A failure gives its message, in which no test finds what it looks for.
    Json json(const std::string& line) const {
        const Result result = run(line + " --json");
        return result.status == 0 ? Json::parse(result.out) : Json{{"error", result.error.toStdString()}};
    }

    /// Odd readers like ferries and even ones soup. Histories have 60 clicks on 20 articles; N99 has no article.
    void writeSplit(const std::string& name, int impressions, bool labelled) const {
        std::filesystem::create_directories(path(name));
        std::ofstream news(path(name) / "news.tsv");
        for (int i = 0; i < 40; ++i) {
            news << 'N' << i << (i % 2 == 1 ? "\ttravel\tsea\tFerry \"crew" : "\tfood\tsoup\tLeek soup") << " story "
                 << i << "\t\t\t[]\t[]\n";
        }
        std::ofstream log(path(name) / "behaviors.tsv");
        for (int i = 1; i <= impressions; ++i) {
            log << i << "\tU" << i << "\t11/" << 1 + i % 20 << "/2019 9:05:58 AM\t";
            for (int click = 0; click < 60; ++click) {
                log << 'N' << (click % 5 == 0 ? click + i + 1 : 2 * (click / 3) + i) % 40 << ' ';
            }
            log << "\tN" << (i + 1) % 40 << (labelled ? "-0 N" : " N") << i % 40
                << (labelled ? "-1 N99-0\n" : " N99\n");
        }
    }

private slots:
    void initTestCase() {
        writeSplit("mind/train", 100, true);
        writeSplit("mind/dev", 20, true);
        writeSplit("mind/test", 3, false);
        Json imported = json("import w mind");
        QCOMPARE(imported["articles"], 40);
        QCOMPARE(imported["readers"], 100);
        QCOMPARE(imported["splits"]["dev"]["clicks"], 20);
        QCOMPARE(imported["unknown_ids"]["distinct"], 1);
        QCOMPARE(json("train w --model all --epochs 2 --set width=8 --set heads=2 --set batch=8")["runs"].size(), 6U);
    }

    void anImportIsPlannedCountedAndFollowedByAdd() {
        const auto week = [](const std::string& day) {
            return "who,article,time,event\nU1,1," + day + " 12:00,vist\nU1,2," + day + " 12:00,vist\nU1,2," + day +
                   " 12:01,klik\n";
        };
        std::filesystem::create_directories(path("export"));
        std::ofstream(path("export/articles.csv")) << "id,title\n1,Crew wins\n2,Leek soup\n";
        std::ofstream(path("export/events-1.csv")) << week("13/04/2024") << ",1,13/04/2024 13:00,vist\n";
        std::ofstream(path("events-2.csv")) << week("02/05/2024");
        const Result open = run("import p export --map reader=who --dry-run");
        QVERIFY2(open.status == 1 && open.error.contains("events-1.csv: log") && open.error.contains("--clicks"),
                 qPrintable(open.error));

        const Json plan =
            json("import p export --map reader=who --clicks klik --shown vist --zone Europe/Copenhagen --dry-run");
        QVERIFY(!std::filesystem::exists(path("p")));
        QCOMPARE(plan.at("ledger"), Json::parse(R"({"rows": 4, "shown": 2, "clicks": 1, "history_only": 0,
            "left_out": [{"reason": "no reader", "rows": 1}],
            "files": [{"path": "articles.csv", "use": "articles", "rows": 2}, {"path": "events-1.csv", "use": "log", "rows": 4}]})"));
        std::ofstream(path("recipe.json")) << plan;
        QCOMPARE(json("import p export --recipe recipe.json")["ledger"], plan.at("ledger"));

        const Json before = json("info p");
        QCOMPARE(json("add p events-2.csv --dry-run")["ledger"]["clicks"], 1);
        QCOMPARE(json("info p"), before);
        Json added = json("add p events-2.csv");
        QCOMPARE(added["ledger"]["shown"], 2);
        QCOMPARE(added["splits"]["2024-05-02"]["clicks"], 1);
        QCOMPARE(added["recipe"]["zone"], "Europe/Copenhagen");
        Json planned = json("import unwritten mind --dry-run");
        QCOMPARE(planned["ledger"]["rows"], 100 + 20 + 3);

        // A list of ranks in the order of the rows would be taken for one in the order of the ids.
        std::ofstream(path("ranks.txt")) << "1 [1,2]\n";
        QVERIFY(run("other-system p ranks.txt").error.contains("--by-id"));
        QVERIFY(!run("other-system p ranks.txt --by-id").error.contains("--by-id"));
    }

    void infoAndCopyAgree() {
        Json info = json("info w");
        QCOMPARE(info["runs"][0]["id"], "1");
        QCOMPARE(json("copy w w2"), info);
        QVERIFY(run("demo d --seed 2").out.find("synthetic") != std::string::npos);
    }

    void eraseListsWhatGoesAndThenRemovesTheReader() {
        run("copy w erased");
        const Json before = json("info erased");
        QCOMPARE(json("erase erased --reader U7 --dry-run")["receipt"]["impressions"], 2);
        QCOMPARE(json("info erased"), before);

        const Json erased = json("erase erased --reader U7");
        QCOMPARE(erased.at("erased_impressions"), 2);
        QVERIFY(erased.at("receipt").dump().find("U7") == std::string::npos);
        Json after = json("info erased");
        QCOMPARE(after["readers"], 99);
        QCOMPARE(after["splits"]["train"]["impressions"], 99);
        QCOMPARE(after["splits"]["dev"]["impressions"], 19);
        QCOMPARE(json("erase erased --reader U7")["receipt"]["id"], erased.at("receipt").at("id"));
        QCOMPARE(run("erase erased --reader nobody").status, 1);
    }

    void benchReportsEachFigureAndKeepsNoRun() {
        const Json before = json("runs w");
        const Json speed = json("bench w --model nrms --batch 4 --seconds 0.1 --separate-clicks --set width=8");
        QCOMPARE(speed.at("batch"), 4);
        for (const char* figure : {"steps", "gemm_gflops", "train_samples_per_s", "samples_per_s_per_100_gflops",
                                   "peak_mb", "rank_ms_p95", "explain_ms_p95"}) {
            QVERIFY2(speed.at(figure).get<double>() > 0, figure);
        }
        QCOMPARE(json("runs w"), before);
    }

    void overviewAgreesWithEvaluate() {
        run("copy w o");
        run("train o --model nrms --seed 2 --epochs 2 --set width=8 --set heads=2 --set batch=8");
        Json found = json("metrics o --model nrms --compare 7,mean:nrms --by category");
        const double six = json("evaluate o --run 6")["mrr"];
        const double seven = json("evaluate o --run 7")["mrr"];
        QCOMPARE(found["scorers"].size(), 7U);
        QCOMPARE(found["scorers"][0]["mrr"]["mean"].get<double>(), six);
        QCOMPARE(found["models"][0]["mrr"]["mean"].get<double>(), (six + seven) / 2);
        QVERIFY(std::abs(found["differences"][0]["mrr"]["mean"].get<double>() - (seven - six) / 2) < 1e-12);
        QCOMPARE(found["slices"][0]["impressions"], 10);
        QVERIFY(json("metrics o --run 6 --split test")["scorers"][0]["auc"].is_null());
        QCOMPARE(run("metrics o --where category=opera").status, 2);
        QVERIFY(run("metrics o --where day=2019-11-02").error.contains("at least 10 readers"));
        QVERIFY(
            run("filters o few --where category=food --where interest=travel").error.contains("at least 10 readers"));

        QCOMPARE(json("filters o =soup --where category=food")["filters"][0]["impressions"], 10);
        QCOMPARE(json("agreement o --run 6,7 --filter =soup")["pairs"][0]["impressions"], 10);
        QCOMPARE(json("exposure o --run 6")["spread"][0]["places"], 60);
        QCOMPARE(json("drivers o --model nrms --sample 2")["sample"], 2);
        QCOMPARE(json("who-gets o --model nrms --article N2")["reach"][0]["offered"], 2);
        QCOMPARE(json("find o --model nrms --against cast")["counts"].size(), 4U);
        QCOMPARE(json("alike o --model nrms --impression 1 --article N1")["readers"], 19);
        QCOMPARE(json("cases o")["simulated"][0]["impressions"], 20);

        QCOMPARE(run("filters o --remove x").status, 1);
        run("exposure o --run 6 --csv o.csv");
        QVERIFY(contentsOf("o.csv").find("Ferry \"\"crew") != std::string::npos);
        run("metrics o --run 6 --by filters --csv o.csv");
        QVERIFY(contentsOf("o.csv").find(",filters,'=soup") != std::string::npos);
    }

    void runsAreChosenNamedAndDeletedAndNotMixedUp() {
        run("copy w r");
        QCOMPARE(json("runs r --activate 6")["runs"][5]["pinned"], true);
        const Result trained = run("train r --model nrms --epochs 1 --set width=8 --set heads=2 --name odd");
        QVERIFY(trained.error.contains("stays active"));
        Json found = json("metrics r --model nrms --compare 7,mean:nrms");
        QCOMPARE(found["scorers"][1]["name"], "NRMS “odd”, run 7 (quick, epochs=1, width=8, heads=2)");
        QCOMPARE(found["models"][0]["runs"], Json::array({"6"}));
        QCOMPARE(found["models"][1]["runs"], Json::array({"7"}));
        QCOMPARE(found["differences"][0]["mrr"], json("metrics r --run 6,7 --compare 7,6")["differences"][0]["mrr"]);

        QCOMPARE(run("runs r --rename 7 plain --delete 99").status, 1);
        QCOMPARE(json("runs r")["runs"][6]["name"], "odd");
        QCOMPARE(json("runs r --rename 7 plain")["runs"][6]["name"], "plain");
        QVERIFY(run("runs r --delete 6").error.contains("NRMS “plain”, run 7"));
        QCOMPARE(json("runs r")["runs"][5]["active"], true);
    }

    void aRetrainedRunIsComparedOnDataThatNeitherHasSeen() {
        run("copy w k");
        std::ofstream(path("week.csv")) << "reader,article,time,clicked\nU1,N1,2030-01-02,1\nU1,N2,2030-01-02,0\n";
        run("add k week.csv --split week");
        QCOMPARE(json("rename k --category food=Cooking")["names"]["category"]["food"], "Cooking");
        Json retrained =
            json("train k --model nrms --epochs 1 --set width=8 --set heads=2 --train-on train,dev")["runs"][0];
        QCOMPARE(retrained["test_on"], "week");
        QVERIFY(retrained["dev"]["auc"].is_null());
        QCOMPARE(json("evaluate k --model nrms")["auc"], retrained["test"]["auc"]);
        QCOMPARE(json("evaluate k --run 6")["split"], "dev");
        QCOMPARE(json("metrics k --run 6,7 --compare 6,7")["split"], "week");
        Json onDev = json("metrics k --model nrms --split dev --where category=Cooking --by category");
        QCOMPARE(onDev["scorers"].size(), 6U);
        QCOMPARE(onDev["left_out"][0]["id"], "7");
        QCOMPARE(onDev["slices"][0]["value"], "Cooking");
        for (const std::string command : {"evaluate", "audit", "metrics", "drivers"}) {
            const Result refused = run(command + " k --run 7 --split dev");
            QVERIFY(refused.status == 1 && refused.error.contains("trained on the dev split"));
        }
        QVERIFY(run("rank k --run 7 --split dev --impression 1").error.contains("Used in training"));
        QCOMPARE(run("train k --model nrms --train-on week --test-on week").status, 2);
    }

    void weightsAndAnotherSystemComeIn() {
        run("copy w x");
        QCOMPARE(json("export-weights x cast.safetensors --model cast")["tensors"][0]["name"], "category");
        QCOMPARE(run("export-weights x x --model cast").status, 1);
        QVERIFY(run("import-weights x cast.safetensors --model fum").error.contains("weights of cast, not fum"));
        Json imported = json("import-weights x cast.safetensors")["runs"][0];
        QCOMPARE(imported["imported"], true);
        QCOMPARE(imported["dev"]["auc"], json("evaluate x --run 1 --predictions cast.txt")["auc"]);

        QVERIFY(run("other-system x --served").error.contains("no served positions"));
        QCOMPARE(json("other-system x cast.txt")["runs"][6]["agreement"]["tau"], 1);
        Json evaluated = json("evaluate x --model cast");
        QCOMPARE(evaluated["other"]["mrr"], evaluated["mrr"]);
        QCOMPARE(evaluated["other"]["agreement"]["low"], false);
        QVERIFY(json("evaluate x --model cast --split test").at("other").is_null());
        QVERIFY(json("other-system x --remove").at("other").is_null());
    }

    void evaluateWritesPredictionsAndHasNoMetricsWithoutLabels() {
        Json dev = json("evaluate w --model cast");
        QCOMPARE(dev["auc"], json("info w")["runs"][0]["dev"]["auc"]);
        QCOMPARE(dev["impressions"], 20);
        QCOMPARE(dev["skipped"], 0);
        QVERIFY(json("evaluate w --model cast --split test --predictions p.txt").at("auc").is_null());

        std::map<std::string, int> ranks;
        Json ranked = json("rank w --model cast --split test --impression 1");
        for (Json& row : ranked["ranking"]) {
            ranks[row["article"]] = row["rank"];
        }
        const std::string lines = contentsOf("p.txt");
        QCOMPARE(std::ranges::count(lines, '\n'), 3);
        QVERIFY(lines.starts_with("1 " + Json{ranks["N2"], ranks["N1"], ranks["N99"]}.dump() + "\n"));
    }

    void rankForAReaderTakesEveryClickAndLeavesOutWhatIsReadOrNotLive() {
        std::filesystem::create_directory(path("daily"));
        std::ofstream(path("daily/articles.csv"))
            << "article_id,title,published\nA,Ferry,\nB,Soup,\nC,Final,\nD,Bread,\n"
               "E,Strike,2024-05-01 00:00:00\n";
        std::ofstream(path("daily/events.csv"))
            << "user_id,timestamp,article_id,clicked\nU1,2024-04-22 07:00:00,A,1\nU1,2024-04-22 07:00:00,B,0\n"
               "U2,2024-04-22 07:30:00,D,1\nU2,2024-04-22 07:30:00,E,0\nU1,2024-04-22 07:59:00,C,1\nU1,2024-04-22 "
               "07:59:00,B,0\n";
        Json imported = json("import daily.newsglass daily --zone Europe/Copenhagen");
        QCOMPARE(imported["zone"], "Europe/Copenhagen");
        QCOMPARE(imported["splits"]["dev"]["last"], "2024-04-22 07:59:00");
        QCOMPARE(run("train daily.newsglass --model nrms --epochs 1 --set width=8 --set heads=2").status, 0);
        const auto listed = [&](const std::string& options) {
            Json found = json("rank daily.newsglass --model nrms " + options);
            std::set<std::string> ids;
            for (Json& row : found["ranking"]) {
                ids.insert(row["article"].get<std::string>());
            }
            return Json{found["clicks"], ids}.dump();
        };
        QCOMPARE(listed("--reader U1"), R"([2,["B","D"]])");
        const std::string last = json("metrics daily.newsglass --list 1")["worst"][0]["impression"];
        QCOMPARE(listed("--catalogue --impression \"" + last + "\""), R"([1,["B","C","D"]])");
        QCOMPARE(json("rank daily.newsglass --model nrms --reader U1 --top 1")["ranking"].size(), 1U);
        QVERIFY(run("explain daily.newsglass --model nrms --article A --impression \"" + last + "\"")
                    .error.contains("had already read it on 2024-04-22 07:00:00 Europe/Copenhagen"));
    }

    void theTopOfALargeCatalogueIsLabelledAsAShortlist() {
        writeSplit("wide", 20, true);
        std::ofstream(path("wide/behaviors.tsv"), std::ios::app) << "21\tU21\t11/4/2019 8:00:00 AM\t\tN1-0";
        for (int i = 100; i < 3300; ++i) {
            std::ofstream(path("wide/news.tsv"), std::ios::app)
                << 'N' << i << "\tfood\tsoup\tLeek story " << i % 40 << '\n';
            std::ofstream(path("wide/behaviors.tsv"), std::ios::app) << " N" << i << "-0";
        }
        QCOMPARE(run("import large wide").status, 0);
        QCOMPARE(run("train large --model cast --epochs 1").status, 0);
        const std::string rank = "rank large --model cast --reader U3";
        QCOMPARE(json(rank + " --top 5")["shortlist"], 3000);
        QVERIFY(run(rank + " --top 5").out.find("shortlist of 3000 of the 320") != std::string::npos);
        QVERIFY(json(rank).at("shortlist").is_null());
        QVERIFY(json("rank w --model cast --impression 3 --top 5").at("shortlist").is_null());
    }

    void traceWritesWhatItLists() {
        Json traced = json("trace w --model digat --impression 1 --article N1 --out t.safetensors");
        const Safetensors file = readSafetensors(contentsOf("t.safetensors"));
        QCOMPARE_GT(traced["taps"].size(), 20U);
        for (Json& tap : traced["taps"]) {
            QCOMPARE(Json(file.arrays.at(tap["name"]).shape), tap["shape"]);
            QCOMPARE(tap["axes"].size(), tap["shape"].size());
        }
    }

    void explanationsAddUpAndTheirCounterfactualsReproduce() {
        int reproduced = 0;
        for (const std::string model : {"cast", "deepvt", "digat", "fum", "gazrec", "nrms"}) {
            const std::string about = " w --impression 2 --model " + model;
            const std::string first = json("rank" + about)["ranking"][0]["article"];
            const std::string article = " --article " + first;
            Json why = json(("explain" + about).append(article));
            double sum = why["baseline"];
            for (Json& click : why["clicks"]) {
                sum += click["effect"].get<double>();
            }
            QCOMPARE_LT(std::abs(sum - why["advantage"].get<double>()), 1e-4);
            QVERIFY(why["rank"] == 1 && why["reference"].size() == 2 && !why["words"].empty());
            if (!why["counterfactual"].is_null()) {
                std::string line = "rank" + about;
                for (Json& id : why["counterfactual"]["remove"]) {
                    line += " --without " + id.get<std::string>();
                }
                QCOMPARE(json(line)["ranking"][why["counterfactual"]["rank_after"].get<int>() - 1]["article"], first);
                ++reproduced;
            }
        }
        QCOMPARE_GE(reproduced, 3);
        QCOMPARE(json("explain w --model nrms --impression 2 --article N7 --versus N2 --method loo")["reference"],
                 Json{"N2"});
    }

    void auditReportsEachMethod() {
        Json methods = json("audit w --model nrms --sample 3")["methods"];
        for (const char* method : {"shapley", "attention", "random"}) {
            QVERIFY(methods[method]["comprehensiveness"].is_number() && methods[method]["sufficiency"].is_number());
        }
    }

    void anInterventionIsMeasuredAgainstTheUntouchedRun() {
        const std::string about = " w --model nrms --impression 2";
        const std::string zero = " --intervene zero-head:title_attention,1";
        Json first = json("rank" + about + zero)["ranking"][0];
        QCOMPARE(json("rank" + about)["ranking"][first["rank_before"].get<int>() - 1]["score"], first["score_before"]);
        QVERIFY(first["score"] != first["score_before"]);
        Json traced = json("trace" + about + zero + " --article " + first["article"].get<std::string>());
        QCOMPARE_LT(std::abs(traced["score"].get<double>() - first["score"].get<double>()), 1e-4);

        Json blind = json("evaluate w --model nrms --intervene zero-head:title_attention");
        QCOMPARE(blind["content_auc"], 0.5);
        QCOMPARE(blind["untouched"]["auc"], json("evaluate w --model nrms")["auc"]);
    }

    void scanFindsAFlattenedHeadAndComparesWithTheStart() {
        Json scan =
            json("scan w --model nrms --sample 4 --intervene flatten-head:title_attention,2 --against untrained");
        QCOMPARE(scan["impressions"], 4);
        QVERIFY(std::ranges::any_of(scan["findings"], [](const Json& finding) {
            return finding["kind"] == "uniform" && finding["tap"] == "title_attention" && finding["head"] == 2;
        }));
        QCOMPARE(scan["against"]["heads"].size(), scan["heads"].size());
        QCOMPARE_LT(scan["against"]["heads"][1]["entropy"].get<double>(), scan["heads"][1]["entropy"].get<double>());
    }

    void ctrlCStopsTrainingWhichThenResumesToTheSameWeights() {
        const std::string options = " --model nrms --epochs 60 --set patience=60 --set width=8 --set heads=2";
        run("copy w stopped");
        QProcess training;
        training.setWorkingDirectory(folder_.path());
        training.setReadChannel(QProcess::StandardError);
        training.start(NEWSGLASS_CLI, QProcess::splitCommand(QString::fromStdString("train stopped" + options)));
        QVERIFY(training.waitForReadyRead(-1));
        kill(static_cast<pid_t>(training.processId()), SIGINT);
        training.waitForFinished(-1);
        QCOMPARE(training.exitStatus(), QProcess::NormalExit);
        QCOMPARE(training.exitCode(), 1);
        QVERIFY(training.readAll().contains("--resume"));
        QCOMPARE(json("info stopped")["runs"][6]["state"], "stopped");

        QCOMPARE(json("train stopped --model nrms --resume")["runs"][0]["id"], "7");
        QCOMPARE(json("train stopped" + options)["runs"][0]["id"], "8");
        run("export-weights stopped resumed.safetensors --run 7");
        run("export-weights stopped unbroken.safetensors --run 8");
        QVERIFY(readSafetensors(contentsOf("resumed.safetensors")).arrays ==
                readSafetensors(contentsOf("unbroken.safetensors")).arrays);
    }

    void whatLooksLikeAFormulaStaysTextInCsv() {
        writeSplit("formula", 20, true);
        const auto rewrite = [&](const char* name, const char* from, const char* to) {
            const QByteArray text = QByteArray::fromStdString('\n' + contentsOf(name)).replace(from, to);
            std::ofstream(path(name)) << text.mid(1).toStdString();
        };
        rewrite("formula/news.tsv", "\tLeek soup", "\t=1+1");
        rewrite("formula/behaviors.tsv", "\n1", "\n=2*");
        run("import f formula");
        run("exposure f --csv headlines.csv");
        run("metrics f --list 4 --csv ids.csv");
        const QString csv = QString::fromStdString(contentsOf("headlines.csv") + contentsOf("ids.csv"));
        QVERIFY(csv.contains(",'=1+1 story") && csv.contains(",'=2*"));
        QVERIFY(!csv.contains("\"=") && !csv.contains(",="));
    }

    void theManualAndTheManPageNameEveryCommand() {
        const QString commands = QString::fromStdString(run("--help").out).section("Subcommands:", 1);
        const QString manual = QString::fromStdString(contentsOf(NEWSGLASS_SOURCE "/docs/reference/command-line.md"));
        const QString page =
            QString::fromStdString(contentsOf(NEWSGLASS_SOURCE "/packaging/man/newsglass-cli.1")).remove('\\');
        int seen = 0;
        for (const auto& match : QRegularExpression("\\n  ([a-z-]+) ").globalMatch(commands)) {
            const QString command = match.captured(1);
            QVERIFY2(manual.contains(QRegularExpression("\\| `" + command + "( WS|`)")), qPrintable(command));
            QVERIFY2(page.contains(QRegularExpression("\\.B (.*, )?" + command + "[,\\n]")), qPrintable(command));
            ++seen;
        }
        QCOMPARE_GE(seen, 26);
    }

    void aMalformedRowLeavesNoWorkspace() {
        writeSplit("bad", 5, true);
        std::ofstream(path("bad") / "behaviors.tsv", std::ios::app) << "6\tU6\tyesterday\tN1\tN2-1 N3-0\n";
        const Result result = run("import b bad");
        QCOMPARE(result.status, 1);
        QVERIFY2(result.error.contains("behaviors.tsv") && result.error.contains("6") &&
                     result.error.contains("yesterday"),
                 qPrintable(result.error));
        QVERIFY(!std::filesystem::exists(path("b")));
    }

    void mistakesGetAStatusAndAMessage_data() {
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("hint");
        QTest::newRow("frobnicate w") << 2 << "subcommand";
        QTest::newRow("train w --model bert") << 2 << "bert";
        QTest::newRow("train w --model all --set colour=red") << 2 << "Unknown setting";
        QTest::newRow("evaluate w --model fum --set width=4") << 2 << "fixed once a run is trained";
        QTest::newRow("evaluate w --model fum --device tpu") << 2 << "Unknown device";
        QTest::newRow("rank w --model fum") << 2 << "--impression or --reader";
        QTest::newRow("explain w --model fum --impression 1 --article N1 --target rival") << 2 << "--versus";
        QTest::newRow("rank w --model fum --impression 1 --intervene ban-word:soup") << 2 << "there are mask-word";
        QTest::newRow("scan w --model fum --against best") << 2 << "untrained";
        QTest::newRow("info absent") << 1 << "no workspace";
        QTest::newRow("import w mind") << 1 << "already holds";
        QTest::newRow("evaluate w --model fum --device cuda:99") << 1 << "Cannot use cuda:99";
        QTest::newRow("evaluate w --model fum --split val") << 1 << "it has train, dev, test";
        QTest::newRow("evaluate w --model fum --predictions w") << 1 << "workspace itself";
        QTest::newRow("rank w --model fum --impression 50") << 1 << "--split train";
        QTest::newRow("rank w --model fum --impression 1 --without N404") << 1 << "no article N404";
    }

    void mistakesGetAStatusAndAMessage() {
        QFETCH(int, status);
        QFETCH(QString, hint);
        const Result result = run(QTest::currentDataTag());
        QCOMPARE(result.status, status);
        QVERIFY2(result.error.contains(hint) && result.out.empty(), qPrintable(result.error));
    }
};

NEWSGLASS_SUITE(CliTest);
#include "cli_test.moc"
