#include "core/analysis/evaluate/remeasure.h"
#include "core/recommend/evaluate.h"
#include "core/runtime/run_title.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

#include <SQLiteCpp/Database.h>

#include <algorithm>

using namespace newsglass;
using namespace newsglass::test;

/// fixtures/format_1.sqlite is a workspace as format 1 wrote it, and never changes. It holds 17 shortened impressions
/// of the demo, and a tiny run of each model.
class OldFormatTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    std::filesystem::path file_ = folder_.filePath("old.newsglass").toStdString();

private slots:
    void initTestCase() { std::filesystem::copy_file(NEWSGLASS_FIXTURES "/format_1.sqlite", file_); }

    void everyRunScoresAsItDid() {
        const std::map<std::string, std::vector<float>> bestFirst{
            {"cast", {0.5384381F, 0.5107061F, 0.2510386F}},
            {"deepvt", {0.3609154F, -0.1185133F, -0.229293F}},
            {"digat", {0.303316F, 0.2428515F, 0.2320004F}},
            {"fum", {0.04152279F, -0.01457033F, -0.2433137F}},
            {"gazrec", {0.01114379F, 0.01036316F, -0.0007580125F}},
            {"nrms", {-0.01040005F, -0.01218698F, -0.02357104F}}};
        const Workspace workspace = Workspace::open(file_);
        const Case shown = workspace.caseOf(workspace.impression(devSplit, "1"));
        for (const auto& [model, expected] : bestFirst) {
            std::vector<float> scores =
                TrainedRecommender::load(workspace, workspace.activeRun(model).value().id).score(shown);
            std::ranges::sort(scores, std::greater());
            QCOMPARE_LT(gap(scores, expected), tolerance);
        }
    }

    void metricsThatWentByTheFilesOrderAreMeasuredAgain() {
        Workspace workspace = Workspace::open(file_);
        workspace.database().exec("UPDATE runs SET mrr = 1");
        const auto cpu = [] { return Device(); };
        QVERIFY(remeasureOutdated(workspace, cpu));
        for (const Run& run : workspace.runs()) {
            TrainedRecommender loaded = TrainedRecommender::load(workspace, run.id);
            QCOMPARE(run.test.value().mrr, evaluateSplit(workspace, devSplit, loaded).mean->mrr);
        }
        QVERIFY(!remeasureOutdated(workspace, cpu));
    }

    /// fixtures/format_2.sqlite is likewise one of format 2: 210 shortened impressions of the demo with a device and an
    /// address, a tiny run of each model, two filters, and a bookmark with edits and moved switches on each tab.
    void everyRunOfFormat2ScoresAsItDid() {
        const std::map<std::string, std::vector<float>> bestFirst{
            {"cast", {0.9124243F, 0.6589666F, 0.6103882F}},   {"deepvt", {0.718719F, 0.6575262F, 0.4054445F}},
            {"digat", {0.6534395F, 0.6447139F, 0.6326388F}},  {"fum", {0.1657399F, 0.03964719F, 0.02454249F}},
            {"gazrec", {0.4882658F, 0.4054524F, 0.3651254F}}, {"nrms", {0.0665133F, 0.05195944F, 0.02175303F}}};
        const std::filesystem::path file = folder_.filePath("second.newsglass").toStdString();
        std::filesystem::copy_file(NEWSGLASS_FIXTURES "/format_2.sqlite", file);
        const Workspace workspace = Workspace::open(file);
        const Case shown = workspace.caseOf(workspace.impression(devSplit, "1"));
        for (const auto& [model, expected] : bestFirst) {
            std::vector<float> scores =
                TrainedRecommender::load(workspace, workspace.activeRun(model).value().id).score(shown);
            std::ranges::sort(scores, std::greater());
            scores.resize(expected.size());
            QCOMPARE_LT(gap(scores, expected), tolerance);
        }
    }

    void aRunFromBeforeTheTopicPriorGoesWithoutIt() {
        const std::vector<Override> settings = Workspace::open(file_).activeRun("digat").value().settings;
        QCOMPARE(std::ranges::count(settings, Override{"topic_prior", "off"}), 1);
    }

    void theOriginsThatFormat2ImpliedAreKept() {
        const std::filesystem::path file = folder_.filePath("origins.newsglass").toStdString();
        std::filesystem::copy_file(NEWSGLASS_FIXTURES "/format_2.sqlite", file);
        SQLite::Database(file.string(), SQLite::OPEN_READWRITE)
            .exec(
                "UPDATE runs SET epochs = 0, best_epoch = 1 WHERE id = 2;"
                "INSERT INTO runs (id, model, preset, seed, settings, device, started, state, epochs, best_epoch) "
                "SELECT -3000002, model, preset, seed, settings, device, started, state, 2, 2 FROM runs WHERE id = 3");
        const Workspace workspace = Workspace::open(file);
        QVERIFY(workspace.run(1).origin == Origin::Trained && workspace.run(2).origin == Origin::Imported);
        QVERIFY(detailOf(workspace.run(-3000002)).starts_with("quick, run 3 at epoch 2"));
        QCOMPARE(workspace.runs().size(), 7U);
        QCOMPARE(workspace.recommenders().size(), 12U);
    }

    void theZoneThatFormat2OnlyNotedIsKept() {
        const std::filesystem::path file = folder_.filePath("zoned.newsglass").toStdString();
        std::filesystem::copy_file(NEWSGLASS_FIXTURES "/format_2.sqlite", file);
        SQLite::Database(file.string(), SQLite::OPEN_READWRITE)
            .exec("UPDATE dataset SET summary = json_set(summary, '$.notes', json_array('Another note.', 'Times that "
                  "state no zone were taken to be in Europe/Copenhagen. All are shown in UTC.'))");
        const DatasetSummary dataset = Workspace::open(file).summary().value();
        QCOMPARE(dataset.zone, "Europe/Copenhagen");
        QCOMPARE(dataset.notes.at(1), "Times that state no zone were taken to be in Europe/Copenhagen.");
    }

    void itCanBeSearchedAndTrainedOn() {
        Workspace workspace = Workspace::open(file_);
        QCOMPARE(workspace.search({}).size(), 17U);
        QCOMPARE(workspace.searchArticles(workspace.article(0)->title, 1), std::vector<ArticleIndex>{0});
        Training training = Training::start(workspace, SmallWorkspace::request("nrms"), {});
        training.advance();
        QCOMPARE(workspace.activeRun("nrms")->id, 7);
    }
};

NEWSGLASS_SUITE(OldFormatTest);
#include "old_format_test.moc"
