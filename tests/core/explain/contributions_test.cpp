#include "core/explain/clicks.h"
#include "core/explain/flow.h"
#include "core/models/common_settings.h"
#include "core/models/gazrec/gazrec.h"
#include "core/models/gazrec/gazrec_picture.h"
#include "core/runtime/patching.h"
#include "core/support/small_workspace.h"
#include "core/values/random.h"
#include "support/suite.h"
#include "support/tensor_checks.h"

#include <numeric>

using namespace newsglass;
using namespace newsglass::test;

namespace {

constexpr double closeness = 1e-3;

/// The taps that the history's whole signal crosses; those in one list share it between them.
const std::map<std::string, std::vector<std::vector<std::string>>> wholeTaps{
    {"nrms",
     {{"title_attention"},
      {"title_values"},
      {"title_pool"},
      {"articles"},
      {"click_attention"},
      {"click_values"},
      {"click_pool"},
      {"reader"}}},
    {"gazrec",
     {{"title_attention"}, {"title_pool"}, {"articles"}, {"click_attention"}, {"click_pool"}, {"reader_encoded"}}},
    {"cast", {{"articles"}, {"history_attention"}, {"reader"}}},
    {"fum",
     {{"coarse_attention", "word_pool"}, {"coarse_pool", "fine_pool"}, {"coarse_reader", "fine_reader"}, {"reader"}}},
    {"deepvt", {{"long_term"}, {"operator_attention"}, {"operator_pool"}, {"view_pool"}, {"time_pool"}, {"reader"}}},
    {"digat", {{"reader_context.2"}, {"news_context.2"}}}};

/// The constants that join the history's signal after the encoder.
const std::map<std::string, std::vector<std::string>> constants{
    {"deepvt", {"short_term.bias", "long_term.bias"}},
    {"digat", {"reader_layer.1.message.bias", "reader_layer.2.message.bias", "reader_context.dense.bias", "topics"}}};

/// What a tap's rows add, leaving out those of the encoder that are no clicks.
double ofHistory(const Contributions& parts, const Recording& recording, bool inEncoder) {
    double sum = 0;
    for (int index = 0; index < recording.length(); ++index) {
        const Item& item = recording.tap->kind == TapKind::Attention ? recording.member(index) : recording.rows[index];
        sum += !inEncoder || item.article < std::ssize(parts.clicks) ? recording.contribution(index) : 0;
    }
    return sum;
}

} // namespace

class ContributionsTest : public QObject {
    Q_OBJECT

    SmallWorkspace workspace_;
    std::map<std::string, RunId> runs_;

    TrainedRecommender loaded(const std::string& model) {
        return TrainedRecommender::load(*workspace_, runs_.at(model));
    }

    /// Seeded cases with repeated clicks, and with clicks that are also candidates.
    std::vector<Case> shuffledCases(std::size_t count) const {
        Random random(7);
        std::vector<Case> cases = workspace_.cases(count);
        for (Case& each : cases) {
            each.history.resize(1 + random.below(each.history.size()));
            each.history.push_back(each.history[random.below(each.history.size())]);
            each.history.push_back(each.candidates[random.below(each.candidates.size())]);
            each = Question{each, random.below(each.candidates.size())}.compared();
        }
        return cases;
    }

    /// An NRMS with even attention, in which the reader takes only what the titles' head 1 gives, into its head 2.
    TrainedRecommender withCircuit() {
        TrainedRecommender nrms = workspace_.trained("nrms", {{"heads", "2"}});
        const int half = nrms.settings()[setting::width] / 2;
        for (const char* name : {"title.attention.key.weight", "title.pool.query.weight", "reader.attention.key.weight",
                                 "reader.pool.query.weight"}) {
            changeWeight(nrms, name, [](std::span<float> values) { std::ranges::fill(values, 0); });
        }
        changeWeight(nrms, "reader.attention.value.weight", [half](std::span<float> values) {
            std::ranges::fill(values, 0);
            for (int channel = 0; channel < half; ++channel) {
                values[(half + channel) * 2 * half + channel] = 20;
            }
        });
        return nrms;
    }

private slots:
    void initTestCase() {
        for (const ModelInfo* info : allModels()) {
            runs_[std::string(info->key)] = workspace_.train(SmallWorkspace::request(std::string(info->key)));
        }
        QCOMPARE(runs_.size(), wholeTaps.size());
    }

