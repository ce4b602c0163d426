#include "core/explain/audit.h"
#include "core/analysis/overview/accuracy_json.h"
#include "core/api/explain.h"
#include "core/store/story_runs.h"
#include "core/values/percent.h"

namespace newsglass::api {
namespace {

using Rows = std::vector<std::vector<std::string>>;

std::string intervalText(const std::optional<Estimate>& estimate) {
    return estimate ? withSign(estimate->mean) + " [" + withSign(estimate->low) + ", " + withSign(estimate->high) + "]"
                    : "does not apply";
}

std::string verdictText(const Audit& audit, const Estimate& overRandom) {
    return std::string(verdictName(verdictOn(audit, overRandom)));
}

Json themesJson(const Audit& audit, Rows& checks) {
    if (!audit.themes) {
        return {};
    }
    const ThemeAudit& themes = *audit.themes;
    checks.push_back({"Answers with a reason", percent(themes.named) + " of " + std::to_string(audit.impressions)});
    checks.push_back({"Leading theme over as many random clicks",
                      intervalText(themes.overRandom) + ", " + verdictText(audit, themes.overRandom)});
    checks.push_back({"The same under another seed",
                      themes.sameTheme
                          ? "the theme in " + percent(*themes.sameTheme) + " of " + std::to_string(themes.cases) +
                                " impressions, the click in " + percent(*themes.sameClick)
                          : "no other seed to compare with"});
    return {{"named", themes.named},
            {"cases", themes.cases},
            {"fall", overview::estimateJson(themes.fall)},
            {"over_random", overview::estimateJson(themes.overRandom)},
            {"verdict", verdictText(audit, themes.overRandom)},
            {"seeds", themes.seeds},
            {"same_theme", orNull(themes.sameTheme)},
            {"same_click", orNull(themes.sameClick)},
            {"stable_confirmed", orNull(themes.stableConfirmed)}};
}

Json wordsJson(const Audit& audit, Rows& checks) {
    Json methods = Json::object();
    for (const WordAudit& words : audit.words) {
        const std::string name(methodName(words.method));
        checks.push_back({"Words by " + name + ", over random ones",
                          intervalText(words.overRandom) + ", " + verdictText(audit, words.overRandom)});
        methods[name] = {{"fall", overview::estimateJson(words.fall)},
                         {"over_random", overview::estimateJson(words.overRandom)},
                         {"verdict", verdictText(audit, words.overRandom)},
                         {"contrary", words.contrary},
                         {"filler", words.filler}};
    }
    return methods;
}

} // namespace

Report audit(Client& client, const AuditRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    Recommender& recommender = request.load(client, progress);
    const std::string split = request.splitFor(workspace, recommender.run());
    const Audit audit = newsglass::audit(recommender, workspace,
                                         {split, request.sample, request.fewestClicks,
                                          client.otherSeeds(recommender.run(), request.overrides()),
                                          request.interventionsOn(recommender)},
                                         progress);
    // Reports quote the verdict on the run as it stands.
    if (request.settings.empty() && request.interventions.empty() && !request.split &&
        request.fewestClicks == AuditOptions().fewestClicks) {
        store::keepVerdict(client.workspace(), recommender.run(), audit.impressions, verdictOf(audit));
    }

    Json methods;
    Rows rows{{"Method", "Comprehensiveness", "Over random [95%]", "Sufficiency", "POS@" + std::to_string(Audit::top),
               "Verdict"}};
    for (const MethodAudit& method : audit.methods) {
        const std::string name(methodName(method.method));
        methods[name] = {{"comprehensiveness", method.comprehensiveness.mean},
                         {"sufficiency", method.sufficiency.mean},
                         {"comprehensiveness_interval", {method.comprehensiveness.low, method.comprehensiveness.high}},
                         {"sufficiency_interval", {method.sufficiency.low, method.sufficiency.high}},
                         {"over_random", overview::estimateJson(method.overRandom)},
                         {"over_attention", overview::estimateJson(method.overAttention)},
                         {"verdict", verdictText(audit, method.overRandom)},
                         {"pos_at_k", method.staysInTop},
                         {"deletion", method.deletion},
                         {"insertion", method.insertion}};
        rows.push_back({name, fixed(method.comprehensiveness.mean, 3), intervalText(method.overRandom),
                        fixed(method.sufficiency.mean, 3), fixed(method.staysInTop, 2),
                        method.method == Method::Random ? "" : verdictText(audit, method.overRandom)});
    }

    Rows checks{{"Attention against leave one out, τ", intervalText(audit.attentionAgreement)},
                {"Against untrained weights, ρ", intervalText(audit.untrainedAgreement)},
                {"Counterfactuals", "found for " + percent(audit.counterfactualRate) + " of " +
                                        std::to_string(audit.impressions) + " impressions, with " +
                                        fixed(audit.counterfactualSize, 1) + " clicks on average"}};
    const Json themes = themesJson(audit, checks);
    const Json words = wordsJson(audit, checks);
    Json recovery;
    if (const auto& found = audit.recovery) {
        recovery = {{"cases", found->cases},
                    {"shapley", found->shapley},
                    {"attention", orNull(found->attention)},
                    {"contribution", orNull(found->contribution)},
                    {"theme", found->theme},
                    {"chance", found->chance}};
        checks.push_back({"Planted cause in the top three",
                          percent(found->shapley) + " of " + std::to_string(found->cases) +
                              (found->contribution ? "; by contributions " + percent(*found->contribution) : "") +
                              (found->attention ? "; by attention " + percent(*found->attention) : "") +
                              "; by chance " + percent(found->chance)});
    }

    Report report = reportOn(workspace, recommender.run(), request.interventions);
    report.json.update(
        {{"verdict", verdictOf(audit)},
         {"split", split},
         {"impressions", audit.impressions},
         {"k", Audit::top},
         {"methods", methods},
         {"attention_tau", overview::estimateJson(audit.attentionAgreement)},
         {"untrained_rho", overview::estimateJson(audit.untrainedAgreement)},
         {"counterfactuals", {{"found", audit.counterfactualRate}, {"mean_size", audit.counterfactualSize}}},
         {"themes", themes},
         {"words", words},
         {"recovery", recovery}});
    report.text += "\n" + verdictOf(audit) + "\n\n" + table(rows) + "\n" + table(checks);
    return report;
}

} // namespace newsglass::api
