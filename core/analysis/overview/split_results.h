#pragma once

#include "core/analysis/overview/log_table.h"
#include "core/nn/device.h"
#include "core/store/other_store.h"

#include <array>

namespace newsglass {
class Recommender;
}

namespace newsglass::overview {

/// Names one version of a recommender.
struct RecommenderId {
    Origin origin = Origin::Trained;
    std::string key;    ///< As `Run::key`, or "other".
    std::string name;   ///< "CAST"
    std::string detail; ///< As `detailOf`; empty unless it is a run.
    std::string model;
    RunId run = 0;
    std::int64_t version = 0; ///< A run's best epoch, or the other system's id.
    bool hasSignals = false;

    bool hasWeights() const { return origin <= Origin::Kept; }
    std::string title() const { return detail.empty() ? name : name + " " + detail; }
};

RecommenderId recommenderIdOf(const Run& run);
/// The ids of the `runs` that can score now and did not train on `split`, and then of any other system.
std::vector<RecommenderId> recommenderIdsOf(std::span<const Run> runs, const std::optional<OtherSystem>& other,
                                            std::string_view split = {});

/// A recommender's result in one impression. The workspace keeps these bytes.
struct ImpressionResult {
    Metrics metrics;
    /// The recommended articles, best first. None where all candidates tie, or the impression is not ranked.
    std::array<ArticleIndex, 3> top{noArticle, noArticle, noArticle};
    ArticleIndex click = noArticle; ///< The best-ranked clicked candidate.
    std::int32_t clickRank = 0;     ///< The rank of `click`.
    std::int32_t measured = 0;      ///< 1 where `metrics` count.
    double margin = 0;              ///< The first candidate's score minus that of `click`.
    double contentAuc = 0;          ///< The AUC without the recommender's signals.

    bool recommends() const { return top[0] != noArticle; }
    std::span<const ArticleIndex> recommended() const;
};

/// The result of one impression's scores. `order` is from `orderOf`.
ImpressionResult outcomeOf(std::span<const ArticleIndex> candidates, std::span<const std::uint8_t> clicked,
                           std::span<const float> scores, std::span<const int> order);

/// How a recommender did on a split.
struct SplitResults {
    RecommenderId recommenderId;
    std::vector<ImpressionResult> outcomes; ///< For each row of the LogTable.
    double auc = 0;                         ///< The mean over the whole split.
};

/// A recommender's results: stored, or else computed and stored. A run that has trained on meanwhile gives newer ones.
SplitResults splitResultsOf(const Workspace& workspace, const LogTable& log, const RecommenderId& recommenderId,
                            Device device = {}, const Progress& progress = {});

/// A loaded recommender's results under some interventions. They are not stored.
SplitResults measureSplit(const Workspace& workspace, const LogTable& log, Recommender& recommender,
                          std::span<const Intervention> interventions, const Progress& progress = {});

/// One impression behind a number, and what to look at in it.
struct Pick {
    std::int32_t row = 0;
    ArticleIndex candidate = noArticle;
    double value = 0; ///< The number that the pick's list is ordered by.
    ArticleIndex rival = noArticle;
    ArticleIndex click = noArticle;          ///< A click of the history.
    std::optional<ImpressionKey> impression; ///< Takes the place of `row`, for one that may be of another split.
};

using Picks = std::vector<Pick>;

/// A seeded sample of at most `count`. An impression keeps its lot in every slice, so samples overlap all they can.
Picks sampleOf(Picks picks, std::size_t count);

} // namespace newsglass::overview