    void addUpAtEveryTapThatTheWholeSignalCrosses() {
        for (const auto& [model, cuts] : wholeTaps) {
            TrainedRecommender recommender = loaded(model);
            for (const Case& compared : shuffledCases(8)) {
                const double advantage = advantageOf(recommender.score(compared));
                const Contributions parts = recommender.contributions(compared);
                QCOMPARE_LT(std::abs(parts.advantage - advantage), closeness);
                for (const std::vector<std::string>& cut : cuts) {
                    double sum = 0;
                    for (const TapShape& shape : recommender.taps()) {
                        if (std::ranges::count(cut, shape.name()) > 0) {
                            sum += ofHistory(parts, parts.trace.at(*shape.tap, shape.layer), shape.inEncoder);
                        }
                    }
                    QVERIFY2(std::abs(sum - advantage) < closeness, (model + " at " + cut.front()).c_str());
                }
            }
        }
    }

    void leaveOnlyTheConstantsAsTheRemainder() {
        for (const auto& [model, run] : runs_) {
            TrainedRecommender recommender = loaded(model);
            const bool hasConstants = constants.contains(model);
            if (hasConstants) {
                changeWeight(recommender, constants.at(model).front(),
                             [](std::span<float> values) { std::ranges::fill(values, 0.3F); });
            }
            double largest = 0;
            for (const Case& compared : shuffledCases(8)) {
                const double remainder = recommender.contributions(compared).remainder();
                largest = std::max(largest, std::abs(remainder));
                QVERIFY2(std::abs(remainder - (hasConstants
                                                   ? contributionOfWeights(recommender, compared, constants.at(model))
                                                   : 0)) < closeness,
                         model.c_str());
            }
            QCOMPARE(largest > closeness, hasConstants);
        }
    }

    void areTheSameFromWordsAsFromCachedArticles() {
        for (const auto& [model, run] : runs_) {
            TrainedRecommender recommender = loaded(model);
            Case compared = shuffledCases(2).back();
            compared.conditions.interventions = {intervene::flattenHead(model, "title_pool", -1)};
            QCOMPARE_LT(gap(recommender.contributions(compared).clicks, recommender.clickContributions(compared)),
                        closeness);
        }
    }

    void giveEachClickTheSumOfItsWordsWhereThereIsNothingElse() {
        for (const char* model : {"nrms", "digat"}) {
            const Contributions parts = loaded(model).contributions(shuffledCases(1).front());
            for (std::size_t click = 0; click < parts.clicks.size(); ++click) {
                const std::vector<float>& words = parts.words[click][Field::Title];
                QCOMPARE_LT(std::abs(std::accumulate(words.begin(), words.end(), 0.0) - parts.clicks[click]),
                            closeness);
            }
        }
    }

    void goToInterestsAndTitleWordsThroughTheGenerators() {
        TrainedRecommender recommender = loaded("gazrec");
        Case shown = workspace_.cases(1).front();
        shown.conditions.interests = {{shown.candidates[0]->category}};
        shown.conditions.interventions = {gazrec::readerAsCold(), gazrec::articleAsCold()};
        const GazrecPicture picture = gazrecPicture(recommender, {}, {shown});
        const auto isZero = [](float part) { return part == 0; };
        QVERIFY(std::ranges::all_of(picture.clickContributions, isZero));
        QCOMPARE(std::ranges::count_if(picture.interestContributions, std::not_fn(isZero)), 1);
        const double ofCondition =
            recommender.contributions(Question{shown}.compared()).trace[gazrec::articleCondition].contribution(0);
        QVERIFY(ofCondition != 0);
        QCOMPARE_LT(
            std::abs(std::accumulate(picture.titleContributions.begin(), picture.titleContributions.end(), 0.0) -
                     ofCondition),
            1e-5);
    }

