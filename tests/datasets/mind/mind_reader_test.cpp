#include "datasets/scratch_folder.h"
#include "datasets/time_text.h"
#include "support/replaced.h"
#include "support/suite.h"
#include "support/whole_log.h"

#include <set>

using namespace newsglass;
using test::replaced;
using test::ScratchFolder;

namespace {

using Indices = std::vector<ArticleIndex>;
using Strings = std::vector<std::string>;

const std::string news = "N1\tsport\trowing\tA 6\" lead\tCrew wins.\thttp://paper.example/1\t"
                         "[{\"Label\": \"Pellwick\"}]\t[{\"Label\": \"Pellwick\"}, {\"Label\": \"Wendle\"}]\n"
                         "N2\tfood\tbaking\tCrème brûlée\t\t\t[]\t[]\n"
                         "N3\tmoney\t\tRents rise\t\t\t[]\t[]\n";
const std::string behaviors = "1\tU1\t11/9/2019 1:05:58 PM\tN1 N2 N1\tN3-1 N2-0\n"
                              "2\tU2\t11/9/2019 12:00:01 AM\t\tN1-0 N2-1\n";

void writeSplit(const ScratchFolder& folder, const std::filesystem::path& name, const std::string& articles,
                const std::string& impressions) {
    folder.write(name / "news.tsv", articles);
    folder.write(name / "behaviors.tsv", impressions);
}

Dataset readOne(const std::string& articles, const std::string& impressions) {
    const ScratchFolder folder;
    writeSplit(folder, "log", articles, impressions);
    return readLog(folder.path() / "log" / "");
}

Strings idsOf(const Split& split) {
    Strings ids;
    for (const Impression& impression : split.impressions) {
        ids.push_back(impression.id);
    }
    return ids;
}

} // namespace

class MindReaderTest : public QObject {
    Q_OBJECT

private slots:
    void readsEveryField() {
        const Dataset dataset = readOne(news, behaviors);
        QCOMPARE(dataset.name, "log");
        QCOMPARE(dataset.articles.size(), 3U);
        const Article expected{.id = "N1",
                               .category = "sport",
                               .subcategory = "rowing",
                               .title = "A 6\" lead",
                               .abstract = "Crew wins.",
                               .entities = {"Pellwick", "Wendle"},
                               .url = "http://paper.example/1"};
        QVERIFY(dataset.articles[0] == expected);
        const Impression& later = dataset.splits.at(1).impressions.at(0);
        QCOMPARE(later.reader, "U1");
        QCOMPARE(isoTime(later.time), "2019-11-09 13:05:58");
        QCOMPARE(later.history, (Indices{0, 1, 0}));
        QCOMPARE(later.candidates, (Indices{2, 1}));
        QCOMPARE(later.clicked, (std::vector<std::uint8_t>{1, 0}));
        QCOMPARE(isoTime(dataset.splits[0].impressions.at(0).time), "2019-11-09 00:00:01");
        QVERIFY(dataset.splits[0].impressions[0].history.empty());
    }

    void loneSplitGivesItsLatestFifthToDevInFileOrder() {
        std::string rows;
        for (const char digit : std::string_view("3816072954")) {
            rows += digit + std::string("\tU1\t2019-11-1") + digit + " 10:00\t\tN1-1 N2-0\n";
        }
        const Dataset dataset = readOne(news, rows);
        QCOMPARE(dataset.splits.at(0).name, "train");
        QCOMPARE(idsOf(dataset.splits[0]), (Strings{"3", "1", "6", "0", "7", "2", "5", "4"}));
        QCOMPARE(dataset.splits.at(1).name, "dev");
        QCOMPARE(idsOf(dataset.splits[1]), (Strings{"8", "9"}));
        QVERIFY(dataset.notes.at(0).find("2 of 10") != std::string::npos);
    }

    void namesSplitsAndMergesTheirArticles() {
        const ScratchFolder folder;
        writeSplit(folder, "MINDsmall_train", news, "1\tU1\t2019-11-09 10:00\tN4\tN1-1\n");
        writeSplit(folder, "Validation", "N3\tmoney\thousing\tRents soar\nN4\tfood\t\tSoup\n", behaviors);
        writeSplit(folder, "test", news, "1\tU1\t2019-11-09 10:00\t\tN1 N2\n");
        writeSplit(folder, "august", news, behaviors);
        const Dataset dataset = readLog(folder.path());
        Strings names;
        for (const Split& split : dataset.splits) {
            names.push_back(split.name);
            QCOMPARE(split.labelled, split.name != "test");
        }
        QCOMPARE(names, (Strings{"train", "dev", "test", "august"}));
        QCOMPARE(dataset.articles.size(), 4U);
        QCOMPARE(dataset.articles[2].title, "Rents rise");
        QCOMPARE(dataset.articles[2].subcategory, "housing");
        QCOMPARE(dataset.splits[0].impressions[0].history, Indices{3});
        QVERIFY(dataset.splits[2].impressions[0].clicked.empty());
        QVERIFY(dataset.notes.at(0).find("N3") != std::string::npos);
    }

