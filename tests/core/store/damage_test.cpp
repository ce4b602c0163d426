#include "core/models/gazrec/gazrec_store.h"
#include "core/store/blobs.h"
#include "core/store/corpus_store.h"
#include "core/store/run_store.h"
#include "core/support/small_workspace.h"
#include "core/values/bounded_json.h"
#include "support/full_workspace.h"
#include "support/suite.h"
#include "support/whole_log.h"

using namespace newsglass;
using namespace newsglass::test;

/// Each case damages one thing in a copy of a small workspace.
class DamageTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::filesystem::path whole_ = std::filesystem::canonical(folder_.path().toStdString()) / "whole.newsglass";
    std::filesystem::path file_ = whole_.parent_path() / "damaged.newsglass";

    void damage(const QString& script) {
        SQLite::Database(file_.string(), SQLite::OPEN_READWRITE).exec(script.toStdString());
    }

    void changeTensors(const char* name, const std::function<void(Safetensors&)>& change) {
        Workspace workspace = Workspace::open(file_);
        const store::CorpusPart part = name == std::string_view("lexicon")
                                           ? store::lexiconOf(workspace.database(), unfinishedRun)
                                           : store::CorpusPart{unfinishedRun, name};
        Safetensors contents = readSafetensors(store::readBlob(workspace.database(), part.owner, part.name));
        contents.metadata.erase("checksum");
        change(contents);
        store::writeBlob(workspace.database(), part.owner, part.name, writeSafetensors(contents));
    }

    QString complaint() {
        return messageOf([&] {
            Workspace workspace = Workspace::open(file_);
            readLog(workspace);
            readSearch(workspace);
            readRecords(workspace);
            readOverview(workspace);
            rankWith(workspace, unfinishedRun);
            Training::resume(workspace, unfinishedRun, {});
        });
    }

    void expect(const QString& cause) {
        const QString message = complaint();
        QVERIFY2(message.startsWith(QString::fromStdString(file_.string() + " is damaged")) && message.contains(cause),
                 qPrintable(cause + " is not in: " + message));
    }

