#include "datasets/scratch_folder.h"
#include "datasets/time_text.h"
#include "datasets/written_files.h"
#include "support/replaced.h"
#include "support/suite.h"
#include "support/whole_log.h"

#include <set>

using namespace newsglass;
using test::errorOf;
using test::replaced;
using test::ScratchFolder;

namespace {

using Indices = std::vector<ArticleIndex>;
using Strings = std::vector<std::string>;

const std::string articles = "article_id,title,category,abstract\n"
                             "1,\"A 6\"\" lead, at last\",sport,Crew wins.\n"
                             "2,Crème brûlée,food,\n"
                             "3,房租上涨,money,Again\n";
const std::string events = "impression_id,user_id,article_id,timestamp,clicked\n"
                           "a,U1,1,2024-04-13 10:00:00,1\n"
                           "a,U1,2,2024-04-13 10:00:00,0\n"
                           "b,U2,2,2024-04-13 11:00:00,1\n"
                           "c,U1,3,2024-04-14 09:00:00,1\n"
                           "b,U2,3,2024-04-13 11:00:00,0\n"
                           "c,U1,2,2024-04-14 09:00:00,0\n";

std::string json(const std::string& text) {
    return replaced(text, "'", "\"");
}

Dataset readTwo(const std::string& table, const std::string& log, const LogOptions& options = {}) {
    const ScratchFolder folder;
    folder.write("log/b.csv", table);
    folder.write("log/a.csv", log);
    return readLog(folder.path() / "log", options);
}

/// Without what only says where it came from.
Dataset bare(Dataset dataset) {
    dataset.name.clear();
    dataset.notes.clear();
    return dataset;
}

bool notes(const Dataset& dataset, const char* text) {
    return std::ranges::any_of(dataset.notes,
                               [&](const std::string& note) { return note.find(text) != std::string::npos; });
}

} // namespace

class TableReaderTest : public QObject {
    Q_OBJECT

    const Dataset clean_ = readTwo(articles, events);

private slots:
    void buildsImpressionsAndHistoriesFromEarlierClicks() {
        QCOMPARE(clean_.articles.at(0).title, "A 6\" lead, at last");
        QCOMPARE(clean_.splits.at(0).impressions.size(), 2U);
        QVERIFY(clean_.splits[0].impressions[0].history.empty());
        const Impression& last = clean_.splits.at(1).impressions.at(0);
        QCOMPARE(last.id, "c");
        QCOMPARE(last.candidates, (Indices{1, 2}));
        QCOMPARE(last.clicked, (std::vector<std::uint8_t>{0, 1}));
        QCOMPARE(last.history, Indices{0});
        QCOMPARE(isoTime(last.historyTimes.at(0)), "2024-04-13 10:00:00");
        QVERIFY(!last.sampled && notes(clean_, "taken to be in UTC"));
    }

    void oneLogInFourFormatsIsOneDataset() {
        const ScratchFolder folder;
        test::writeParquet(folder.write("a.csv", articles), folder.write("parquet/articles.parquet", ""));
        test::writeParquet(folder.write("e.csv", events), folder.path() / "parquet/events.parquet");
        QVERIFY(bare(readLog(folder.path() / "parquet")) == bare(clean_));

        folder.write("json/articles.jsonl",
                     json("{'id': 1, 'title': 'A 6\\' lead, at last', 'category': 'sport', 'abstract': 'Crew wins.'}\n"
                          "{'title': 'Cr\\u00e8me brûlée', 'id': 2.0, 'category': 'food', 'abstract': NaN}\n"
                          "{'id': '3', 'title': '房租上涨', 'category': 'money', 'abstract': 'Again'}"));
        QString lines;
        for (const QString& row : QString::fromStdString(events).trimmed().split('\n').mid(1)) {
            const QStringList cell = row.split(',');
            lines += QString("{'impression':'%1','user':{'id':'%2'},'article':%3,'time':'%4','clicked':%5}\n")
                         .arg(cell[0], cell[1], cell[2], cell[3], cell[4] == "1" ? "true" : "false");
        }
        folder.write("json/events.jsonl", json(lines.toStdString()));
        QVERIFY(bare(readLog(folder.path() / "json")) == bare(clean_));

        folder.write(
            "mind/news.tsv",
            "1\tsport\t\tA 6\" lead, at last\tCrew wins.\n2\tfood\t\tCrème brûlée\n3\tmoney\t\t房租上涨\tAgain\n");
        folder.write("mind/behaviors.tsv",
                     "a\tU1\t4/13/2024 10:00:00 AM\t\t1-1 2-0\nb\tU2\t4/13/2024 11:00:00 AM\t\t2-1 3-0\n"
                     "c\tU1\t4/14/2024 9:00:00 AM\t1\t2-0 3-1\n");
        Dataset untimed = bare(clean_);
        untimed.splits[1].impressions[0].historyTimes.clear(); // MIND has no place for them.
        QVERIFY(bare(readLog(folder.path() / "mind")) == untimed);
    }

