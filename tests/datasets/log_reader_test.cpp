#include "datasets/demo/demo.h"
#include "datasets/log_plan.h"
#include "datasets/scratch_folder.h"
#include "datasets/written_files.h"
#include "support/suite.h"
#include "support/whole_log.h"

#include <clocale>
#include <map>

using namespace newsglass;
using test::errorOf;
using test::ScratchFolder;
using test::writeArchive;

namespace {

const std::string news = "N1\tsport\t\tCrew wins\t\thttps://paper.example/AAb1.html\nN2\tfood\t\tSoup\n";
const std::string behaviors = "1\tU1\t11/9/2019 1:05:58 PM\tN1\tN1-0 N2-1\n2\tU2\t11/9/2019 2:05:58 PM\t\tN1-1 N2-0\n";

} // namespace

class LogReaderTest : public QObject {
    Q_OBJECT

private slots:
    void aSpoolGivesBackWhatWentIntoItsFile() {
        std::vector<Impression> all = makeDemo().splits[0].impressions;
        all[1].positions = {3, 1};
        all[1].interests = {"sport", ""};
        all[2].extras = {std::string(1 << 19, 'x')};
        all[2].sampled = true;
        Spool spool(10'000);
        std::vector<Spool::Entry> entries(all.size());
        std::ranges::transform(all, entries.begin(),
                               [&](const Impression& impression) { return spool.add(impression); });
        std::swap(entries.front(), entries.back());
        std::swap(all.front(), all.back());
        std::vector<Impression> back;
        spool.forEach(entries, [&](const Impression& impression, std::size_t) { back.push_back(impression); });
        QVERIFY(back == all);
    }

    void readsMindAsDownloaded() {
        const ScratchFolder folder;
        writeArchive(folder.path() / "MINDsmall_train.zip",
                     {{"news.tsv", news}, {"behaviors.tsv", behaviors}, {"entity_embedding.vec", "x"}});
        writeArchive(folder.path() / "MINDsmall_test.zip",
                     {{"MINDsmall_test/news.tsv", news},
                      {"MINDsmall_test/behaviors.tsv", "1\tU1\t11/10/2019 1:05:58 PM\t\tN1 N2\n"},
                      {"__MACOSX/MINDsmall_test/._news.tsv", "x"}});
        folder.write("msn.json", "[\n{\"nid\": \"AAb1\", \"body\": [\"They won \", \"by a length.\"]},\n{\"nid\": "
                                 "\"other\", \"body\": []}\n]");
        const Dataset dataset = readLog(folder.path());
        QCOMPARE(dataset.splits.size(), 2U);
        QVERIFY(dataset.splits[0].name == "train" && dataset.splits[1].name == "test" && !dataset.splits[1].labelled);
        QCOMPARE(dataset.articles.at(0).body, "They won by a length.");
        QCOMPARE(readLog(folder.path() / "MINDsmall_train.zip").name, "MINDsmall_train");
        QCOMPARE(planLog(folder.path()).tables.at(0).columns.at(3).values.at(1), "Soup");
    }

    void readsGzippedTables() {
        const ScratchFolder folder;
        folder.write("articles.csv", "id,title\n1,Soup\n2,Crew wins\n");
        writeArchive(folder.path() / "log.csv.gz",
                     {{"", "reader,article,time,clicked\nU1,1,2024-04-13,1\nU1,2,2024-04-13,0\n"}});
        QCOMPARE(readLog(folder.path()).splits.at(0).impressions.at(0).candidates.size(), 2U);
    }

    void aZipMayHaveNamesInAnyScript() {
        const ScratchFolder folder;
        const auto zip = folder.path() / "log.zip";
        std::setlocale(LC_CTYPE, "C.UTF-8"); // So that the zip marks its names as UTF-8.
        writeArchive(zip, {{"données/news.tsv", news}, {"données/behaviors.tsv", behaviors}});
        std::setlocale(LC_CTYPE, "C"); // As in newsglass-cli.
        QCOMPARE(readLog(zip).articles.size(), 2U);
    }

    void anErrorNamesTheFileInsideItsZip() {
        const ScratchFolder folder;
        const auto zip = folder.path() / "log.zip";
        writeArchive(zip, {{"news.tsv", news}, {"behaviors.tsv", behaviors + "3\n"}});
        const QString message = errorOf([&] { readLog(zip); });
        QVERIFY2(message.startsWith(QString::fromStdString(zip) + "/behaviors.tsv, line 3"), qPrintable(message));
        std::filesystem::resize_file(zip, 100);
        QVERIFY(errorOf([&] { readLog(zip); }).contains("damaged, incomplete"));
    }

    void aZipStaysWithinItsFolderAndLimits() {
        const ScratchFolder folder;
        const auto zip = folder.path() / "log.zip";
        const std::string outside = "../../.." + (folder.path() / "escaped.csv").string();
        writeArchive(zip, {{"news.tsv", news}, {"behaviors.tsv", behaviors}, {outside, "x"}});
        QCOMPARE(readLog(zip).articles.size(), 2U);
        QVERIFY(!std::filesystem::exists(folder.path() / "escaped.csv"));
        writeArchive(zip, std::vector<test::Packed>(100'001, {".x"}));
        QVERIFY(errorOf([&] { readLog(zip); }).contains("limit of 100000 files"));
    }

    void whatIsNoLogIsNamed() {
        const ScratchFolder folder;
        QVERIFY(errorOf([&] { readLog(folder.path() / "absent"); }).contains("does not exist"));
        QVERIFY(errorOf([&] { readLog(folder.path()); }).contains("holds no click log"));
        QVERIFY(errorOf([&] {
                    readLog(folder.write("half/news.tsv", news).parent_path());
                }).contains("but no behaviors.tsv"));
        QVERIFY(errorOf([&] { readLog(folder.write("log.xlsx", "PK")); }).contains("save it as CSV"));
        QVERIFY(errorOf([&] { readLog(folder.write("log.parquet", "reader,article,time")); }).contains("as Parquet"));
        QVERIFY(errorOf([&] {
                    readLog(folder.write("log.jsonl", "{\"a\": 1}\n{\"a\": }\n"));
                }).contains("line 2: this is not valid JSON"));
        QVERIFY(
            errorOf([&] { readLog(folder.write("log.csv", "reader,article,time\n")); }).contains("--articles FILE"));
    }

    void readsTheRealSamples() {
        const auto data = test::realData();
        if (!data) {
            QSKIP("NEWSGLASS_TEST_DATA names no folder of real data.");
        }
        const Dataset native = readLog(*data / "ebnerd-sample");
        QCOMPARE(native.splits.at(0).impressions.size() + native.splits.at(1).impressions.size(), 24'724U);
        QVERIFY(std::ranges::count(native.extraColumns, "device_type") == 1 &&
                std::ranges::count(native.extraColumns, "next_read_time") == 0);
        // The same week in MIND's layout has the same clicks.
        const auto clicksIn = [](const Dataset& dataset, std::size_t prefix) {
            std::map<std::string, int> clicks;
            for (const Split& split : dataset.splits) {
                for (const Impression& impression : split.impressions) {
                    const auto place = std::ranges::find(impression.clicked, 1) - impression.clicked.begin();
                    ++clicks[dataset.articles.at(impression.candidates.at(place)).id.substr(prefix)];
                }
            }
            return clicks;
        };
        QVERIFY(clicksIn(native, 0) == clicksIn(readLog(*data / "ebnerd-as-mind"), 1));

        const ScratchFolder folder;
        folder.write("behaviors.tsv", behaviors);
        std::filesystem::copy(*data / "formats/news_complete_rows.tsv", folder.path() / "news.tsv");
        const Dataset crawled = readLog(folder.path(), {.bodies = *data / "formats/msn.json"});
        QVERIFY(crawled.articles.at(0).body.size() > 1000);
    }
};

NEWSGLASS_SUITE(LogReaderTest);
#include "log_reader_test.moc"