    void countsUnknownIds() {
        const Dataset dataset = readOne(news, "1\tU1\t2019-11-09 10:00\tX N1 Y\tY-1 N2-0\n"
                                              "2\tU1\t2019-11-10 10:00\tY\tZ-0 Y-1\n");
        QVERIFY((dataset.unknownIds == UnknownIds{.distinct = 3, .inHistories = 3, .inCandidates = 3}));
        QCOMPARE(dataset.splits[0].impressions[0].history, Indices{0});
        QVERIFY(dataset.splits[1].impressions[0].history.empty());
        QCOMPARE(dataset.splits[1].impressions[0].candidates, (Indices{4, 3}));
        QCOMPARE(dataset.articles.size(), 5U);
        QVERIFY(dataset.articles[3].missing && dataset.articles[3].id == "Y");
    }

    void idsMayHoldDashes() {
        const std::string articles = "a-1\tc\ts\tOne\nb-x\tc\ts\tTwo\n";
        const Split unlabelled = readOne(articles, "1\tU\t2019-11-09 10:00\t\ta-1 b-x\n").splits.at(0);
        QVERIFY(!unlabelled.labelled && unlabelled.name == "test");
        QCOMPARE(unlabelled.impressions[0].candidates, (Indices{0, 1}));
        const Split labelled = readOne(articles, "1\tU\t2019-11-09 10:00\t\ta-1-0 b-x-1\n").splits.at(0);
        QCOMPARE(labelled.impressions[0].candidates, (Indices{0, 1}));
        QCOMPARE(labelled.impressions[0].clicked, (std::vector<std::uint8_t>{0, 1}));
    }

    void untidyFilesGiveTheCleanResult() {
        const Dataset clean = readOne(news, behaviors);
        for (const char* lineEnd : {"\r\n", "\r", "\n\n \n\t\t\n", "  \n", "\t\t\n"}) {
            QVERIFY(readOne(replaced(news, "\n", lineEnd), replaced(behaviors, "\n", lineEnd)) == clean);
        }
        QVERIFY(readOne("\xEF\xBB\xBF" + news, "\xEF\xBB\xBF" + behaviors) == clean);
        QVERIFY(readOne(replaced(news, "\t\t\t[]\t[]", ""), behaviors.substr(0, behaviors.size() - 1)) == clean);
        QVERIFY(readOne("ID\tCategory\tSubcategory\tTitle\n" + news,
                        "id\tuser\ttime\thistory\timpressions\n" + behaviors) == clean);
        for (const char* time : {"2019-11-09 13:05:58", "2019-11-09T13:05:58.000Z", "2019-11-09T14:35:58+01:30",
                                 "11/09/2019 01:05:58 pm"}) {
            QVERIFY2(readOne(news, replaced(behaviors, "11/9/2019 1:05:58 PM", time)) == clean, time);
        }
    }

    void quotingCountsOnlyWhereAnIdOrEntitiesShowIt() {
        const std::string first = "N0\tc\ts\t\"\"\"No\"\", he said\"\n";
        QCOMPARE(readOne(first + news, behaviors).articles.at(0).title, "\"\"\"No\"\", he said\"");
        const Dataset saved = readOne(first + "N1\tc\ts\tSoup\t\t\t\"[{\"\"Label\"\": \"\"Wendle\"\"}]\"\n", behaviors);
        QCOMPARE(saved.articles.at(0).title, "\"No\", he said");
        QCOMPARE(saved.articles.at(1).entities, Strings{"Wendle"});

        const auto quoteAll = [](const std::string& text) {
            const std::string all =
                '"' + replaced(replaced(replaced(text, "\"", "\"\""), "\t", "\"\t\""), "\n", "\"\n\"");
            return all.substr(0, all.size() - 1);
        };
        QVERIFY(readOne(quoteAll(news), quoteAll(behaviors)) == readOne(news, behaviors));
    }