private slots:
    void initTestCase() { makeFullWorkspace(whole_); }

    void init() { std::filesystem::copy_file(whole_, file_, std::filesystem::copy_options::overwrite_existing); }

    void someonesOwnTablesAndViewsAreNoDamage() {
        damage("CREATE TABLE mine (x); CREATE VIEW titles AS SELECT title FROM articles;"
               "CREATE INDEX by_url ON articles (url); ANALYZE");
        QCOMPARE(complaint(), "");
        Workspace::open(file_).copyTo(whole_.parent_path() / "copy");
        QCOMPARE(Workspace::open(whole_.parent_path() / "copy").runs().size(), 7U);
    }

    void aCellIsRefused_data() {
        QTest::addColumn<QString>("script");
        QTest::addColumn<QString>("cause");
        const auto row = [](const QString& script, const char* cause) {
            QTest::newRow(qPrintable(script)) << script << cause;
        };
        const auto set = [&](const QString& table, const QString& change, const char* cause) {
            row("UPDATE " + table + " SET " + change, cause);
        };
        row("DROP TABLE curves", "curves_by_run is missing");
        row("DROP TABLE headlines", "the table headlines is missing");
        row("ALTER TABLE runs ADD COLUMN x TEXT", "the table runs is missing or has been altered");
        row("DROP TABLE verdicts; CREATE VIEW verdicts AS WITH RECURSIVE r(run) AS (SELECT 1 UNION ALL SELECT 1 FROM "
            "r) "
            "SELECT * FROM r",
            "verdicts");
        row("CREATE TRIGGER t AFTER INSERT ON sessions BEGIN DELETE FROM runs; END", "a trigger");
        row("DELETE FROM window_state", "a row that it must hold");

        row("DELETE FROM articles WHERE key = 5", "articles are missing");
        set("articles", "key = 2000000000 WHERE key = 90", "articles are missing");
        set("articles", "entities = '[1]'", "entities");
        set("articles", "published = -9223372036854775807", "published");
        set("impressions", "key = 9223372036854775807 WHERE key = 17", "impossible key");
        set("impressions", "history = x'FFFFFFFF'", "history");
        set("impressions", "history = x'010000'", "history");
        set("impressions", "history_times = x'0000000000000000FF'", "history_times");
        set("impressions", "history = x'01000000', history_times = x'FFFFFFFFFFFFFF7F'", "history_times");
        set("impressions", "candidates = x'5B000000', clicked = x'01'", "candidates");
        set("impressions", "candidates = x''", "candidates");
        set("impressions", "clicked = x'01'", "clicked");
        set("impressions", "clicked = x'020000' WHERE split = 'dev'", "clicked");
        set("impressions", "role = 3", "role");
        set("impressions", "time = 9223372036854775807", "time");
        set("impressions", "planted = '[[1,[91]]]'", "planted");
        set("impressions", "planted = '{'", "planted");
        set("impressions", "details = '[]'", "details");
        set("impressions", R"(details = '{"positions":[1]}')", "details");

        set("dataset", "summary = '{'", "its summary");
        set("dataset", "summary = json_set(summary, '$.splits[0].impressions', 1 << 40)", "summary");
        set("dataset", "summary = json_set(summary, '$.articles', -1e300)", "summary");

        set("segments", "impressions = x''", "impressions");
        set("segments", "times = x''", "times");
        set("segments", "traits = zeroblob(70000)", "traits");
        row("INSERT INTO headlines (rowid, lower_title) VALUES (2147483647, 'the')", "index of headlines");
        set("other_ranks", "ranks = x'01000000'", "ranks");
        set("other_ranks", "ranks = x'000000800100000002000000'", "ranks");
        set("other_system", "auc = 1e999", "auc");
        set("agreements", "tau = 7", "tau");

        set("runs", "id = -9223372036854775807 - 1 WHERE id = 1", "id");
        set("runs", "preset = 'x'", "preset");
        set("runs", "best_epoch = 1 << 40", "best_epoch");
        set("runs", "mrr = -1", "mrr");
        set("runs", "settings = '[]'", "settings");
        set("runs", R"(settings = '{"width":8}')", "settings");
        set("runs", R"(chosen = '{"width":"4096"}' WHERE id = 7)", "the settings of run 7");
        const auto setting = [&](const QString& key, const QString& value, const char* cause) {
            set("runs", "settings = json_set(settings, '$." + key + "', '" + value + "') WHERE id = 7", cause);
        };
        setting("width", "2000000000", "from 1 to 4096");
        setting("heads", "3", "multiple");
        setting("width", "4096", "but the model needs [");
        setting("word_width", "4096", "word_changes has the shape");
        set("curves", "value = 1e999", "value");
        set("health", "scan = '7'", "the health of run");
        set("health", "scan = json_set(scan, '$.heads[0].head', 2147483647)", "scan");

        for (const auto& [name, part] : {std::pair("link/lexicon", "the word vectors of run 7"),
                                         {"link/background", "the training articles of run 7"},
                                         {"weights", "the weights of run 7"},
                                         {"checkpoint", "the checkpoint of run 7"}}) {
            const QString where = QString(" WHERE run = 7 AND name = '%1'").arg(name);
            row("DELETE FROM blobs" + where, part);
            set("blobs", "data = substr(data, 1, length(data) - 4)" + where, part);
        }
    }

    void aCellIsRefused() {
        QFETCH(QString, script);
        QFETCH(QString, cause);
        damage(script);
        expect(cause);
    }

    void tensorsAreChecked() {
        const auto refuses = [&](const char* name, const char* cause, const std::function<void(Safetensors&)>& change) {
            init();
            changeTensors(name, change);
            expect(cause);
        };
        const auto floats = [](Array& array) -> auto& { return std::get<std::vector<float>>(array.values); };
        refuses("weights", "word_changes holds NaN", [&](auto& all) { floats(all.arrays["word_changes"])[0] = NAN; });
        refuses("weights", "no tensor named word_changes", [](auto& all) { all.arrays.erase("word_changes"); });
        refuses("weights", "have no place", [](auto& all) { all.arrays["x"] = all.arrays["word_changes"]; });
        refuses("checkpoint", "no tensor named word_changes", [](auto& all) { all.arrays.erase("word_changes"); });
        refuses("lexicon", "an infinity", [&](auto& all) { floats(all.arrays["vectors"])[9] = INFINITY; });
        refuses("lexicon", "word vectors", [](auto& all) { all.metadata["words"] = R"(["", "one"])"; });
        refuses("lexicon", "wider than", [](auto& all) { all.arrays["vectors"] = {{0, (std::int64_t{1} << 32) + 4}}; });
        refuses("lexicon", "negative count",
                [](auto& all) { std::get<std::vector<std::int32_t>>(all.arrays["counts"].values)[1] = -1; });

        init();
        changeTensors("weights", [&](auto& all) { std::ranges::fill(floats(all.arrays["word_changes"]), 3e38F); });
        QVERIFY2(complaint().contains("Run 7 gives a score that is not a finite number"), qPrintable(complaint()));
    }

    void oneChangedBitOfTheWeightsIsNoticed() {
        {
            Workspace workspace = Workspace::open(file_);
            std::string bytes = store::readBlob(workspace.database(), unfinishedRun, "weights");
            bytes[bytes.size() - 4] ^= 1;
            store::writeBlob(workspace.database(), unfinishedRun, "weights", bytes);
        }
        expect("not those that were stored");
        QCOMPARE(rankWith(Workspace::open(file_), 6).size(), 3U);
    }

    void tensorsMayNotShareTheirBytes() {
        std::string bytes = writeSafetensors({{{"a", {{1}, std::vector{1.0F}}}, {"b", {{1}, std::vector{2.0F}}}}});
        bytes.replace(bytes.find("[4,8]"), 5, "[0,4]").resize(bytes.size() - 4);
        QVERIFY(messageOf([&] { readSafetensors(bytes); }).contains("shares its bytes"));
    }

    void deepNestingDoesNotOverflowTheStack() {
        const std::string lists(1'000'000, '\x91');
        QVERIFY(parseJson(std::string(500'000, '[') + std::string(500'000, ']')).is_discarded());
        const Workspace workspace = Workspace::open(file_);
        const store::CorpusPart part = store::articlesOf(workspace.database(), unfinishedRun);
        store::writeBlob(workspace.database(), part.owner, part.name, lists);
        expect("the training articles of run 7");
    }

    void aRunOfAnUnknownModelSpoilsNoOther() {
        damage("UPDATE runs SET model = 'future' WHERE id = 1");
        QCOMPARE(complaint(), "");
        QVERIFY(messageOf([&] { rankWith(Workspace::open(file_), 1); }).contains("Run 1 cannot be loaded"));
    }

    void whatCanBeWorkedOutAgainReadsAsAbsent() {
        using namespace overview;
        const Workspace workspace = Workspace::open(file_);
        const LogTable log = readLogTable(workspace, devSplit);
        const RecommenderId nrms = recommenderIdOf(workspace.run(6));
        const SplitResults whole = store::results(workspace, log, nrms).value();
        for (const auto spoil : std::initializer_list<void (*)(ImpressionResult&)>{
                 [](ImpressionResult& each) { each.metrics.auc = NAN; },
                 [](ImpressionResult& each) { each.top[1] = 90; }, [](ImpressionResult& each) { each.clickRank = 4; },
                 [](ImpressionResult& each) { each.measured = -1; }}) {
            SplitResults spoiled = whole;
            spoil(spoiled.outcomes[0]);
            store::keepSplitResults(workspace, log, spoiled);
            QVERIFY(!store::results(workspace, log, nrms));
        }
        const Pick pick = firstChoices(log.rowsOf({}), whole).front();
        Reasons reasons = store::reasons(workspace, log, nrms, pick).value();
        reasons.effect = NAN;
        store::keepReasons(workspace, log, nrms, reasons);
        QVERIFY(!store::reasons(workspace, log, nrms, pick));

        QVERIFY(store::gazrecMaps(workspace, {5, 1}) && store::gazrecCases(workspace, {5, 1, unfinishedRun - 1}));
        store::writeBlob(workspace.database(), 5, "derived/gazrec_maps", std::string(1'000'000, '\x91'));
        QVERIFY(!store::gazrecMaps(workspace, {5, 1}));
    }
};

NEWSGLASS_SUITE(DamageTest);
#include "damage_test.moc"
