#include "core/data/amend.h"
#include "core/data/data_health.h"
#include "core/data/erase.h"
#include "core/store/blobs.h"
#include "core/support/small_workspace.h"
#include "support/suite.h"

#include <QFile>

#include <fstream>

using namespace newsglass;
using namespace newsglass::test;

namespace {

/// A day on which `reader` and a newcomer see a new article beside an old one.
std::filesystem::path writeDay(SmallWorkspace& workspace, const std::string& reader, const std::string& old) {
    std::filesystem::create_directories(workspace.path("day"));
    std::ofstream(workspace.path("day/articles.csv")) << "id,title,category\nfresh,Ferry strike ends,Travel\n"
                                                      << old << ",Rewritten,\n";
    std::ofstream(workspace.path("day/log.csv"))
        << "impression,reader,article,time,clicked,interests,device\n"
        << "1," << reader << ",fresh,2026-01-05 08:00,1,,phone\n1," << reader << "," << old
        << ",2026-01-05 08:00,0,,phone\n"
        << "2,newcomer-7f3a,fresh,2026-01-05 09:00,0,Sport,\n2,newcomer-7f3a," << old << ",2026-01-05 09:00,1,Sport,\n";
    return workspace.path("day");
}

} // namespace

class AmendTest : public QObject {
    Q_OBJECT

private slots:
    void anAddedDayIsScoredByTheRunsThatAreThere() {
        SmallWorkspace workspace;
        TrainedRecommender run = workspace.trained("gazrec");
        const Case old = workspace.cases(1)[0];
        const std::vector<float> before = run.score(old);
        const DatasetSummary former = *workspace->summary();
        const StoredImpression latest = workspace->latestImpression(workspace->impression(devSplit, "3").reader);
        const auto day = writeDay(workspace, latest.reader, old.candidates[0]->id);
        addLog(workspace->file(), day);

        const Workspace after = Workspace::open(workspace->file());
        const StoredImpression added = after.impression("2026-01-05", "1");
        QCOMPARE(added.role, Role::HeldOut);
        QCOMPARE(added.extras, std::vector<std::string>{"phone"});
        QCOMPARE(added.history.size(), latest.history.size() + std::ranges::count(latest.clicked, 1));
        // Clicks of one moment are put in the order of their ids.
        QVERIFY(std::ranges::is_permutation(latest.history, std::span(added.history).first(latest.history.size())));
        QVERIFY(std::ranges::equal(latest.historyTimes, std::span(added.historyTimes).first(latest.history.size())));
        QCOMPARE(*after.article(added.candidates[0]), *old.candidates[0]);
        QCOMPARE(after.summary()->articles, former.articles + 1);
        QCOMPARE(after.summary()->categories.front().name, former.categories.front().name);
        QCOMPARE(after.catalogue(added.time).size(), 2U);

        TrainedRecommender reloaded = TrainedRecommender::load(after, run.run().id);
        QCOMPARE(reloaded.score(old), before);
        Case newcomer = after.caseOf(after.impression("2026-01-05", "2"));
        const std::vector<float> declared = reloaded.score(newcomer);
        newcomer.conditions.interests.clear();
        QCOMPARE_GT(gap(declared, reloaded.score(newcomer)), 0);

        QCOMPARE(addLog(after.file(), day).text(), "Nothing was added. 2 impressions were already stored.");
        QVERIFY(messageOf<UsageError>([&] { addLog(after.file(), day, {}, "train"); }).contains("nothing is added"));
        QCOMPARE(after.summary()->splits.size(), 3U);
    }

    void anOverlapIsKnownAtAnotherPrecisionAndRefusedInAnotherZone() {
        SmallWorkspace workspace;
        const auto add = [&](const std::string& time) {
            std::ofstream log(workspace.path("log.csv"));
            log << "impression,reader,article,time,clicked\n";
            for (const ArticleIndex article : {0, 1, 2}) {
                log << "i1,U1," << workspace->article(article)->id << ",2026-01-05 " << time << ',' << article / 2
                    << '\n';
            }
            log.close();
            return addLog(workspace->file(), workspace.path("log.csv"));
        };
        QCOMPARE(add("08:00:00").impressions, 1);
        const Addition again = add("08:00:00.25");
        QVERIFY(again.skipped == 1 && again.isEmpty());
        QVERIFY(messageOf([&] { add("10:00:00"); }).contains("120 minutes apart"));
    }

    void anErasedReaderLeavesNoTraceInTheFile() {
        SmallWorkspace workspace;
        addLog(workspace->file(), writeDay(workspace, "other", workspace->article(0)->id));
        const auto holdsId = [&] {
            return std::ranges::any_of(std::array{"", "-wal"}, [&](const char* ending) {
                QFile file(QString::fromStdString(workspace->file()) + ending);
                return file.open(QIODevice::ReadOnly) && file.readAll().contains("newcomer-7f3a");
            });
        };
        const std::int64_t readers = workspace->summary()->readers;
        QVERIFY(holdsId());
        QCOMPARE(eraseReader(workspace->file(), "newcomer-7f3a").data.impressions, 1);
        QVERIFY(!holdsId());
        QCOMPARE(workspace->summary()->readers, readers - 1);
        QCOMPARE(workspace->split("2026-01-05").impressions, 1);
        QVERIFY(messageOf([&] { eraseReader(workspace->file(), "nobody"); }).contains("no reader"));
    }

    void theHealthReportCountsWhatIsLacking() {
        Dataset dataset = smallDataset();
        for (Split& split : dataset.splits) {
            for (Impression& impression : split.impressions) {
                impression.history = impression.candidates;
                impression.historyTimes.clear();
            }
        }
        const std::vector<DataGap> gaps = gapsIn(*SmallWorkspace(dataset)->summary());
        const auto shareOf = [&](const char* kind) {
            const auto found = std::ranges::find(gaps, kind, &DataGap::kind);
            return found == gaps.end() ? 0 : found->share.value();
        };
        QCOMPARE(shareOf("body"), 1.0 / 3);
        QCOMPARE(shareOf("abstract"), 1.0 / 6);
        QCOMPARE(shareOf("repeated_clicks"), 1.0);
        QCOMPARE(shareOf("click_times"), 1.0);
        QCOMPARE(shareOf("title"), 0.0);
        QCOMPARE(gapsIn({.articles = 5, .withAbstract = 5, .withBody = 5, .splits = {{.impressions = 9}}}).size(), 0U);
    }

    void erasingRemovesOnlyDerivedBlobs() {
        SmallWorkspace workspace;
        for (const char* name : {"derived/map", "derived/gazrec_maps", "newer"}) {
            store::writeBlob(workspace->database(), {}, name, "bytes");
        }
        eraseReader(workspace->file(), workspace->impression(devSplit, "3").reader);
        const auto stored = [&](const char* name) { return store::readBlob(workspace->database(), {}, name); };
        QCOMPARE(stored("derived/map") + stored("derived/gazrec_maps") + stored("newer"), "bytes");
    }
};

NEWSGLASS_SUITE(AmendTest);
#include "amend_test.moc"
