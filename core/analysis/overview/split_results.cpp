#include "core/analysis/overview/split_results.h"

#include "core/analysis/overview/overview_store.h"
#include "core/recommend/connected/connected.h"
#include "core/recommend/evaluate.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/runtime/trained_recommender.h"
#include "core/store/dataset_store.h"
#include "core/values/random.h"

#include <algorithm>

namespace newsglass::overview {
namespace {

SplitResults withMean(SplitResults results) {
    double measured = 0;
    for (const ImpressionResult& outcome : results.outcomes) {
        measured += outcome.measured;
        results.auc += outcome.metrics.auc;
    }
    results.auc /= std::max(measured, 1.0);
    return results;
}

} // namespace

RecommenderId recommenderIdOf(const Run& run) {
    return {.origin = run.origin,
            .key = run.key(),
            .name = modelTitle(run.model),
            .detail = detailOf(run),
            .model = run.model,
            .run = run.id,
            .version = run.bestEpoch,
            .hasSignals = static_cast<bool>(run.signalCurves)};
}

std::vector<RecommenderId> recommenderIdsOf(std::span<const Run> runs, const std::optional<OtherSystem>& other,
                                            std::string_view split) {
    std::vector<RecommenderId> all;
    for (const Run& run : runs) {
        if (run.bestEpoch > 0 && run.origin != Origin::Kept && !run.data.trainsOn(split) && connected::isReady(run)) {
            all.push_back(recommenderIdOf(run));
        }
    }
    if (other) {
        all.push_back({.origin = Origin::OtherSystem,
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
        return withMean(std::move(*stored));
    }
    const bool isOther = recommenderId.origin == Origin::OtherSystem;
    const auto recommender =
        loadRecommender(workspace, isOther ? Run{.origin = recommenderId.origin} : workspace.run(recommenderId.run),
                        device, {}, {{}, progress.stop});
    SplitResults results = measureSplit(workspace, log, *recommender, {}, progress);
    results.recommenderId = recommenderId;
    results.recommenderId.version = isOther ? recommenderId.version : recommender->run().bestEpoch;
    store::keepSplitResults(workspace, log, results);
    return results;
}

SplitResults measureSplit(const Workspace& workspace, const LogTable& log, Recommender& recommender,
                          std::span<const Intervention> interventions, const Progress& progress) {
    requireUnseen(workspace, recommender.run(), log.split);
    SplitResults results;
    const auto note = [&](const Scored& scored) {
        const auto& [impression, scores, content] = scored;
        ImpressionResult& outcome = results.outcomes.emplace_back();
        if (!scores.empty()) {
            outcome = outcomeOf(impression.candidates, impression.clicked, scores,
                                orderOf(scores, workspace.articles(impression.candidates)));
            outcome.contentAuc = measure(content, impression.clicked).value_or(Metrics()).auc;
        }
    };
    evaluateSplit(workspace, log.split, recommender, note, progress, ImpressionOrder::ByTime, interventions);
    if (results.outcomes.size() != log.keys.size() || store::dataStamp(workspace) != log.stamp) {
        throw Error("Another program changed the data meanwhile; try again.");
    }
    return withMean(std::move(results));
}

Picks sampleOf(Picks picks, std::size_t count) {
    const auto lot = [&](const Pick& pick) { return Random(1, pick.row).next(); };
    count = std::min(count, picks.size());
    std::ranges::partial_sort(picks, picks.begin() + static_cast<std::ptrdiff_t>(count), {}, lot);
    picks.resize(count);
    return picks;
}

} // namespace newsglass::overview
