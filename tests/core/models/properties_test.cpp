#include "core/recommend/evaluate.h"
#include "core/store/run_store.h"
#include "core/support/small_workspace.h"
#include "core/values/random.h"
#include "support/suite.h"
#include "support/tensor_checks.h"
#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

namespace {

bool allFinite(const std::vector<float>& values) {
    return std::ranges::all_of(values, [](float value) { return std::isfinite(value); });
}

} // namespace

class PropertiesTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    std::map<std::string, RunId> runs_;

    static std::string model() {
        QFETCH_GLOBAL(QString, key);
        return key.toStdString();
    }

    /// With empty caches.
    TrainedRecommender fresh(Device device = {}) {
        return TrainedRecommender::load(*workspace_, runs_.at(model()), device);
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<QString>("key");
        for (const ModelInfo* info : allModels()) {
            QTest::newRow(std::string(info->key).c_str()) << QString::fromUtf8(info->key);
        }
    }

    void initTestCase() {
        QCOMPARE(allModels().size(), 6U);
        for (const ModelInfo* info : allModels()) {
            const std::string key(info->key);
            runs_[key] = workspace_.train(SmallWorkspace::request(key));
        }
    }

    // Nothing is padded, so what would be padding elsewhere is a batch mate with longer texts and a longer history.
    void scoreIgnoresPaddingAndBatchMates() {
        std::vector<Case> cases = workspace_.cases(6);
        Article wordy = *cases[0].candidates[0];
        for (int i = 0; i < 40; ++i) {
            wordy.title += " ferry";
            wordy.abstract += " pay talks";
        }
        cases.insert(cases.begin(), {std::vector(50, share(wordy)), {share(wordy)}});
        cases.push_back({{}, cases[1].candidates});
        const auto together = fresh().score(cases);
        for (std::size_t i = 0; i < cases.size(); ++i) {
            QCOMPARE_LT(gap(together[i], fresh().score(cases[i])), tolerance);
        }
    }

    void scoreIgnoresTheOtherCandidatesAndTheirOrder() {
        TrainedRecommender recommender = fresh();
        Random random(7);
        for (const Case& scored : workspace_.cases(4)) {
            const std::vector<float> scores = recommender.score(scored);
            std::vector<std::size_t> order(scores.size());
            std::iota(order.begin(), order.end(), 0);
            random.shuffle(order);
            order.resize(order.size() / 2);
            Case shuffled{scored.history};
            std::vector<float> expected;
            for (const std::size_t place : order) {
                shuffled.candidates.push_back(scored.candidates[place]);
                expected.push_back(scores[place]);
            }
            QCOMPARE_LT(gap(recommender.score(shuffled), expected), tolerance);
            QCOMPARE_GT(std::ranges::max(scores), std::ranges::min(scores));
        }
    }

    void cachedUncachedAndTracedScoresAgree() {
        TrainedRecommender recommender = fresh();
        const Case scored = workspace_.cases(1)[0];
        const std::vector<float> uncached = recommender.score(scored);
        QCOMPARE(recommender.score(scored), uncached);
        QCOMPARE_LT(gap(recommender.trace(std::span(&scored, 1)).scores, uncached), tolerance);
        QCOMPARE_LT(gap(recommender.trace(scored, 2).scores, std::vector{uncached[2]}), tolerance);
    }

    void aLongListScoresAsItsParts() {
        TrainedRecommender recommender = fresh();
        const Case whole{workspace_.cases(1)[0].history, workspace_->articles(workspace_->catalogue())};
        const std::vector<float> scores = recommender.score(whole);
        QCOMPARE(scores.size(), whole.candidates.size());
        QCOMPARE_LT(gap(recommender.trace(whole, 700).scores, std::vector{scores[700]}), tolerance);
    }

    void emptyHistoriesAndFieldsAreDefined() {
        TrainedRecommender recommender = fresh();
        const Case usual = workspace_.cases(1)[0];
        const ArticleRef blank = share({.id = "blank"});
        const ArticleRef foreign = share({.id = "new", .category = "Unheard of", .title = "Ærø 北京 qqqq 🙂"});
        for (const Case& odd : {Case{{}, usual.candidates}, Case{{blank}, {blank}}, Case{{}, {blank}},
                                Case{{foreign, blank}, {foreign, usual.candidates[0]}}}) {
            const std::vector<float> scores = recommender.score(odd);
            QCOMPARE(scores.size(), odd.candidates.size());
            QVERIFY(allFinite(scores));
            for (const Recording& recording : recommender.trace(odd, 0).recordings) {
                QVERIFY2(allFinite(recording.values), recording.name().c_str());
            }
        }
        if (model() != "gazrec") {
            QCOMPARE(recommender.score({{}, usual.candidates}), std::vector(usual.candidates.size(), 0.0F));
        }
    }

    void theNewestClicksAreKept() {
        TrainedRecommender recommender = fresh();
        std::vector<ArticleRef> history = workspace_->articles(workspace_->catalogue());
        history.resize(70);
        const std::vector<ArticleRef> candidates = workspace_.cases(1)[0].candidates;
        const std::vector<float> scores = recommender.score({history, candidates});
        QCOMPARE(scores, recommender.score({{history.begin() + 20, history.end()}, candidates}));
        QCOMPARE_GT(gap(scores, recommender.score({{history.begin(), history.begin() + 50}, candidates})), tolerance);
    }

    void anEditedArticleIsNotTakenFromTheCache() {
        TrainedRecommender recommender = fresh();
        Case scored = workspace_.cases(1)[0];
        const std::vector<float> before = recommender.score(scored);
        Article edited = *scored.candidates[0];
        edited.title = "Gales close the harbour for a second night";
        scored.candidates[0] = share(edited);
        const std::vector<float> after = recommender.score(scored);
        QVERIFY(after[0] != before[0]);
        QCOMPARE_LT(gap(after, fresh().score(scored)), tolerance);
    }

    void eachAttentionSumsToOne() {
        TrainedRecommender recommender = fresh();
        int groups = 0;
        for (const Recording& recording : recommender.trace(workspace_.cases(3)).recordings) {
            for (std::size_t row = 0; row + 1 < recording.offsets.size(); ++row) {
                std::vector<double> sums(recording.columns);
                for (int edge = recording.offsets[row]; edge < recording.offsets[row + 1]; ++edge) {
                    std::ranges::transform(sums, recording.at(edge), sums.begin(), std::plus());
                }
                const bool empty = recording.offsets[row] == recording.offsets[row + 1];
                QVERIFY2(gap(sums, std::vector(sums.size(), empty ? 0 : 1)) < tolerance, recording.name().c_str());
                ++groups;
            }
        }
        QCOMPARE_GT(groups, 100);

        const Case scored = workspace_.cases(1)[0];
        const std::vector<float> clicks = recommender.clickAttention(recommender.trace(scored, 0));
        QCOMPARE(clicks.size(), historyWithout(scored.history, 50).size());
        QCOMPARE_LT(std::abs(std::accumulate(clicks.begin(), clicks.end(), -1.0)), tolerance);
    }

    void theGradientReachesEveryParameter() {
        Training training = Training::start(*workspace_, SmallWorkspace::request(model(), {{"epochs", "2"}}), {});
        QVERIFY(training.advance());
        const NamedArrays state = store::checkpoint(*workspace_, workspace_->run(training.run())).value().tensors;
        for (const auto& [name, weight] : fresh().weights()) {
            // Adam's running mean of the squared gradient. Rounding alone would leave it below 1e-20.
            QVERIFY2(std::ranges::max(state.at("adam.square." + name).floats()) > 1e-17F, name.c_str());
        }
    }

    // The run's dev metrics were measured by the trainer, before anything was reloaded.
    void aReloadedRunScoresTheSame() {
        const std::filesystem::path copy = workspace_.path(model() + ".newsglass");
        workspace_->copyTo(copy);
        const Workspace other = Workspace::open(copy);
        TrainedRecommender reloaded = TrainedRecommender::load(other, runs_.at(model()));
        const Evaluation dev = evaluateSplit(other, devSplit, reloaded);
        QCOMPARE(dev.mean->auc, reloaded.run().test->auc);
        QCOMPARE(dev.mean->ndcg10, reloaded.run().test->ndcg10);
        QCOMPARE(reloaded.score(workspace_.cases(3)), fresh().score(workspace_.cases(3)));
    }

    void oneSeedGivesOneResult() {
        TrainRequest request = SmallWorkspace::request(model());
        QVERIFY(TrainedRecommender::load(*workspace_, workspace_.train(request)).weights() == fresh().weights());
        request.seed = 2;
        QVERIFY(TrainedRecommender::load(*workspace_, workspace_.train(request)).weights() != fresh().weights());
    }

    void thePaperPresetTrainsAndScores() {
        Dataset few = smallDataset();
        few.splits[0].impressions.resize(10);
        few.splits[1].impressions.resize(2);
        SmallWorkspace small(few);
        TrainedRecommender recommender =
            TrainedRecommender::load(*small, small.train({model(), Preset::Paper, 1, {{"epochs", "1"}}}));
        QCOMPARE(recommender.settings().entry("width").text(), "400");
        QVERIFY(allFinite(recommender.score(workspace_.cases(1)[0])));
        const auto wordTable = [](const auto& entry) { return entry.first.find("word_changes") != std::string::npos; };
        const NamedArrays weights = recommender.weights();
        QCOMPARE(std::ranges::find_if(weights, wordTable)->second.shape.back(), 300);
    }

    void thePortablePathScoresAndTrainsTheSame() {
        const std::vector<Case> cases = workspace_.cases(2);
        const std::vector<float> expected = fresh().trace(cases).scores;
        onPortablePath([&] {
            QCOMPARE_LT(gap(fresh().trace(cases).scores, expected), tolerance);
            const RunId run = workspace_.train(SmallWorkspace::request(model()));
            QCOMPARE_LT(std::abs(workspace_->curve(run).at(2).value - workspace_->curve(runs_.at(model())).at(2).value),
                        1e-2);
        });
    }
};

NEWSGLASS_SUITE(PropertiesTest);
#include "properties_test.moc"