    void filesAsPeopleSaveThemGiveTheCleanResult() {
        const auto same = [&](const std::string& table, const std::string& log) {
            return bare(readTwo(table, log)) == bare(clean_);
        };
        for (const char* separator : {";", "\t", "|", " , "}) {
            QVERIFY2(same(articles, replaced(events, ",", separator)), separator);
        }
        for (const char* end : {"\r\n", "\n\n,,,\n", ",,\n", " \n"}) {
            QVERIFY(same(replaced(articles, "\n", end), replaced(events, "\n", end)));
        }
        QVERIFY(same("\xEF\xBB\xBF" + articles, "sep=,\n" + events + "(6 rows)\n"));
        QVERIFY(same("Articles, all of them\n\n" + articles, "Clicks\nExported:,Monday\n" + events));
        QVERIFY(same(replaced(articles, "lead, at", "lead,\r\nat"), replaced(events, "user_id", " User ID")));
        QVERIFY(same(replaced(articles, "food,", "food,NULL"),
                     replaced(replaced(events, ",1\n", ",Yes\n"), ",0\n", ",\n")));
        QVERIFY(same(articles, replaced(replaced(events, ",1\n", ",1e+00\n"), ",0\n", ",0.00\n")));
        QVERIFY(same(articles, replaced(replaced(events, "2024-04-13", "13/04/2024"), "2024-04-14", "14/04/2024")));
        QVERIFY(
            same(articles, replaced(replaced(replaced(events, "timestamp", "date,time"), "13 ", "13,"), "14 ", "14,")));
        QVERIFY(same("id\ttitle\tcategory\tabstract\n1\tA 6\" lead, at last\tsport\tCrew wins.\n2\tCrème brûlée\tfood\n"
                     "3\t房租上涨\tmoney\tAgain\n",
                     events));
    }

    void strayQuotesInTabbedTextAreText() {
        const Dataset dataset = readTwo("id\ttitle\n1\t\"Never again\n2\tSays 12\"\n3\t\"No,\" he said\n", events);
        QCOMPARE(dataset.articles.at(0).title, "\"Never again");
        QCOMPARE(dataset.articles.at(1).title, "Says 12\"");
        QCOMPARE(dataset.articles.at(2).title, "\"No,\" he said");
    }

    void aQuotedTabIsTextWhereTheRowNeedsThat() {
        const Dataset dataset = readTwo("id\ttitle\tcategory\n1\t\"Crew\twins\"\t\n2\t\"Never\tsays 12\"\n", events);
        QCOMPARE(dataset.articles.at(0).title, "Crew wins");
        QCOMPARE(dataset.articles.at(0).category, "");
        QCOMPARE(dataset.articles.at(1).title, "\"Never");
    }

