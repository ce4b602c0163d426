#include "core/models/gazrec/gazrec.h"
#include "core/models/gazrec/gazrec_picture.h"
#include "core/recommend/baselines.h"
#include "core/recommend/evaluate.h"
#include "core/runtime/preparation.h"
#include "core/store/blobs.h"
#include "core/store/run_store.h"
#include "core/support/small_workspace.h"
#include "datasets/demo/demo.h"
#include "support/gazrec_maps.h"
#include "support/suite.h"

#include <SQLiteCpp/Database.h>

#include <set>

using namespace newsglass;
using namespace newsglass::test;

class GazrecFindingsTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;

    GazrecFindings finish(GazrecTask& task, TrainedRecommender& gazrec) {
        GazrecFindings findings = recallFindings(gazrec, *workspace_);
        task.advance({gazrec, *workspace_, findings});
        return findings;
    }

    double auc(const std::function<std::vector<float>(Case)>& score) {
        Evaluation evaluation;
        workspace_->forEachImpression(devSplit, [&](const StoredImpression& impression) {
            if (const Case logged = workspace_->caseOf(impression); !logged.history.empty()) {
                evaluation.add(score(logged), impression.clicked);
            }
        });
        return evaluation.mean->auc;
    }

private slots:
    void tsneIsStoredWithItsWeights() {
        TrainedRecommender gazrec = workspace_.trained("gazrec");
        QVERIFY(!recallFindings(gazrec, *workspace_).maps);
        finish(*mappingTask(), gazrec);
        const GazrecMap made = finish(*tsneTask(MapSide::Readers), gazrec).maps->readers;
        QCOMPARE_GT(made.onTsne->neighboursKept, made.onPca.neighboursKept);

        const Workspace other = Workspace::open(workspace_->file());
        const GazrecFindings stored = recallFindings(gazrec, other);
        QVERIFY(stored.maps->readers.onTsne->points == made.onTsne->points);
        QVERIFY(stored.maps->readers.vectors.values == made.vectors.values);
        QCOMPARE(stored.maps->readers.members.back().headline, made.members.back().headline);
        QCOMPARE(stored.maps->readers.match->toldApart, made.match->toldApart);
        QVERIFY(!stored.maps->articles.onTsne);

        other.database().exec("UPDATE runs SET best_epoch = 2 WHERE id = " + std::to_string(gazrec.run().id));
        QVERIFY(!recallFindings(TrainedRecommender::load(other, gazrec.run().id), other, stored).maps);
    }

    void aCancelledLayoutStoresNothingAndResumesToTheSamePoints() {
        TrainedRecommender gazrec = workspace_.trained("gazrec");
        GazrecFindings findings = finish(*mappingTask(), gazrec);
        std::stop_source stop;
        std::vector<double> reports;
        const Progress progress{[&](std::string_view /*stage*/, double done) {
                                    reports.push_back(done);
                                    if (done > 0.4) {
                                        stop.request_stop();
                                    }
                                },
                                stop.get_token()};
        const auto task = tsneTask(MapSide::Readers);
        QVERIFY_THROWS_EXCEPTION(Cancelled, task->advance({gazrec, *workspace_, findings}, progress));
        QVERIFY(std::ranges::is_sorted(reports) && reports.size() > 100 && reports.back() < 0.5);
        QVERIFY(!recallFindings(gazrec, *workspace_).maps->readers.onTsne);

        int slices = 0;
        while (task->advance({gazrec, *workspace_, findings}, {}, std::chrono::milliseconds(0)) < 1) {
            ++slices;
        }
        QCOMPARE_GT(slices, 100);
        QVERIFY(findings.maps->readers.onTsne->points ==
                finish(*tsneTask(MapSide::Readers), gazrec).maps->readers.onTsne->points);
    }

    void aNewHeadlineIsPlacedAndNothingElseMoves() {
        TrainedRecommender gazrec = workspace_.trained("gazrec");
        finish(*mappingTask(), gazrec);
        const auto maps = finish(*tsneTask(MapSide::Articles), gazrec).maps;
        const Layout before = maps->articles.onTsne->points;
        const auto placed = [&](const std::string& title) {
            return gazrecPicture(gazrec, maps, {{{}, {share({.id = "new", .title = title})}}}).article.onTsne;
        };
        QVERIFY(*placed(maps->articles.members[4].headline).encoded == before[4]);
        const auto fresh = placed("Ferry crews call off the strike");
        QCOMPARE(std::ranges::count(before, *fresh.encoded), 0);
        QCOMPARE(fresh.samples.size(), 64U);
        QVERIFY(recallFindings(gazrec, *workspace_).maps->articles.onTsne->points == before);
    }

    void aLargePopulationIsSampledAndCounted() {
        Dataset dataset = makeDemo();
        dataset.splits.at(0).impressions.resize(2000);
        dataset.splits.at(1).impressions.resize(4);
        std::set<std::string> warm;
        for (const Impression& impression : dataset.splits[0].impressions) {
            if (impression.history.size() >= 10) {
                warm.insert(impression.reader);
            }
        }
        SmallWorkspace large(dataset);
        TrainedRecommender gazrec = large.trained("gazrec", {{"batch", "512"}});
        const GazrecMap map = gazrecMaps(gazrec, *large)->readers;
        QCOMPARE_GT(warm.size(), 600U);
        QCOMPARE(map.population, std::ssize(warm));
        QCOMPARE(map.members.size(), 600U);
        for (const GazrecMap::Member& member : map.members) {
            QCOMPARE(warm.erase(member.id), 1U);
        }
    }

    void aDamagedOrUnwritableStoreCostsOnlyTime() {
        TrainedRecommender gazrec = workspace_.trained("gazrec");
        gazrecMaps(gazrec, *workspace_);
        const std::string whole = store::readBlob(workspace_->database(), gazrec.run().id, "derived/gazrec_maps");
        store::writeBlob(workspace_->database(), gazrec.run().id, "derived/gazrec_maps",
                         whole.substr(0, whole.size() / 2));
        QVERIFY(!recallFindings(gazrec, *workspace_).maps);

        const Workspace locked = Workspace::open(workspace_->file());
        locked.database().exec("PRAGMA query_only = ON");
        QVERIFY(!gazrecMaps(gazrec, locked)->readers.members.empty());
    }

    void theSimulatedCasesAreWhatTheInterventionsGive() {
        TrainedRecommender gazrec = workspace_.trained("gazrec", {{"article_gate", "off"}});
        const auto under = [&](const std::vector<Intervention>& interventions) {
            return auc([&](Case changed) {
                changed.conditions.interventions = interventions;
                return gazrec.score(changed);
            });
        };
        const auto cases = finish(*casesTask(), gazrec).cases;
        const std::array expected{under({}), under({gazrec::articleAsCold()}), under({gazrec::readerAsCold()}),
                                  under({gazrec::readerAsCold(), gazrec::articleAsCold()})};
        for (int route = 0; route < 4; ++route) {
            const auto& [scorers, leads] = cases->simulated[route].byMetric[0];
            QCOMPARE_LT(std::abs(scorers[0].mean - expected[route]), 1e-3);
            QCOMPARE_LT(std::abs(scorers[1].mean - (route < 2 ? expected[0] : 0.5)), 1e-3);
            QCOMPARE(scorers[2].mean, auc([&](const Case& logged) {
                         return loadBaseline(*workspace_, categoryShareKey)->score(logged);
                     }));
            QCOMPARE_LT(std::abs(leads[1].mean - (scorers[0].mean - scorers[2].mean)), 1e-9);
            QVERIFY(scorers[0].low < scorers[0].mean && scorers[0].mean < scorers[0].high);
        }
    }

    void theLoggedCasesGoByWarmthAndFollowTheBackbonesRun() {
        TrainedRecommender gazrec = workspace_.trained("gazrec");
        const GazrecFindings alone = finish(*casesTask(), gazrec);
        QCOMPARE(alone.cases->plainRun, 0);
        QCOMPARE(recallFindings(gazrec, *workspace_).cases->shares, alone.cases->shares);

        TrainedRecommender nrms = workspace_.trained("nrms");
        QVERIFY(!recallFindings(gazrec, *workspace_, alone).cases);
        const auto cases = finish(*casesTask(), gazrec).cases;
        QCOMPARE(cases->plainRun, nrms.run().id);
        QCOMPARE(cases->population, 40);

        const TrainingCorpus corpus = storedCorpus(*workspace_, gazrec.run().id);
        std::array<double, 4> pairs{};
        std::array<Evaluation, 2> coldClicks;
        workspace_->forEachImpression(devSplit, [&](const StoredImpression& impression) {
            const Case logged = workspace_->caseOf(impression);
            Case kept{logged.history};
            std::vector<std::uint8_t> clicked;
            for (std::size_t i = 0; i < logged.candidates.size(); ++i) {
                const bool cold = corpus.clicksOn(logged.candidates[i]->id) == 0;
                ++pairs[gazrecCase(logged.history.empty(), cold)];
                if (cold || impression.clicked[i] == 0) {
                    kept.candidates.push_back(logged.candidates[i]);
                    clicked.push_back(impression.clicked[i]);
                }
            }
            if (!logged.history.empty()) {
                coldClicks[0].add(gazrec.score(kept), clicked);
                coldClicks[1].add(nrms.score(kept), clicked);
            }
        });
        for (int which = 0; which < 4; ++which) {
            QCOMPARE(cases->shares[which] + 1, pairs[which] / (pairs[0] + pairs[1] + pairs[2] + pairs[3]) + 1);
        }
        QCOMPARE(cases->logged[1].impressions, coldClicks[0].impressions);
        for (const int scorer : {0, 1}) {
            QCOMPARE_LT(
                std::abs(cases->logged[1].byMetric[1].scorers[scorer].mean - coldClicks[scorer].mean.value().mrr),
                1e-3);
        }
    }
};

NEWSGLASS_SUITE(GazrecFindingsTest);
#include "gazrec_findings_test.moc"
