#include "core/explain/audit.h"
#include "core/values/percent.h"

#include <algorithm>

namespace newsglass {

Verdict verdictOn(const Audit& audit, const Estimate& overRandom) {
    return audit.impressions < fewestCases ? Verdict::Unproven
           : overRandom.low > 0            ? Verdict::Holds
           : overRandom.high < 0           ? Verdict::Misleads
                                           : Verdict::Unproven;
}

std::string_view verdictName(Verdict verdict) {
    return std::array{"holds", "unproven", "misleads"}.at(static_cast<std::size_t>(verdict));
}

std::string verdictOf(const Audit& audit) {
    const MethodAudit& shapley = *audit.find(Method::Shapley);
    const std::string sample =
        " on " + std::to_string(audit.impressions) + (audit.impressions == 1 ? " impression" : " impressions");
    if (audit.impressions < fewestCases) {
        return "No verdict on " + audit.model + " can rest" + sample + "; audit at least ten.";
    }
    if (!shapley.deletion.empty() &&
        std::ranges::count(shapley.deletion, shapley.deletion.front()) == std::ssize(shapley.deletion)) {
        return "No click changes " + audit.model + "’s scores" + sample + ", so there are no reasons to test.";
    }
    if (shapley.overRandom.low <= 0) {
        return audit.model + "’s explanations are not shown to hold" + sample +
               ": removing the clicks that they name does no more than removing random ones.";
    }
    std::string verdict = audit.model + "’s explanations hold" + sample +
                          ": removing the clicks that they name does more than removing random ones";
    if (const MethodAudit* attention = audit.find(Method::Attention); attention && attention->overRandom.low <= 0) {
        verdict += ", while its attention is not shown to beat chance";
    } else if (shapley.overAttention) {
        verdict += shapley.overAttention->low > 0 ? " or those that its attention names"
                                                  : ", and is not shown to do more than its attention";
    }
    if (audit.themes && verdictOn(audit, audit.themes->overRandom) != Verdict::Holds) {
        verdict += "; its leading themes are not shown to matter more than as many random clicks";
    }
    if (audit.recovery && audit.recovery->cases >= fewestCases) {
        verdict += "; they find a planted cause in " + percent(audit.recovery->shapley) + " of " +
                   std::to_string(audit.recovery->cases) + " cases, where chance finds " +
                   percent(audit.recovery->chance);
    }
    return verdict + ".";
}

} // namespace newsglass