    void malformedRowNamesFileLineAndCause_data() {
        QTest::addColumn<bool>("inNews");
        QTest::addColumn<QByteArray>("row");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, bool inNews, const QByteArray& row, const char* cause) {
            QTest::newRow(name) << inNews << row << QString::fromUtf8(cause);
        };
        const QByteArray start = "3\tU1\t2019-11-09 10:00\t";
        add("commas", true, "N4,food,baking,Soup", "4 to 8 tab-separated fields");
        add("nine fields", true, "N4\tc\ts\tSo\tup\t\t\t[]\t[]", "but found 9");
        add("column left out", true, "N4\tc\ts\tSoup\t\t[]\t[]", "an earlier column is missing");
        add("no article id", true, "\tc\ts\tSoup", "article id is empty");
        add("spaced id", true, "N 4\tc\ts\tSoup", "holds a space");
        add("open quote", true, "\"N4\"\tc\ts\t\"So\tup\"", "not closed");
        add("Latin-1", true, "N4\tc\ts\tCr\xE8me", "not valid UTF-8");
        add("broken JSON", true, "N4\tc\ts\tSoup\t\t\t[{\t[]", "title entities are not a JSON list");
        add("zero byte", true, QByteArray("N4\tc\ts\tSoup") + '\0', "a zero byte");
        add("no label", true, "N4\tc\ts\tSoup\t\t\t[]\t[3]", "abstract entities has no \"Label\"");
        add("long line", true, QByteArray(5 << 20, 'x'), "limit of 4 MiB");
        add("four fields", false, start + "N1-1", "but found 4");
        add("no reader", false, "3\t\t2019-11-09 10:00\t\tN1-1", "reader id is empty");
        add("no such day", false, "3\tU1\t2/30/2019 1:00:00 PM\t\tN1-1", "the time \"2/30/2019");
        add("ambiguous day", false, "3\tU1\t01/02/2019 13:00\t\tN1-1", "month first");
        add("repeated id", false, "2\tU1\t2019-11-09 10:00\t\tN1-1", "already used on line 2");
        add("bad label", false, start + "\tN1-2", "\"N1-2\" is not 0 or 1");
        add("mixed", false, start + "\tN1-1 N2", "\"N2\" has no label");
        add("no candidates", false, start + "N1\t", "no candidates");
        add("comma list", false, start + "N1,N2\tN3-1", "separated by spaces");
        add("many candidates", false, start + "\t" + QByteArray("N1-0 ").repeated(10'001), "limit of 10000");
        add("long history", false, start + QByteArray("N1 ").repeated(100'001) + "\tN2-1", "limit of 100000");
    }

    void malformedRowNamesFileLineAndCause() {
        QFETCH(const bool, inNews);
        QFETCH(const QByteArray, row);
        QFETCH(const QString, cause);
        const std::string line = "\n" + row.toStdString() + "\n";
        const QString message =
            test::errorOf([&] { readOne(inNews ? news + line : news, inNews ? behaviors : behaviors + line); });
        QVERIFY2(message.contains(inNews ? "news.tsv, line 5: " : "behaviors.tsv, line 4: "), qPrintable(message));
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    void wrongFilesAndFoldersAreNamed() {
        QVERIFY(test::errorOf([] { readOne("", behaviors); }).contains("holds no articles"));
        QVERIFY(test::errorOf([] { readOne(news, "\n"); }).contains("holds no impressions"));
        QVERIFY(
            test::errorOf([] { readOne("id\ttitle\tcategory\tsub\n" + news, behaviors); }).contains("MIND's order"));

        const ScratchFolder folder;
        const auto errorAt = [&](const char* name) { return test::errorOf([&] { readLog(folder.path() / name); }); };
        QVERIFY(errorAt("absent").contains("does not exist"));
        QVERIFY(errorAt("").contains("holds no click log"));
        folder.write("dev/news.tsv", news);
        QVERIFY(errorAt("dev/news.tsv").contains("but no behaviors.tsv"));
        QVERIFY(errorAt("").contains("but no behaviors.tsv"));
        writeSplit(folder, "dev", news, behaviors);
        writeSplit(folder, "valid", news, behaviors);
        QVERIFY(errorAt("").contains("would be the dev split"));
    }

    void stopsOnRequest() {
        const ScratchFolder folder;
        writeSplit(folder, "", news, behaviors);
        const std::stop_source source;
        const Progress progress{[&](std::string_view, double) { source.request_stop(); }, source.get_token()};
        QVERIFY_THROWS_EXCEPTION(Cancelled, readLog(folder.path(), {}, progress));
    }

    void readsTheRealSamples() {
        const auto data = test::realData();
        if (!data) {
            QSKIP("NEWSGLASS_TEST_DATA names no folder of real data.");
        }
        const Dataset mind = readLog(*data / "mind-sample");
        QCOMPARE(mind.articles.size(), 25'387U);
        QCOMPARE(mind.splits.at(0).impressions.size(), 5'630U);
        QCOMPARE(mind.splits.at(1).impressions.size(), 1'306U);
        std::set<std::string> readers;
        for (const Split& split : mind.splits) {
            for (const Impression& impression : split.impressions) {
                readers.insert(impression.reader);
            }
        }
        QCOMPARE(readers.size(), 6'227U);

        const Dataset danish = readLog(*data / "ebnerd-as-mind");
        QCOMPARE(danish.splits.at(0).impressions.size(), 21'318U);
        QCOMPARE(danish.splits.at(1).impressions.size(), 3'406U);
        QCOMPARE(danish.unknownIds.distinct, 143);

        const ScratchFolder folder;
        folder.write("behaviors.tsv", behaviors);
        std::filesystem::copy(*data / "formats/news_complete_rows.tsv", folder.path() / "news.tsv");
        QCOMPARE(std::ranges::count(readLog(folder.path()).articles, false, &Article::missing), 2'481);
    }
};

NEWSGLASS_SUITE(MindReaderTest);
#include "mind_reader_test.moc"