    void anOpenDateOrderIsAskedFor() {
        const std::string open = replaced(replaced(events, "2024-04-13", "03/04/2024"), "2024-04-14", "04/04/2024");
        const QString message = errorOf([&] { readTwo(articles, open); });
        QVERIFY2(message.contains("line 2") && message.contains("03/04/2024") && message.contains("--date-order"),
                 qPrintable(message));
        const Dataset read = readTwo(articles, open, {.zone = "Europe/Copenhagen", .dateOrder = DateOrder::MonthFirst});
        QCOMPARE(isoTime(read.splits[0].impressions[0].time), "2024-03-04 09:00:00");
    }

    void unusualNamesAreMapped() {
        const std::string log = "Eksport\n" + replaced(replaced(events, "user_id", "Læser"), "timestamp", "Hvornår");
        const QString message = errorOf([&] { readTwo(articles, log); });
        QVERIFY2(message.contains("--map reader=COLUMN --map time=COLUMN") && message.contains("Læser"),
                 qPrintable(message));
        const LogOptions mapped{{parseColumnChoice("reader=Læser"), parseColumnChoice("time=hvornår")}};
        QVERIFY(bare(readTwo(articles, log, mapped)) == bare(clean_));
        QVERIFY_THROWS_EXCEPTION(UsageError, readTwo(articles, events, mapped));
        QVERIFY_THROWS_EXCEPTION(UsageError, parseColumnChoice("colour=red"));
    }

    void keepsPositionsInterestsAndOtherColumns() {
        const Dataset dataset = readTwo(articles, "impression,reader,article,time,event,slot,interests,device,dwell\n"
                                                  ",U1,3,2024-04-12 10:00,click,,,,\n"
                                                  "a,U1,1,2024-04-13 10:00,view,2,sport; food,phone,1\n"
                                                  "a,U1,2,2024-04-13 10:00,view,1,,phone,2\n"
                                                  "a,U1,1,2024-04-13 10:02,click,,,Phone,30\n");
        const Impression& only = dataset.splits.at(0).impressions.at(0);
        QCOMPARE(only.history, Indices{2});
        QCOMPARE(only.clicked, (std::vector<std::uint8_t>{1, 0}));
        QCOMPARE(only.positions, (std::vector{2, 1}));
        QCOMPARE(only.interests, (Strings{"sport", "food"}));
        QCOMPARE(dataset.extraColumns, Strings{"device"});
        QCOMPARE(only.extras, Strings{"phone"});
        QVERIFY(notes(dataset, "not kept: dwell"));
    }

