// The logs of tests/fixtures/logs. Most are "clean" saved another way.

#include "datasets/glove/glove_reader.h"
#include "datasets/log_outline.h"
#include "datasets/scratch_folder.h"
#include "support/suite.h"

#include <set>

using namespace newsglass;
using test::errorOf;
using test::ReadLog;

namespace {

namespace fs = std::filesystem;

const fs::path cases = fs::path(NEWSGLASS_FIXTURES) / "logs";

ReadLog readCase(const char* name, const LogOptions& options = {}) {
    return ReadLog(cases / name / "log", options);
}

std::size_t readersIn(const ReadLog& log) {
    std::set<std::string> readers;
    std::ranges::transform(log.impressions(), std::inserter(readers, readers.end()), &Impression::reader);
    return readers.size();
}

/// Each impression's reader, time and click, whatever else was shown.
QStringList clicksIn(const ReadLog& log) {
    QStringList clicks;
    for (const Impression& one : log.impressions()) {
        const auto place = std::ranges::find(one.clicked, 1) - one.clicked.begin();
        clicks.append(
            QString::fromStdString(isoTime(one.time) + " " + log.dataset.articles.at(one.candidates.at(place)).id));
    }
    return clicks;
}

} // namespace

class ExportCasesTest : public QObject {
    Q_OBJECT

    const ReadLog clean_ = readCase("clean");

private slots:
    void theCleanLog() {
        QCOMPARE(clean_.sum(), "96 = 72 shown + 24 clicks");
        QCOMPARE(clean_.dataset.articles.size(), 30U);
        QCOMPARE(readersIn(clean_), 4U);
        QCOMPARE(clean_.outline().size(), 24);
        QCOMPARE(clean_.outline().at(0), "train U1 2024-04-22 08:00:00: A5 A11+ A18 A30 after");
        QVERIFY(clean_.outline().at(4).endsWith("after A11"));
        QVERIFY((clean_.ledger.files ==
                 std::vector<Ledger::File>{{"articles.csv", FileUse::Articles, 30}, {"events.csv", FileUse::Log, 96}}));
    }

    void anotherShapeGivesTheCleanDataset_data() {
        QTest::addColumn<QString>("sum");
        for (const char* name : {"gz-in-subfolder-skipped", "day-file-zst-skipped", "hive-partitions",
                                 "label-named-event-name", "daily-ids-restart", "hourmin-kuai", "zero-published",
                                 "parquet-struct", "spark-backslash-comma", "recbole-atomic"}) {
            QTest::newRow(name) << "96 = 72 shown + 24 clicks";
        }
        for (const char* name : {"event-stream-no-id", "recommendation-id", "impressions-and-clicks-files"}) {
            QTest::newRow(name) << "120 = 96 shown + 24 clicks";
        }
        QTest::newRow("slate-as-list") << "24 = 0 shown + 24 clicks";
        QTest::newRow("personalize-impression-list") << "24 = 0 shown + 24 clicks";
        QTest::newRow("third-event-type") << "97 = 72 shown + 24 clicks + 1 other event";
    }

    void anotherShapeGivesTheCleanDataset() {
        QFETCH(const QString, sum);
        const ReadLog log = readCase(QTest::currentDataTag());
        QCOMPARE(log.outline(), clean_.outline());
        QCOMPARE(log.sum(), sum);
        QCOMPARE(log.dataset.articles.size(), 30U);
        QCOMPARE(log.dataset.articles.at(1).title, "Shares market jobs budget");
        QVERIFY(std::ranges::all_of(log.ledger.files, &Ledger::File::isUsed));
        QCOMPARE(log.dataset.extraColumns.size(), QByteArray(QTest::currentDataTag()) == "parquet-struct" ? 1U : 0U);
        QCOMPARE(readCase(QTest::currentDataTag(), log.recipe).outline(), clean_.outline());
    }

