#include "core/data/story_excerpt.h"
#include "core/explain/answer.h"
#include "core/recommend/evaluate.h"
#include "core/recommend/signal_layer.h"
#include "core/support/small_workspace.h"
#include "core/train/weight_file.h"
#include "core/values/checksum.h"
#include "core/values/random.h"
#include "support/suite.h"

#include <fstream>

using namespace newsglass;
using namespace newsglass::test;
using namespace std::chrono_literals;

namespace {

const std::vector<Override> withSignals{{"signals", "on"}};
constexpr Time start = std::chrono::sys_days(std::chrono::year(2025) / 11 / 1);

/// An impression a minute, of articles that all read alike. Each hour another one draws the clicks.
Dataset trendingLog() {
    constexpr int articles = 40;
    Dataset dataset{.name = "trending", .splits = {{std::string(trainSplit)}, {std::string(devSplit)}}};
    for (int article = 0; article < articles; ++article) {
        dataset.articles.push_back(
            {.id = "N" + std::to_string(article), .category = "news", .title = "The same story"});
    }
    Random random(1);
    for (int minute = 0; minute < 60 * 30; ++minute) {
        const int hot = minute / 60;
        Impression impression{.id = std::to_string(minute),
                              .reader = "U" + std::to_string(random.below(50)),
                              .time = start + std::chrono::minutes(minute),
                              .history = {articles - 1},
                              .candidates = {hot},
                              .clicked = {1, 0, 0, 0}};
        for (int other = 0; other < 3; ++other) {
            impression.candidates.push_back((hot + 1 + 12 * other + static_cast<int>(random.below(12))) %
                                            (articles - 1));
        }
        dataset.splits[minute < 60 * 26 ? 0 : 1].impressions.push_back(impression);
    }
    return dataset;
}

/// Scrambles the labels of the impression at `now` and of all that it may not know, or deletes those impressions.
Dataset withAnotherFuture(Dataset dataset, const Impression& now, Random& random) {
    std::erase_if(dataset.splits[1].impressions, [&](Impression& other) {
        if (other.time < (other.reader == now.reader ? now.time : now.time - 10min)) {
            return false;
        }
        random.shuffle(other.clicked);
        if (other.id == now.id) {
            return false;
        }
        random.shuffle(other.candidates);
        other.planted.clear();
        return random.below(2) == 0;
    });
    return dataset;
}

Case caseIn(const Workspace& workspace, const std::string& impression) {
    return workspace.caseOf(workspace.impression(devSplit, impression));
}

} // namespace

class SignalsTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_{trendingLog()};
    RunId run_ = workspace_.train(SmallWorkspace::request("nrms", withSignals));
    /// Half way through an hour, with the trending article first.
    Question question_{caseIn(*workspace_, std::to_string(60 * 27 + 30))};

