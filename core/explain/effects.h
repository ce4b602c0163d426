#pragma once

#include "core/explain/themes.h"
#include "core/values/signals.h"
#include "core/values/tokens.h"
#include "core/values/trace.h"

#include <optional>

/// The plain values that the explainers give. An *effect* is a change in the candidate's advantage.
namespace newsglass {

enum class Method { Shapley, LeaveOneOut, IntegratedGradients, Contribution, Attention, Random };

/// A method's name: "shapley", "leave-one-out", "integrated-gradients", "contribution", "attention" or "random".
std::string_view methodName(Method method);
/// Parses a method's name, or "loo" or "ig". Throws UsageError.
Method parseMethod(std::string_view name);

/// One click's effect. The unit of explanation is the distinct article, with all its occurrences in the history.
struct ClickEffect {
    ArticleRef article;
    int occurrences = 1;
    double effect = 0; ///< For Method::Attention it is a weight: where the model looked, not what moved it.
    double error = 0;  ///< The standard error of a sampled Shapley value.
};

/// One signal's part of the advantage.
struct SignalEffect {
    Signal signal = Signal::Trend;
    double effect = 0;
    std::string facts; ///< What the log knew of the candidate, as `SignalFacts::text`.
    std::string cause; ///< What sets it apart from the others, to follow "because of".
};

struct ClickEffects {
    Method method = Method::Shapley;
    double advantage = 0;
    /// The advantage with no history. Shapley values add up to `advantage` minus this; other methods' need not.
    double baseline = 0;
    std::vector<ClickEffect> clicks; ///< The clicks of the model's window, by latest occurrence, oldest first.
    bool exact = true;               ///< Nothing was sampled.
    bool settled = true;             ///< No finer result will follow.
    std::int64_t reruns = 0;         ///< How many histories the model scored for it.

    /// Each click's effect.
    std::vector<double> values() const;
    /// What is left of the advantage after the baseline and the clicks' effects.
    double remainder() const;
    /// Places in `clicks`, from the greatest effect down.
    std::vector<std::size_t> ranked() const;
};

/// What can be blanked in an article, and then what is left of it.
enum class Part { Title, Abstract, Body, Entities, Category, Subcategory, Id };

std::string_view partName(Part part);

struct PartEffect {
    Part part = Part::Title;
    double effect = 0;
};

/// The effects of article fields. Only those that make a difference to this model are listed.
struct FieldEffects {
    std::vector<PartEffect> history;   ///< Exact Shapley values; they add up to advantage minus baseline.
    std::vector<PartEffect> candidate; ///< What the advantage loses when that field of the candidate is blanked.
};

struct ArticleWords {
    ReadArticle text;
    PerField<std::vector<double>> effects; ///< One for each of the field's tokens.
};

struct WordEffects {
    Method method = Method::IntegratedGradients;
    ArticleWords candidate;
    /// The words of the distinct clicks: all for integrated gradients, those asked for with leave one out. A click on
    /// the candidate itself has no entry, as its words are the candidate's.
    std::vector<ArticleWords> clicks;
    /// For integrated gradients: how far the effects' sum is from the change that they explain, as a share of it.
    double completenessError = 0;
    int steps = 0;
    bool converged = true; ///< The completeness error is under 5%.
};

/// What a counterfactual must achieve.
struct Target {
    enum class Kind {
        Rank,  ///< Any worse rank.
        Top,   ///< A rank worse than `top`.
        Rival, ///< A score below the rival's.
        Into,  ///< A rank of `top` or better.
        AboveRival,
    };

    Kind kind = Kind::Rank;
    int top = 0;

    /// Whether the candidate is to rise.
    bool rises() const { return kind == Kind::Into || kind == Kind::AboveRival; }
    bool needsRival() const { return kind == Kind::Rival || kind == Kind::AboveRival; }
    /// The text that `parseTarget` reads.
    std::string text() const;
    bool operator==(const Target&) const = default;
};

/// The change that a person would ask about: trading places with the rival, or else leaving or entering the top three.
Target usualTarget(int rank, std::optional<int> rivalRank, int candidates);
/// Parses "rank", "top:K", "into:K", "rival" or "above-rival". Throws UsageError.
Target parseTarget(std::string_view text);

/// Clicks whose removal meets the target, confirmed by a re-run. No single one of them can be put back, unless
/// the search ran out of its budget.
struct Counterfactual {
    std::vector<ArticleRef> remove;
    int rankAfter = 0;
    double advantageAfter = 0;
    /// The best candidate that was below the explained one and is now above; or where that rises, the reverse.
    ArticleRef overtaker;
    std::vector<Theme> themes; ///< The themes that `remove` is made of, if it is whole ones.
    /// How many of the clicks or themes move the advantage away from the target when they alone are left out. They
    /// help by what they do to the candidate's closest rivals.
    int throughRivals = 0;
};

struct CounterfactualSearch {
    Target target;
    /// The candidate is at the target as it is, or last, so there was nothing to search for.
    bool alreadyMet = false;
    std::optional<Counterfactual> found;    ///< Made of single clicks.
    std::optional<Counterfactual> byThemes; ///< Made of whole themes.
    bool outOfBudget = false;               ///< The search was cut short.
};

/// How the same candidates fare with other readers' histories.
struct Audience {
    std::vector<double> advantages; ///< One for each reader of the sample.
    std::vector<int> ranks;
    int medianRank = 0;
    /// Four in five rank it in the top quarter: the clicks get credit for an article that nearly everyone is given.
    bool highForAll = false;
    int asHigh = 0; ///< The readers who would get it at its rank or better, or above the rival.
    int asLow = 0;
    double everyone = 0; ///< The mean of `advantages`, less those readers' signals.
};

} // namespace newsglass
