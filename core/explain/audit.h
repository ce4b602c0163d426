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
};

/// An audit of whether one run's explanations can be trusted on this data.
struct Audit {
    static constexpr int top = 3;

    std::string model; ///< The model's name.
    RunId run = 0;
    int impressions = 0;                        ///< Impressions with at least three distinct clicks and two candidates.
    std::vector<MethodAudit> methods;           ///< The methods that the recommender allows, in Method's order.
    std::optional<Estimate> attentionAgreement; ///< Kendall's τ of attention against leave one out.
    /// Spearman's ρ of the Shapley values against those of the same model with fresh, untrained weights.
    std::optional<Estimate> untrainedAgreement;
    double counterfactualRate = 0;    ///< How often clicks were found whose removal takes first place away.
    double counterfactualSize = 0;    ///< The mean number of those clicks.
    std::optional<Recovery> recovery; ///< Set where the data records causes, as the demo does.

    /// One method's audit; null for a method that was not audited.
    const MethodAudit* find(Method method) const {
        const auto found = std::ranges::find(methods, method, &MethodAudit::method);
        return found == methods.end() ? nullptr : &*found;
    }
};

struct AuditOptions {
    std::string split; ///< By default the run's test split.
    int sample = 200;  ///< The number of impressions, and of planted cases, evenly spread over the split.
};

/// Audits a recommender's explanations. Takes from a tenth of a second to a few seconds for each impression. Throws
/// Error when none is fit to audit, and for a split that the run trained on.
Audit audit(Recommender& recommender, const Workspace& workspace, AuditOptions options = {},
            const Progress& progress = {});

/// The audit's verdict in one sentence, built from its numbers.
std::string verdictOf(const Audit& audit);

} // namespace newsglass
