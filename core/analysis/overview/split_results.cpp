#include "core/analysis/overview/split_results.h"

#include "core/analysis/overview/overview_store.h"
#include "core/recommend/baselines.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/runtime/trained_recommender.h"
#include "core/store/story_runs.h"
#include "core/values/random.h"

#include <algorithm>

namespace newsglass::overview {
namespace {

using Kind = RecommenderId::Kind;

ImpressionResult outcomeIn(const Workspace& workspace, const Impression& impression, std::span<const float> scores) {
    return outcomeOf(impression.candidates, impression.clicked, scores,
                     orderOf(scores, workspace.articles(impression.candidates)));
}

std::vector<ImpressionResult> scoreSplit(const Workspace& workspace, const LogTable& log, const ScoreCases& score,
                                         const Progress& progress) {
    std::vector<ImpressionResult> outcomes;
    const auto visit = [&](const StoredImpression& impression, std::span<const float> scores) {
        outcomes.push_back(outcomeIn(workspace, impression, scores));
    };
    evaluateSplit(workspace, log.split, score, visit, progress);
    return outcomes;
}

std::vector<ImpressionResult> otherOutcomes(const Workspace& workspace, const LogTable& log, const Progress& progress) {
    std::vector<ImpressionResult> outcomes;
    workspace.forEachImpression(log.split, [&](const StoredImpression& impression) {
        progress.check();
        std::vector<float> scores;
        for (const std::int32_t rank : store::otherRanks(workspace, impression)) {
            scores.push_back(-static_cast<float>(rank));
        }
        outcomes.push_back(scores.empty() ? ImpressionResult() : outcomeIn(workspace, impression, scores));
    });
    return outcomes;
}

} // namespace

RecommenderId recommenderIdOf(const Run& run) {
    return {.key = std::to_string(run.id),
            .name = modelTitle(run.model),
            .detail = detailOf(run),
            .model = run.model,
            .run = run.id,
            .version = run.bestEpoch};
}

std::vector<RecommenderId> recommenderIdsOf(std::span<const Run> runs, const std::optional<OtherSystem>& other,
                                            std::string_view split) {
    std::vector<RecommenderId> all;
    for (const Run& run : runs) {
        if (run.bestEpoch > 0 && !store::keptFrom(run.id) && !run.data.trainsOn(split)) {
            all.push_back(recommenderIdOf(run));
        }
    }
    all.push_back({Kind::CategoryShare, "category-share", "Category share"});
    all.push_back({Kind::TitleTfIdf, "title-tfidf", "Title TF-IDF"});
    if (split != trainSplit) { // That is where it counts the clicks.
        all.push_back({Kind::ClickRate, "click-rate", "Click rate"});
    }
    if (other) {
        all.push_back({.kind = Kind::Other,
                       .key = "other",
                       .name = other->file.empty() ? "Served positions" : other->file,
                       .version = other->id});
    }
    return all;
}

std::span<const ArticleIndex> ImpressionResult::recommended() const {
    return {top.begin(), std::ranges::find(top, noArticle)};
}

ImpressionResult outcomeOf(std::span<const ArticleIndex> candidates, std::span<const std::uint8_t> clicked,
                           std::span<const float> scores, std::span<const int> order) {
    const std::optional<Metrics> metrics = measure(scores, clicked);
    ImpressionResult outcome{.metrics = metrics.value_or(Metrics()), .measured = metrics ? 1 : 0};
    const bool tied = scores[order.front()] == scores[order.back()];
    for (std::size_t place = 0; !tied && place < std::min(order.size(), outcome.top.size()); ++place) {
        outcome.top[place] = candidates[order[place]];
    }
    const auto click = std::ranges::find_if(order, [&](int i) { return !clicked.empty() && clicked[i] != 0; });
    if (click != order.end()) {
        outcome.click = candidates[*click];
        outcome.clickRank = static_cast<std::int32_t>(click - order.begin()) + 1;
        outcome.margin = scores[order.front()] - scores[*click];
    }
    return outcome;
}

SplitResults splitResultsOf(const Workspace& workspace, const LogTable& log, const RecommenderId& recommenderId,
                            Device device, const Progress& progress) {
    if (std::optional<SplitResults> stored = store::results(workspace, log, recommenderId)) {
        return std::move(*stored);
    }
    SplitResults results{recommenderId};
    if (recommenderId.kind == Kind::Run) {
        Recommender recommender = Recommender::load(workspace, recommenderId.run, device);
        requireUnseen(workspace, recommender.run(), log.split);
        results.recommenderId.version = recommender.run().bestEpoch;
        const auto score = [&](std::span<const Case> cases) { return recommender.score(cases, {{}, progress.stop}); };
        results.outcomes = scoreSplit(workspace, log, score, progress);
    } else if (recommenderId.kind == Kind::Other) {
        results.outcomes = otherOutcomes(workspace, log, progress);
    } else {
        const ScoreCases score = recommenderId.kind == Kind::ClickRate    ? clickRate(workspace, progress)
                                 : recommenderId.kind == Kind::TitleTfIdf ? titleTfIdf(workspace, progress)
                                                                          : ScoreCases(categoryShare);
        results.outcomes = scoreSplit(workspace, log, score, progress);
    }
    if (results.outcomes.size() != log.keys.size() || store::dataStamp(workspace) != log.stamp) {
        throw Error("Another program changed the data meanwhile; try again.");
    }
    store::keepSplitResults(workspace, log, results);
    return results;
}

Picks sampleOf(Picks picks, std::size_t count) {
    const auto lot = [&](const Pick& pick) { return Random(1, pick.row).next(); };
    count = std::min(count, picks.size());
    std::ranges::partial_sort(picks, picks.begin() + static_cast<std::ptrdiff_t>(count), {}, lot);
    picks.resize(count);
    return picks;
}

} // namespace newsglass::overview