    void flowWithoutLossFromStageToStage() {
        for (const auto& [model, run] : runs_) {
            TrainedRecommender recommender = loaded(model);
            const Case compared = shuffledCases(3).back();
            const Flow flow = flowOf(recommender, {compared});
            std::vector<double> arriving(flow.nodes.size());
            std::map<Flow::Stage, double> sums;
            for (const auto& [from, to, value] : flow.links) {
                arriving[to] += value;
            }
            for (std::size_t place = 0; const Flow::Node& node : flow.nodes) {
                sums[node.stage] += node.value;
                const bool isSource = arriving[place] == 0 && node.stage <= Flow::Stage::Clicks;
                QVERIFY2(isSource || std::abs(arriving[place] - node.value) < closeness,
                         (model + ": " + node.label).c_str());
                ++place;
            }
            for (const Flow::Stage stage : {Flow::Stage::Clicks, Flow::Stage::Heads, Flow::Stage::CandidateWords}) {
                QCOMPARE_LT(std::abs(sums[stage] - advantageOf(recommender.score(compared))), closeness);
            }
        }
    }

    void findAPlantedCircuit() {
        TrainedRecommender nrms = withCircuit();
        const Case shown = workspace_.cases(1).front();
        Case logged = Question{shown}.compared();
        logged.history = {share({.id = "blank"}), share({.id = "cause", .title = shown.history[0]->title})};
        const Flow flow = flowOf(nrms, {logged});
        QCOMPARE_GT(std::abs(flow.advantage), 10 * closeness);
        for (const auto& [stage, label] :
             {std::pair(Flow::Stage::Clicks, shown.history[0]->title), {Flow::Stage::Heads, "head 2"}}) {
            QCOMPARE(std::ranges::count(flow.nodes, stage, &Flow::Node::stage), 1);
            const Flow::Node& node = *std::ranges::find(flow.nodes, stage, &Flow::Node::stage);
            QCOMPARE(node.label, label);
            QCOMPARE_LT(std::abs(node.part->predicted + flow.advantage), closeness);
        }

        Case edited = logged;
        std::string title = logged.history[1]->title;
        const Token word = tokenise(title).back();
        edited.history[1] = share({.id = "cause",
                                   .title = title.replace(word.begin, word.end - word.begin,
                                                          tokenise(shown.candidates[0]->title).back().word)});
        std::map<std::string, std::vector<double>> restored;
        for (const Patching::Row& row : patch(nrms, logged, edited).rows) {
            restored[row.shape.name() + " " + std::string(partName(row.part))] = row.restored;
        }
        QCOMPARE_LT(gap(restored.at("title_attention output"), std::vector{1, 0}), 0.01);
        QCOMPARE_LT(gap(restored.at("click_attention output"), std::vector{0, 1}), 0.01);
        QCOMPARE_LT(gap(restored.at("click_attention weights"), std::vector{0, 0}), 0.01);
    }

    void patchOnlyWhatKeepsItsShape() {
        TrainedRecommender nrms = loaded("nrms");
        const Case logged = Question{workspace_.cases(1).front()}.compared();
        Case edited = logged;
        edited.history.back() = share({.id = "short", .title = tokenise(logged.candidates[0]->title).back().word});
        const Patching patching = patch(nrms, logged, edited);
        QCOMPARE(patching.unlike.size(), 2U);
        QCOMPARE(patching.rows.front().shape.name(), "articles");
        QCOMPARE_LT(std::abs(patching.rows.front().restored[0] - 1), 0.01);
        edited.history = {logged.history.back()};
        QVERIFY(messageOf<UsageError>([&] { patch(nrms, logged, edited); }).contains("as many clicks"));
    }
};

NEWSGLASS_SUITE(ContributionsTest);
#include "contributions_test.moc"
