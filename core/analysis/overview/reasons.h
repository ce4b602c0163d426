#pragma once

#include "core/analysis/overview/split_results.h"

/// Explanations in brief, for a sample of recommendations, and what they have in common.
namespace newsglass::overview {

/// How many recommendations are explained, unless another number is asked for.
inline constexpr int driverSample = 60;
inline constexpr int finderSample = 200;

struct WordReason {
    std::string word;
    double effect = 0;
};

/// Why a run puts one candidate where it does.
struct Reasons {
    Pick pick;
    int clicks = 0;                     ///< The number of distinct clicks that the run reads.
    ArticleIndex strongest = noArticle; ///< The click whose removal costs the candidate most, if any does.
    double effect = 0;                  ///< What the removal of `strongest` costs.
    ArticleIndex ofTheme = noArticle; ///< The strongest click of the theme that raises the candidate most, if any does.
    double themeEffect = 0;
    ArticleIndex hinge = noArticle;    ///< Of the three strongest clicks, the one without which it ranks worst.
    int rankWithout = 0;               ///< The candidate's rank without `hinge`. A tie is not being overtaken.
    ArticleIndex attended = noArticle; ///< The click with the most attention.
    std::optional<double> agreement;   ///< Kendall's τ of attention with leave one out.
    bool hasWords = false;
    /// The five words that raise the candidate most, each summed over its occurrences. Without gradients they are left
    /// out one at a time, and those of the history are the strongest click's.
    std::vector<WordReason> ownWords;
    std::vector<WordReason> historyWords;
};

enum class Depth { Clicks, Words };

/// The stored reasons for these picks; nothing unless the workspace has them all.
std::optional<std::vector<Reasons>> recallReasons(const Workspace& workspace, const LogTable& log,
                                                  const RecommenderId& run, const Picks& picks, Depth depth);
/// The reasons for these picks. Missing ones are worked out and stored, and what was done before a stop is kept.
std::vector<Reasons> reasonsFor(const Workspace& workspace, const LogTable& log, const RecommenderId& run,
                                const Picks& picks, Depth depth, Device device = {}, const Progress& progress = {});

/// Each impression's first candidate, where the results have one.
Picks firstChoices(const Rows& rows, const SplitResults& results);

/// Something that is among the reasons of several recommendations.
struct Driver {
    std::string name;               ///< A word or a category; empty for a click.
    ArticleIndex click = noArticle; ///< The click, if the driver is one.
    Picks picks;                    ///< The recommendations, each with its effect there, greatest first.
    double meanEffect = 0;
};

/// The drivers of a sample of recommendations. Each list has the 30 most frequent, most frequent first.
struct Drivers {
    std::int64_t sample = 0;
    std::vector<Driver> categories; ///< The categories of the leading themes.
    std::vector<Driver> clicks;
    std::vector<Driver> ownWords;
    std::vector<Driver> historyWords;
};

Drivers driversOf(const LogTable& log, std::span<const Reasons> sample);

// The finder's lists, each from the most telling down.

/// Impressions with no click in the top three. The value is how far the first score is above the best click's.
Picks confidentMisses(const Rows& rows, const SplitResults& results);
/// Impressions with no recommendation in common and, given clicks, AUCs 0.5 or more apart. The value is that gap.
Picks sharpDisagreements(const Rows& rows, const SplitResults& one, const SplitResults& other);
/// First candidates that leave the top three without one of three or more clicks. The value is the rank then.
Picks hangingOnOneClick(std::span<const Reasons> sample);
/// Picks whose τ, the value, is −0.2 or less, and whose most attended click is not the strongest.
Picks contraryAttention(std::span<const Reasons> sample);

} // namespace newsglass::overview