private slots:
    void factsAreCountedAsTheyWereKnown() {
        Dataset log{.articles = {{.id = "a", .title = "Ferry"}, {.id = "b", .published = start - 3h}, {.id = "c"}},
                    .splits = {{std::string(trainSplit)}}};
        const auto show = [&](const char* reader, std::chrono::seconds when, std::vector<std::uint8_t> clicked) {
            log.splits[0].impressions.push_back({.id = std::to_string(when.count()),
                                                 .reader = reader,
                                                 .time = start + when,
                                                 .candidates = {0, 1},
                                                 .clicked = std::move(clicked)});
        };
        show("other", -7h, {1, 0});
        show("me", -2h, {0, 1});
        show("other", -10min - 1s, {1, 0});
        show("other", -10min, {1, 0});
        show("me", -1min, {0, 0});
        show("me", 0s, {1, 0});
        SmallWorkspace small(log);
        const std::vector<SignalFacts> facts =
            EventLog::of(*small)->factsOn(small->articles(std::array{0, 1, 2}), "me", start, 10min);
        for (std::int64_t window = 0; window < 3; ++window) {
            QCOMPARE(facts[0].windows.at(window).shown, window + 1);
            QCOMPARE(facts[0].windows.at(window).clicks, window < 2 ? 1 : 2);
        }
        QCOMPARE(facts[0].windows[0].relativeRate, (1 / 0.5 + 5) / (1 + 5));
        QCOMPARE(facts[0].text(Signal::Freshness), "first shown 7 hours before");
        QCOMPARE(facts[1].text(Signal::Freshness), "published 3 hours before");
        QCOMPARE(facts[2].text(Signal::Freshness), "new");
        QCOMPARE(facts[0].text(Signal::Fatigue), "passed over 2 times by this reader");
        QCOMPARE(facts[0].minutesSincePass.value(), 1.0);
        QCOMPARE(facts[1].text(Signal::Fatigue), "already read, and passed over once by this reader");
    }

    void aTrendIsLearnedAndAccuracyIsGivenWithAndWithout() {
        const Run run = workspace_->run(run_);
        QCOMPARE_GT(run.test->auc, 0.8);
        TrainedRecommender plain =
            TrainedRecommender::load(*workspace_, run_, {}, std::array{Override{"signals", "off"}});
        QCOMPARE(evaluateSplit(*workspace_, devSplit, plain).mean->auc, run.contentAuc.value());
        QCOMPARE_LT(*run.contentAuc, 0.6);
    }

    void theSignalsMakeUpTheBaselineAndAreNamedAsTheReason() {
        TrainedRecommender nrms = TrainedRecommender::load(*workspace_, run_);
        const Explanation why = explainClicks(nrms, *workspace_, question_);
        QCOMPARE_GT(why.effects->baseline, 0);
        QCOMPARE_LT(std::abs(why.themes.baseline - why.themes.ofSignals()), 1e-4 * why.effects->baseline);
        QVERIFY2(answerOf(why).lead.find("because of its trend (20 clicks on ") != std::string::npos,
                 answerOf(why).lead.c_str());
    }

    void aSignalsCauseIsWordedAgainstTheRival() {
        TrainedRecommender nrms = TrainedRecommender::load(*workspace_, run_);
        Question against = question_;
        against.rival = question_.candidate == 0 ? 1 : 0;
        const std::string cause = explainClicks(nrms, *workspace_, against).themes.signalEffects.at(0).cause;
        QVERIFY2(cause.starts_with("its trend (20 clicks") && cause.find("; the rival: ") != std::string::npos,
                 cause.c_str());
    }

    void aWhatIfChangesOneTermOfOneCandidate() {
        TrainedRecommender nrms = TrainedRecommender::load(*workspace_, run_);
        const auto effectsUnder = [&](const Intervention& change) {
            Question changed = question_;
            changed.shown.conditions.interventions = {change};
            nrms.requireInterventions(changed.shown.conditions);
            return explainClicks(nrms, *workspace_, changed).themes.signalEffects;
        };
        const auto before = explainClicks(nrms, *workspace_, question_).themes.signalEffects;
        const auto even = effectsUnder(intervene::evenSignal("nrms", Signal::Trend, "N27"));
        QCOMPARE_LT(std::abs(even.at(0).effect), 1e-4 * before[0].effect);
        QCOMPARE(even.at(1).effect, before[1].effect);
        const auto older = effectsUnder(intervene::older("nrms", "N27", 240));
        QVERIFY(older.at(0).effect == before[0].effect && older[1].effect != before[1].effect);
        QVERIFY(effectsUnder(intervene::set("nrms", "signals", "off")).empty());

        TrainedRecommender plain = workspace_.trained("nrms");
        QVERIFY(messageOf([&] {
                    plain.requireInterventions({.interventions = {intervene::older("nrms", "N27", 1)}});
                }).contains("has learned no signals"));
    }

    void anExcerptScoresAsItsSourceDoes() {
        const StoredImpression shown = workspace_->impression(devSplit, std::to_string(60 * 27 + 30));
        store::writeExcerpt(*workspace_,
                            {.session = "Main",
                             .state = "{}",
                             .bookmarks = {{.impression = shown.key, .state = "{}", .runs = {run_}}},
                             .nameReader = [](const std::string&) { return "Reader 1"; }},
                            workspace_.path("excerpt"));
        const Workspace excerpt = Workspace::open(workspace_.path("excerpt"));
        QCOMPARE(TrainedRecommender::load(excerpt, run_).score(caseIn(excerpt, shown.id)),
                 TrainedRecommender::load(*workspace_, run_).score(question_.shown));
    }

    void theCurvesTravelWithTheWeights() {
        std::ofstream(workspace_.path("weights")) << exportWeights(*workspace_, run_);
        WeightFile file = readWeightFile(workspace_.path("weights"));
        const TrainRequest request = file.origin.value();
        QVERIFY(importWeights(*workspace_, file, request, {}).signalCurves == workspace_->run(run_).signalCurves);
        // A file without them gets the same ones fitted.
        file.signalCurves = {};
        QCOMPARE_LT(gap(importWeights(*workspace_, file, request, {}).signalCurves.values,
                        workspace_->run(run_).signalCurves.values),
                    1e-3);
    }

    void sampledCandidatesTeachNoSignals() {
        Dataset log = trendingLog();
        for (Impression& impression : log.splits[0].impressions) {
            impression.sampled = true;
        }
        QVERIFY(SmallWorkspace(log).trained("nrms", withSignals).signalLayer() == nullptr);
    }

    void noScoreDependsOnTheFuture_data() {
        QTest::addColumn<QString>("model");
        for (const ModelInfo* model : allModels()) {
            QTest::newRow(std::string(model->key).c_str()) << QString::fromUtf8(model->key);
        }
    }

    /// The model is trained anew on each log, so that a leak into its weights or curves shows too.
    void noScoreDependsOnTheFuture() {
        QFETCH(QString, model);
        Random random(checksum(model.toStdString()));
        Dataset log = smallDataset();
        // Squeezed into a few hours, so that every window holds events.
        for (Time time = log.splits[1].impressions[0].time; Split & split : log.splits) {
            for (Impression& impression : split.impressions) {
                impression.time = time += std::chrono::seconds(random.below(90));
                impression.reader = "U" + std::to_string(random.below(8));
            }
        }
        const Impression now = log.splits[1].impressions.at(20 + random.below(15));
        const auto scoresOn = [&](const Dataset& dataset) {
            SmallWorkspace small(dataset);
            TrainedRecommender trained = small.trained(model.toStdString(), withSignals);
            return trained.signalLayer() != nullptr ? trained.score(caseIn(*small, now.id)) : std::vector<float>();
        };
        const std::vector<float> scores = scoresOn(log);
        QCOMPARE(scores.size(), now.candidates.size());
        QCOMPARE(scoresOn(withAnotherFuture(log, now, random)), scores);
        // The past does count.
        log.splits[1].impressions.erase(log.splits[1].impressions.begin(), log.splits[1].impressions.begin() + 10);
        QVERIFY(scoresOn(log) != scores);
    }
};

NEWSGLASS_SUITE(SignalsTest);
#include "signals_test.moc"
