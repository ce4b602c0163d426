#pragma once

#include "core/explain/effects.h"
#include "core/recommend/recommender.h"
#include "core/values/statistics.h"

namespace newsglass {

class Workspace;

/// What happens to each impression's first candidate when clicks go in the order that a method ranks them.
struct MethodAudit {
    Method method = Method::Shapley;
    /// The mean advantage with the top 0, 10 … 100% of clicks removed, and with only those kept.
    std::vector<double> deletion;
    std::vector<double> insertion;
    Estimate comprehensiveness; ///< The mean fall in advantage on removal. Higher is better.
    Estimate sufficiency;       ///< The mean fall when only they are kept. Lower is better.
    Estimate overRandom;        ///< Comprehensiveness minus the random order's, paired by impression.
    std::optional<Estimate> overAttention;
    double staysInTop = 0; ///< POS@K: how often the candidate stays in the top `Audit::top`. Lower is better.
};

/// How often a planted cause of a story's follow-up is among the top three clicks.
struct Recovery {
    int cases = 0; ///< Cases with 20 or more clicks in the history.
    double shapley = 0;
    std::optional<double> attention;
    double chance = 0;
    std::optional<double> contribution;
    std::optional<double> strongestContribution; ///< How often the very first by contributions is a cause.
    double theme = 0;                            ///< How often the leading theme holds a planted cause.
};

/// What the themes of each impression's first candidate are worth.
struct ThemeAudit {
    double named = 0;                ///< The share of answers that give a reason.
    int cases = 0;                   ///< Impressions with a leading theme that is not their whole history.
    Estimate fall;                   ///< The fall in advantage without the leading theme.
    Estimate overRandom;             ///< That less the fall without as many random clicks, paired by impression.
    int seeds = 1;                   ///< The runs of this setup that were asked, this one included.
    std::optional<double> sameTheme; ///< How often another seed has the same leading theme.
    std::optional<double> sameClick; ///< How often it has the same strongest click, by leave one out.
    /// Where the theme is stable under this seed and another, how often it leads under a third.
    std::optional<double> stableConfirmed;
};

/// What happens when the two words that a method ranks highest are really deleted from the first candidate's headline.
struct WordAudit {
    Method method = Method::LeaveOneOut;
    Estimate fall;
    Estimate overRandom;
    double contrary =
        0;             ///< The share of the words with the strongest third of tints whose deletion goes the other way.
    double filler = 0; ///< The share of those words that are filler, such as "the".
};

/// An audit of whether one run's explanations can be trusted on this data.
struct Audit {
    static constexpr int top = 3;

    std::string model; ///< The model's name.
    RunId run = 0;
    int impressions = 0;                        ///< Impressions with enough distinct clicks and two candidates.
    std::vector<MethodAudit> methods;           ///< The methods that the recommender allows, in Method's order.
    std::optional<Estimate> attentionAgreement; ///< Kendall's τ of attention against leave one out.
    /// Spearman's ρ of the Shapley values against those of the same model with fresh, untrained weights.
    std::optional<Estimate> untrainedAgreement;
    double counterfactualRate = 0; ///< How often clicks were found whose removal takes first place away.
    double counterfactualSize = 0; ///< The mean number of those clicks.
    std::optional<ThemeAudit> themes;
    std::vector<WordAudit> words;     ///< None where no word makes a difference.
    std::optional<Recovery> recovery; ///< Set where the data records causes, as the demo does.

    /// One method's audit; null for a method that was not audited.
    const MethodAudit* find(Method method) const {
        const auto found = std::ranges::find(methods, method, &MethodAudit::method);
        return found == methods.end() ? nullptr : &*found;
    }
};

struct AuditOptions {
    std::string split;    ///< By default the run's test split.
    int sample = 200;     ///< The number of impressions, and of planted cases, evenly spread over the split.
    int fewestClicks = 3; ///< The distinct clicks that an impression must have.
    std::vector<Recommender*> otherSeeds;
    std::vector<Intervention> interventions;
};

/// Audits a recommender's explanations. Takes from a tenth of a second to a few seconds for each impression. Throws
/// Error when none is fit to audit, and for a split that the run trained on.
Audit audit(Recommender& recommender, const Workspace& workspace, AuditOptions options = {},
            const Progress& progress = {});

/// Whether a method does better than a random order, is not shown to differ from it, or does worse.
enum class Verdict { Holds, Unproven, Misleads };

/// The verdict on one method of the audit, from its lead over a random order.
Verdict verdictOn(const Audit& audit, const Estimate& overRandom);
std::string_view verdictName(Verdict verdict);

/// The audit's verdict in one sentence, built from its numbers.
std::string verdictOf(const Audit& audit);

} // namespace newsglass
