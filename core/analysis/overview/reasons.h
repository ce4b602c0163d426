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
    int clicks = 0;                     ///< The distinct ones that the run reads.
    ArticleIndex strongest = noArticle; ///< The click whose leaving out costs it most, if any costs it, ...
    double effect = 0;                  ///< ... and how much.
    ArticleIndex hinge = noArticle;     ///< Of the three strongest, the one without which it ranks worst, ...
    int rankWithout = 0;                ///< ... and that rank. A tie is not being overtaken.
    ArticleIndex attended = noArticle;  ///< Where the model looked most.
    std::optional<double> agreement;    ///< Kendall's τ of attention with leave one out.
    bool hasWords = false;
    /// The five that raise it most by integrated gradients, each summed over its occurrences.
    std::vector<WordReason> ownWords;
    std::vector<WordReason> historyWords;
};

enum class Depth { Clicks, Words };

/// Nothing unless the workspace has them all.
std::optional<std::vector<Reasons>> recallReasons(const Workspace& workspace, const LogTable& log,
                                                  const RecommenderId& run, const Picks& picks, Depth depth);
/// Works out and stores those that it lacks. What was done before a stop is kept.
std::vector<Reasons> reasonsFor(const Workspace& workspace, const LogTable& log, const RecommenderId& run,
                                const Picks& picks, Depth depth, Device device = {}, const Progress& progress = {});

/// Each impression's first candidate, where the standing has one.
Picks firstChoices(const Rows& rows, const SplitResults& results);

/// Something that is among the reasons of several recommendations.
struct Driver {
    std::string name;               ///< A word or a category, or else ...
    ArticleIndex click = noArticle; ///< ... a click.
    Picks picks;                    ///< Each with its effect there, from the greatest down.
    double meanEffect = 0;
};

/// Each list has the 30 most frequent, and goes from the most frequent down.
struct Drivers {
    std::int64_t sample = 0;
    std::vector<Driver> categories; ///< Of the strongest click.
    std::vector<Driver> clicks;
    std::vector<Driver> ownWords;
    std::vector<Driver> historyWords;
};

Drivers driversOf(const LogTable& log, std::span<const Reasons> sample);

// The finder's lists, each from the most telling down.

/// No click is among the first three. The value is how far the first candidate's score is above the best click's.
Picks confidentMisses(const Rows& rows, const SplitResults& results);
/// The two recommend nothing in common, and where there are clicks their AUCs are 0.5 or more apart: the value.
Picks sharpDisagreements(const Rows& rows, const SplitResults& one, const SplitResults& other);
/// Without one of three or more clicks, a first candidate leaves the first three. The value is its rank then.
Picks hangingOnOneClick(std::span<const Reasons> sample);
/// The value, τ, is −0.2 or less, and the click that was looked at most is not the strongest.
Picks contraryAttention(std::span<const Reasons> sample);

} // namespace newsglass::overview