    void aClickInTheFirstRowIsNotTheFirstCandidate() {
        const ReadLog log = readCase("ties-clicked-first");
        QCOMPARE(log.outline().first(20), clean_.outline().first(20));
        QCOMPARE(log.sum(), clean_.sum());
    }

    void articlesMayLieElsewhereAndBeCompressed() {
        const fs::path folder = cases / "articles-gz-option";
        const ReadLog log(folder / "log/events.csv", {.articles = folder / "articles.csv.gz"});
        QCOMPARE(log.outline(), clean_.outline());
        QCOMPARE(log.useOf(folder / "articles.csv.gz"), FileUse::Articles);
    }

    void theKeyIsTheColumnThatTheLogMatches() {
        for (const char* name : {"articles-id-and-story-id", "lookup-table-as-articles"}) {
            const ReadLog log = readCase(name);
            QCOMPARE(log.outline(), clean_.outline().replaceInStrings("A", ""));
            QVERIFY(std::ranges::equal(log.dataset.articles, clean_.dataset.articles, {}, &Article::title,
                                       &Article::title));
            QCOMPARE(log.sum(), clean_.sum());
        }
        const ReadLog log = readCase("lookup-table-as-articles");
        QCOMPARE(log.useOf("authors.csv"), FileUse::Unused);
        QCOMPARE(log.useOf("posts.csv"), FileUse::Articles);
    }

    void mindIsFoundAtAnyDepthAndCompressed() {
        for (const char* name : {"mind-kaggle-nested", "mind-gz"}) {
            const ReadLog log = readCase(name);
            QCOMPARE(log.dataset.splits.at(0).impressions.size(), 18U);
            QCOMPARE(log.dataset.splits.at(1).impressions.size(), 6U);
            QCOMPARE(log.sum(), "24 = 0 shown + 24 clicks");
            QCOMPARE(std::ranges::count_if(log.ledger.files, &Ledger::File::isUsed), 4);
        }
    }

    void partitionsNameSplits() {
        const ReadLog log = readCase("hive-split");
        QVERIFY(log.dataset.splits.at(0).name == "train" && log.dataset.splits[0].impressions.size() == 20);
        QVERIFY(log.dataset.splits.at(1).name == "dev" && log.dataset.splits[1].impressions.size() == 20);
        QCOMPARE(log.sum(), "160 = 120 shown + 40 clicks");
    }

    void idsOfOtherTypesAreRead() {
        for (const char* name : {"parquet-uuid", "parquet-decimal"}) {
            const ReadLog log = readCase(name);
            QCOMPARE(readersIn(log), 5U);
            QCOMPARE(log.dataset.unknownIds.distinct, 0);
            QCOMPARE(log.sum(), "160 = 120 shown + 40 clicks");
        }
        QCOMPARE(readCase("parquet-uuid").impressions().at(0).reader, "3023580c-cbd3-f5e0-6bc1-538557e54acc");
    }

    void logsOfClicksAloneKeepEveryClick_data() {
        QTest::addColumn<QString>("sum");
        QTest::newRow("dwell-ms-named-time") << "24 = 0 shown + 24 clicks";
        QTest::newRow("ga4-export") << "24 = 0 shown + 24 clicks";
        QTest::newRow("adressa-shape") << "48 = 0 shown + 24 clicks + 24 no article";
    }

    void logsOfClicksAloneKeepEveryClick() {
        QFETCH(const QString, sum);
        const ReadLog log = readCase(QTest::currentDataTag());
        QCOMPARE(log.sum(), sum);
        QCOMPARE(clicksIn(log), clicksIn(clean_));
        QCOMPARE(readersIn(log), 4U);
        QVERIFY(std::ranges::all_of(log.impressions(), &Impression::sampled));
    }

    void viewsThatAreReadsAreAskedAbout() {
        QVERIFY(errorOf([] { readCase("view-means-read"); }).contains("--clicks view,click"));
        const ReadLog log = readCase("view-means-read", {.clicks = {"view", "click"}});
        QCOMPARE(log.sum(), "24 = 0 shown + 24 clicks");
        QCOMPARE(clicksIn(log), clicksIn(clean_));
    }