    void aLogOfClicksAloneGetsLiveCandidatesAndNoFuture() {
        // Article n is first read in hour n, and again an hour later. The text is in the log itself.
        std::string log = "reader,article,title,time\n";
        for (int hour = 0; hour < 200; ++hour) {
            for (const int article : {hour, std::max(hour - 1, 0)}) {
                log += QString("U%1,%2,Story %2,%3\n")
                           .arg((hour + article) % 7)
                           .arg(article)
                           .arg(1'700'000'000 + 3600 * hour)
                           .toStdString();
            }
        }
        const ScratchFolder folder;
        const Dataset dataset = readLog(folder.write("clicks.csv", log));
        QVERIFY(dataset == readLog(folder.path() / "clicks.csv") && notes(dataset, "never shown"));
        QVERIFY(dataset.splits.at(0).impressions.back().time <= dataset.splits.at(1).impressions.front().time);
        std::set<std::ptrdiff_t> places;
        for (const Impression& impression : dataset.splits[1].impressions) {
            const auto hour = (impression.time - Time(std::chrono::seconds(1'700'000'000))) / std::chrono::hours(1);
            QVERIFY(impression.sampled && impression.historyTimes.back() < impression.time);
            QCOMPARE(std::set(impression.candidates.begin(), impression.candidates.end()).size(), 20U);
            QCOMPARE(std::ranges::count(impression.clicked, 1), 1);
            places.insert(std::ranges::find(impression.clicked, 1) - impression.clicked.begin());
            for (std::size_t place = 0; place < 20; ++place) {
                const ArticleIndex article = impression.candidates[place];
                QVERIFY(article <= hour && article >= hour - 60);
                QVERIFY(impression.clicked[place] != 0 || std::ranges::count(impression.history, article) == 0);
            }
        }
        QVERIFY(places.size() > 10);
    }

    void theFirstClickMayFindNothingLive() {
        const Dataset dataset = readTwo(articles, "reader,article,time\nU1,1,2024-04-13 10:02\n");
        QCOMPARE(dataset.splits.at(0).impressions.at(0).candidates, Indices{0});
    }

    void aRowThatNamesNoSplitJoinsItsImpressionInTrain() {
        const Dataset dataset = readTwo(articles, "impression,reader,article,time,clicked,split\n"
                                                  "a,U1,1,2024-04-13,1,train\na,U1,2,2024-04-13,0,train\n"
                                                  "a,U1,3,2024-04-13,0,\n");
        QCOMPARE(dataset.splits.at(0).impressions.at(0).candidates, (Indices{0, 1, 2}));
    }

    void jsonPastItsLimitsIsNotParsed() {
        const ScratchFolder folder;
        const auto errorIn = [&](const std::string& text) {
            return errorOf([&] { readLog(folder.write("log.jsonl", json(text))); });
        };
        const std::string deep = std::string(100'000, '[') + std::string(100'000, ']');
        QVERIFY(errorIn("{'a': " + deep + "}").contains("line 1: the object is nested deeper than the limit of 16"));
        QVERIFY(
            errorIn("{" + QByteArray("'a': 1, ").repeated(1000).toStdString() + "'b': 2}").contains("limit of 1000"));
        QVERIFY(errorIn("{'a': '\\'" + deep + "'}").contains("No column"));
        QVERIFY(errorIn("{'a': 1\n2}").contains("not valid JSON"));
        QCOMPARE(readTwo("id,title,tags\n1,Soup," + deep + "\n2,Crew,\n", events).articles.at(0).entities.size(), 1U);
    }

    void badInputNamesItsCause_data() {
        QTest::addColumn<QByteArray>("log");
        QTest::addColumn<QString>("cause");
        const auto add = [](const char* name, const std::string& log, const char* cause) {
            QTest::newRow(name) << QByteArray::fromStdString(log) << QString::fromUtf8(cause);
        };
        add("no time", events + "d,U1,1,soon,1\n", "line 8: \"soon\" is not a valid time");
        add("too many", events + "d,U1,1,2024-04-15,1,9\n", "line 8: the header has 5 columns");
        add("open quote", events + "d,\"U1,1,2024-04-15,1\n", "line 8: a field begins with a quotation mark");
        add("flag", events + "d,U1,1,2024-04-15,maybe\n", "--map clicked=COLUMN");
        add("cut text", events + "d,\"U1\" and,more,1,2024-04-15,\n", "line 8: the header has 5 columns");
        add("lost digits", events + "d,1.23457E+11,1,2024-04-15,1\n", "lost digits");
        add("both orders", events + "d,U1,1,25/04/2024,1\ne,U1,1,04/25/2024,1\n",
            "line 9: \"04/25/2024\" has the month first");
        add("Latin-1", events + "d,J\xF8rn,1,2024-04-15,1\n", "line 8: this is not valid UTF-8");
        add("unnamed flag", replaced(events, "clicked", "opened"), "no column says which were clicked");
        add("no click", replaced(events, ",1\n", ",0\n"), "No row of the log is a click");
        add("other ids", "reader,article,time\nU1,N1,2024-04-15\n", "Do the two use the same ids?");
        add("no rows", "reader,article,time\n", "no rows");
        add("wide", "reader,article,time" + QByteArray(",x").repeated(1000).toStdString(), "limit of 1000");
    }

    void badInputNamesItsCause() {
        QFETCH(const QByteArray, log);
        QFETCH(const QString, cause);
        const QString message = errorOf([&] { readTwo(articles, log.toStdString()); });
        QVERIFY2(message.contains(cause), qPrintable(message));
    }
};

NEWSGLASS_SUITE(TableReaderTest);
#include "table_reader_test.moc"
