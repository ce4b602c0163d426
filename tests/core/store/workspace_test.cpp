#include "core/analysis/evaluate/example.h"
#include "core/data/import.h"
#include "core/support/small_workspace.h"
#include "datasets/time_text.h"
#include "support/suite.h"
#include <SQLiteCpp/Database.h>
#include <fstream>

using namespace newsglass;
using namespace newsglass::test;

class WorkspaceTest : public QObject {
    Q_OBJECT

    Dataset dataset_ = smallDataset();
    SmallWorkspace workspace_{dataset_};

private slots:
    void givesBackWhatWasImported() {
        for (ArticleIndex index = 0; index < std::ssize(dataset_.articles); ++index) {
            QVERIFY(*workspace_->article(index) == dataset_.articles[index]);
        }
        for (const Split& split : dataset_.splits) {
            std::vector<Impression> stored;
            workspace_->forEachImpression(
                split.name, [&](const Impression& impression) { stored.push_back(impression); },
                ImpressionOrder::AsInFile);
            QVERIFY(stored == split.impressions);
        }
        QVERIFY(workspace_->summary()->synthetic);
        QCOMPARE(workspace_->split("dev").impressions, 40);
    }

    void theLastTenthByTimeValidates() {
        std::map<Role, std::vector<Time>> times;
        workspace_->forEachImpression(
            trainSplit, [&](const StoredImpression& impression) { times[impression.role].push_back(impression.time); });
        QCOMPARE(times[Role::Validation].size(), 20U);
        QVERIFY(std::ranges::max(times[Role::Fitting]) <= std::ranges::min(times[Role::Validation]));
    }

    void aStoppedImportLeavesNothing() {
        const auto stopWhileWriting = [&](const std::filesystem::path& file) {
            const std::stop_source source;
            const auto listener = [&](std::string_view stage, double) {
                return stage == "Writing the train split" && source.request_stop();
            };
            QVERIFY_THROWS_EXCEPTION(Cancelled, importDataset(file, dataset_, {}, {listener, source.get_token()}));
        };
        const std::filesystem::path file = workspace_.path("stopped.newsglass");
        stopWhileWriting(file);
        QVERIFY(!std::filesystem::exists(file));

        Workspace empty = Workspace::openOrCreate(file);
        empty.saveSession("last", "{}");
        stopWhileWriting(file);
        QVERIFY(!empty.summary() && empty.catalogue().empty());
        QCOMPARE(empty.session("last").value(), "{}");
    }

    void refusesWhatIsNotItsOwn() {
        QVERIFY(messageOf([&] { importDataset(workspace_->file(), dataset_); }).contains("already holds a dataset"));
        QVERIFY(messageOf([&] { Workspace::open(workspace_.path("absent")); }).contains("no workspace at"));

        std::ofstream(workspace_.path("notes.txt")) << std::string(200, 'x');
        SQLite::Database(workspace_.path("other.db").string(), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE)
            .exec("CREATE TABLE t (x)");
        for (const char* name : {"notes.txt", "other.db"}) {
            const auto size = std::filesystem::file_size(workspace_.path(name));
            QVERIFY(messageOf([&] {
                        importDataset(workspace_.path(name), dataset_);
                    }).contains("is not a Newsglass workspace"));
            QCOMPARE(std::filesystem::file_size(workspace_.path(name)), size);
        }

        Workspace::openOrCreate(workspace_.path("newer")).database().exec("PRAGMA user_version = 99");
        QVERIFY(messageOf([&] { Workspace::open(workspace_.path("newer")); }).contains("from a newer Newsglass"));
    }

    void anotherConnectionsCommitsAreNoticedAndCopied() {
        const std::int64_t before = workspace_->dataVersion();
        Workspace other = Workspace::open(workspace_->file());
        other.saveSession("last", "it's; --");
        QVERIFY(workspace_->dataVersion() != before);
        workspace_->copyTo(workspace_.path("it's a copy"));
        QCOMPARE(Workspace::open(workspace_.path("it's a copy")).session("last").value(), "it's; --");
        QVERIFY(messageOf([&] { workspace_->copyTo(workspace_->file()); }).contains("already exists"));
    }

    void searchFindsIdsDatesAndHeadlines() {
        const Impression& wanted = dataset_.splits[1].impressions[7];
        const std::string& title = dataset_.articles[wanted.candidates[2]].title;
        for (const std::string& text : {wanted.id, wanted.reader, isoTime(wanted.time).substr(0, 13),
                                        QString::fromStdString(title).toUpper().toStdString()}) {
            const std::vector<ImpressionHit> hits = workspace_->search({text});
            QVERIFY2(std::ranges::any_of(
                         hits, [&](const ImpressionHit& hit) { return hit.id == wanted.id && hit.split == "dev"; }),
                     text.c_str());
            QCOMPARE_LT(hits.size(), 100U);
        }
        QCOMPARE(workspace_->search({title}).front().headline, title);
        QVERIFY(workspace_->search({"%' OR 1 --"}).empty());
        QCOMPARE(workspace_->search({.limit = 5}).size(), 5U);
        const std::vector<ImpressionHit> cold = workspace_->search({.coldReader = true});
        QVERIFY(!cold.empty() && std::ranges::all_of(cold, [](const ImpressionHit& hit) { return hit.clicks == 0; }));
    }

    void searchFindsWhereRunsErrOrDisagree() {
        TrainedRecommender first = workspace_.trained("nrms");
        TrainedRecommender second = workspace_.trained("cast");
        std::size_t wrong = 0;
        std::size_t disagreeing = 0;
        workspace_->forEachImpression(devSplit, [&](const StoredImpression& impression) {
            const Case scored = workspace_->caseOf(impression);
            const std::vector<int> order = orderOf(first.score(scored), scored.candidates);
            wrong += std::ranges::none_of(std::span(order).first(3), [&](int i) { return impression.clicked[i] != 0; })
                         ? 1
                         : 0;
            disagreeing += order[0] != orderOf(second.score(scored), scored.candidates)[0] ? 1 : 0;
        });
        QCOMPARE(workspace_->search({.wrongUnder = first.run().id}).size(), wrong);
        QCOMPARE(workspace_->search({.disagreeUnder = {first.run().id, second.run().id}}).size(), disagreeing);
    }

    void theFirstExampleIsAHeldOutClick() {
        const Example example = tellingExample(*workspace_).value();
        const StoredImpression impression = workspace_->impression(example.impression);
        QCOMPARE(impression.split, "dev");
        QCOMPARE(impression.clicked.at(std::ranges::find(impression.candidates, example.candidate) -
                                       impression.candidates.begin()),
                 1);
    }

    void safetensorsRoundTripAndRefuseDamage() {
        const Safetensors contents{
            {{"a", {{2, 1}, std::vector{1.5F, -2.0F}}}, {"b", {{1}, std::vector{7}}}, {"c", {{0, 3}}}}, {{"k", "v"}}};
        const std::string bytes = writeSafetensors(contents);
        QVERIFY(readSafetensors(bytes) == contents);
        for (std::size_t size = 0; size < bytes.size(); ++size) {
            QVERIFY_THROWS_EXCEPTION(Error, readSafetensors(bytes.substr(0, size)));
        }
    }
};

NEWSGLASS_SUITE(WorkspaceTest);
#include "workspace_test.moc"