    void pageViewsBesideALabelledLogGiveHistories() {
        const ReadLog log = readCase("mixed-label-files");
        QCOMPARE(log.sum(), "108 = 72 shown + 24 clicks + 12 history only");
        QCOMPARE(log.outline().at(0), clean_.outline().at(0) + " A9 A5 A1");
        QVERIFY(std::ranges::all_of(std::span(log.dataset.splits.at(0).impressions).first(4),
                                    [](const Impression& first) { return first.history.size() == 3; }));
    }

    void rowsWithoutAReaderAreLeftOut() {
        const ReadLog log = readCase("anonymous-rows");
        QCOMPARE(log.outline().size(), 23);
        QCOMPARE(log.sum(), "96 = 69 shown + 23 clicks + 4 no reader");
    }

    void aWorkbookStopsTheImportUnlessItIsSkipped() {
        QVERIFY(errorOf([] { readCase("xlsx-day-skipped"); }).contains("--skip 'events-23.xlsx'"));
        const ReadLog log = readCase("xlsx-day-skipped", {.skip = {"*.xlsx"}});
        QCOMPARE(log.useOf("events-23.xlsx"), FileUse::Skipped);
        QCOMPARE(log.sum(), "64 = 48 shown + 16 clicks");
    }

    void oddValuesAreRead() {
        const ReadLog old = readCase("epoch-nine-digits");
        QCOMPARE(old.outline().at(0), "train U1 1998-12-16 01:46:40: A5 A11+ A18 A30 after");
        QCOMPARE(old.sum(), clean_.sum());
        const std::vector<Article> dated = readCase("zero-published").dataset.articles;
        QVERIFY(!dated.at(3).published && dated.at(4).published);
        const Article quoting = readCase("spark-backslash-comma").dataset.articles.at(0);
        QCOMPARE(quoting.title, "Mayor says \"no\", council agrees");
        QCOMPARE(quoting.category, "sport");
    }

    void htmlIsAskedAbout() {
        QVERIFY(errorOf([] { readCase("html-in-text"); }).contains("--html strip"));
        const ReadLog log = readCase("html-in-text", {.html = Html::Strip});
        QCOMPARE(log.dataset.articles.at(0).title, "Cup league win derby & the mayor’s plan");
        QCOMPARE(log.dataset.articles[0].body, clean_.dataset.articles[0].body + " more");
        QCOMPARE(log.sum(), clean_.sum());
        QVERIFY(readCase("html-in-text", {.html = Html::Keep}).dataset.articles.at(0).body.starts_with("<p class"));
    }

    void aRefusalNamesTheRightThing() {
        QVERIFY(errorOf([] { readCase("big-ids-float-parquet"); }).contains("has lost digits"));
        const QString header = errorOf([] { readCase("wrong-header-in-message"); });
        QVERIFY2(header.contains("items.csv") && header.contains("ITEM_ID, GENRE, YEAR") &&
                     header.contains("--map title="),
                 qPrintable(header));
        const QString table = errorOf([] { readCase("wrong-table-in-advice"); });
        QVERIFY2(table.contains("articles_metadata.csv") && table.contains("--map title="), qPrintable(table));
    }

    void oddWordVectorsAreCounted() {
        for (const auto& [file, odd] : {std::pair("vectors-gz/v.vec.gz", 0), std::pair("vectors-space-key/v.txt", 1),
                                        std::pair("vectors-cut-utf8/v.txt", 1)}) {
            std::int64_t counted = -1;
            const WordVectors vectors =
                readGlove(cases / file, [](std::string_view, std::size_t) { return true; }, {}, &counted);
            QCOMPARE(counted, odd);
            QCOMPARE(std::ssize(vectors.words), 29);
            QCOMPARE(vectors.words.at(0), "apple");
        }
    }
};

NEWSGLASS_SUITE(ExportCasesTest);
#include "export_cases_test.moc"
