#include "core/api/explain.h"

#include "core/analysis/overview/accuracy_json.h"
#include "core/explain/audit.h"
#include "core/explain/explain.h"
#include "core/values/percent.h"

#include <algorithm>
#include <map>

namespace newsglass::api {
namespace {

std::string withSign(double value) {
    return (value >= 0 ? "+" : "") + fixed(value, 3);
}

Json idsOf(const std::vector<ArticleRef>& articles) {
    Json ids = Json::array();
    for (const ArticleRef& article : articles) {
        ids.push_back(article->id);
    }
    return ids;
}

/// The words' effects as JSON, largest first, up or down.
Json wordsJson(const WordEffects& effects) {
    std::multimap<double, Json, std::greater<>> bySize;
    const auto add = [&](const ArticleWords& article, const char* role) {
        for (const Field field : allFields) {
            for (std::size_t token = 0; token < article.effects[field].size(); ++token) {
                bySize.emplace(std::abs(article.effects[field][token]),
                               Json{{"article", article.text.article->id},
                                    {"role", role},
                                    {"field", fieldName(field)},
                                    {"position", token},
                                    {"word", article.text.tokens[field][token].word},
                                    {"effect", article.effects[field][token]}});
            }
        }
    };
    add(effects.candidate, "candidate");
    for (const ArticleWords& click : effects.clicks) {
        add(click, "click");
    }
    Json words = Json::array();
    for (auto& [size, word] : bySize) {
        words.push_back(std::move(word));
    }
    return words;
}

Json partsJson(const std::vector<PartEffect>& parts) {
    Json object = Json::object();
    for (const auto& [part, effect] : parts) {
        object[std::string(partName(part))] = effect;
    }
    return object;
}

/// Why each part that is absent is so.
Json absentJson(const Explanation& explanation) {
    Json absent = Json::object();
    if (!explanation.words || wordsJson(*explanation.words).empty()) {
        absent["words"] = explanation.words ? explanation.model + " reads no words here." : explanation.wordsAbsence;
    }
    if (!explanation.fields) {
        absent["fields"] = explanation.fieldsAbsence;
    }
    if (!explanation.attention) {
        absent["attention"] = explanation.model + " gives no attention.";
    }
    return absent;
}

Json explanationJson(const Explanation& explanation, const ValueNames& names) {
    const ClickEffects& effects = explanation.effects.value();
    const WordEffects words = explanation.words.value_or(WordEffects{Method::LeaveOneOut});
    const FieldEffects fields = explanation.fields.value_or(FieldEffects());
    const Audience& audience = explanation.audience.value();
    const std::optional<Counterfactual>& found = explanation.counterfactual.value().found;
    Json clicks = Json::array();
    for (const std::size_t place : effects.ranked()) {
        const ClickEffect& click = effects.clicks[place];
        clicks.push_back(
            {{"article", click.article->id},
             {"title", click.article->title},
             {"category", names.nameOf(categoryField, click.article->category)},
             {"effect", click.effect},
             {"error", click.error},
             {"occurrences", click.occurrences},
             {"attention", explanation.attention ? Json(explanation.attention->clicks[place].effect) : Json()}});
    }
    Json signals = Json::array();
    for (const auto& [signal, effect, facts] : effects.signalEffects) {
        signals.push_back({{"name", signalName(signal)}, {"effect", effect}, {"facts", facts}});
    }
    return {{"sentence", sentenceOf(explanation, names)},
            {"caveats", explanation.caveats},
            {"absent", absentJson(explanation)},
            {"rank", explanation.rank},
            {"candidates", explanation.candidates},
            {"advantage", effects.advantage},
            {"baseline", effects.baseline},
            {"signals", signals},
            {"newcomer_advantage", orNull(explanation.newcomerAdvantage)},
            {"reference", idsOf(explanation.references)},
            {"method", methodName(effects.method)},
            {"exact", effects.exact},
            {"reruns", effects.reruns},
            {"clicks", clicks},
            {"attention_tau", orNull(explanation.agreement)},
            {"fields", {{"history", partsJson(fields.history)}, {"candidate", partsJson(fields.candidate)}}},
            {"counterfactual", found ? Json{{"remove", idsOf(found->remove)},
                                            {"rank_after", found->rankAfter},
                                            {"advantage_after", found->advantageAfter}}
                                     : Json()},
            {"audience",
             {{"readers", audience.ranks.size()},
              {"median_rank", audience.medianRank},
              {"high_for_all", audience.highForAll},
              {"advantages", audience.advantages}}},
            {"word_method",
             {{"name", methodName(words.method)},
              {"steps", words.steps},
              {"completeness_error", words.completenessError},
              {"converged", words.converged}}},
            {"words", wordsJson(words)}};
}

std::string counterfactualText(const CounterfactualSearch& search) {
    if (!search.found) {
        return search.alreadyMet    ? "None needed: the candidate cannot fall further towards the target."
               : search.outOfBudget ? "None found within the model's budget."
                                    : "None found.";
    }
    std::string ids;
    for (const ArticleRef& click : search.found->remove) {
        ids += (ids.empty() ? "" : ",") + click->id;
    }
    return "Rank " + std::to_string(search.found->rankAfter) + " with --without " + ids;
}

std::string explanationText(const Explanation& explanation, const Json& json) {
    const Json& words = json["words"];
    constexpr std::size_t wordsListed = 8;
    const ClickEffects& effects = explanation.effects.value();
    const bool attention = effects.method == Method::Attention;
    std::vector<std::vector<std::string>> clicks{
        {attention ? "Attention" : "Effect", effects.exact ? "" : "Error", "Click", "Headline"}};
    for (const std::size_t place : effects.ranked()) {
        const ClickEffect& click = effects.clicks[place];
        clicks.push_back({attention ? fixed(click.effect, 3) : withSign(click.effect),
                          effects.exact ? "" : fixed(click.error, 3), click.article->id, click.article->title});
    }
    std::string strongest;
    for (std::size_t i = 0; i < std::min(words.size(), wordsListed); ++i) {
        strongest += (i == 0 ? "" : ", ") + words[i]["word"].get<std::string>() + " " +
                     withSign(words[i]["effect"].get<double>());
    }
    const Audience& audience = explanation.audience.value();
    std::string opening = table({{json["sentence"].get<std::string>()}});
    for (const std::string& caveat : explanation.caveats) {
        opening += caveat + "\n";
    }
    if (!effects.signalEffects.empty()) {
        std::vector<std::vector<std::string>> signals{{"Effect", "Signal", ""}};
        for (const auto& [signal, effect, facts] : effects.signalEffects) {
            signals.push_back({withSign(effect), std::string(signalName(signal)), facts});
        }
        opening += "\n" + table(signals);
    }
    return opening + "\n" + table(clicks) + "\n" +
           table({{"Advantage", withSign(effects.advantage) + ", and " + withSign(effects.baseline) +
                                    " with no history" + (effects.signalEffects.empty() ? "" : ", signals included")},
                  {"Words", json["absent"].value(
                                "words", strongest + (json["word_method"]["converged"] ? "" : " (did not converge)"))},
                  {"Counterfactual", counterfactualText(explanation.counterfactual.value())},
                  {"Other readers", audience.ranks.empty() ? "None"
                                                           : "Median rank " + std::to_string(audience.medianRank) +
                                                                 " among " + std::to_string(audience.ranks.size())}});
}

std::string intervalText(const std::optional<Estimate>& estimate) {
    return estimate ? withSign(estimate->mean) + " [" + withSign(estimate->low) + ", " + withSign(estimate->high) + "]"
                    : "does not apply";
}

} // namespace

Report explain(Client& client, const ExplainRequest& request, const Progress& progress) {
    if (request.impressions) {
        return explainMany(client, request, progress);
    }
    if (!request.impression || request.article.empty()) {
        throw UsageError("Give --impression and --article, or --impressions and --out.");
    }
    ExplainOptions how{parseMethod(request.method),
                       request.target ? std::optional(parseTarget(*request.target)) : std::nullopt};
    const Workspace& workspace = client.workspace();
    const auto [recommender, scene, whatIf, question] = OpenCase(client, request, progress);
    how.reader = scene.impression.reader;
    const ValueNames names = workspace.summary().value().names;
    const auto showRough = [&](const Explanation& stage) {
        if (!stage.complete) {
            client.status((stage.effects && stage.effects->settled ? "" : "Roughly: ") + sentenceOf(stage, names));
        }
    };
    const Explanation explanation =
        newsglass::explain(recommender, workspace, question, how, showRough, {{}, progress.stop});
    Report report = reportOn(workspace, recommender.run(), request.interventions);
    const Article& article = *question.shown.candidates[question.candidate];
    report.json.update({{"split", scene.impression.split},
                        {"impression", scene.impression.id},
                        {"article", article.id},
                        {"title", article.title}});
    report.json.update(explanationJson(explanation, names));
    const Run& run = recommender.run();
    report.json["stand_in"] = run.data.imitatesServed ? agreementJson(run.fidelity) : Json();
    report.text += "\n" + explanationText(explanation, report.json);
    return report;
}

Report audit(Client& client, const AuditRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    Recommender& recommender = request.load(client, progress);
    const std::string split = request.splitFor(workspace, recommender.run());
    const Audit audit = newsglass::audit(recommender, workspace, {split, request.sample}, progress);

    Json methods;
    std::vector<std::vector<std::string>> rows{
        {"Method", "Comprehensiveness", "Over random [95%]", "Sufficiency", "POS@" + std::to_string(Audit::top)}};
    for (const MethodAudit& method : audit.methods) {
        const std::string name(methodName(method.method));
        methods[name] = {{"comprehensiveness", method.comprehensiveness.mean},
                         {"sufficiency", method.sufficiency.mean},
                         {"comprehensiveness_interval", {method.comprehensiveness.low, method.comprehensiveness.high}},
                         {"sufficiency_interval", {method.sufficiency.low, method.sufficiency.high}},
                         {"over_random", overview::estimateJson(method.overRandom)},
                         {"over_attention", overview::estimateJson(method.overAttention)},
                         {"pos_at_k", method.staysInTop},
                         {"deletion", method.deletion},
                         {"insertion", method.insertion}};
        rows.push_back({name, fixed(method.comprehensiveness.mean, 3), intervalText(method.overRandom),
                        fixed(method.sufficiency.mean, 3), fixed(method.staysInTop, 2)});
    }

    std::vector<std::vector<std::string>> checks{
        {"Attention against leave one out, τ", intervalText(audit.attentionAgreement)},
        {"Against untrained weights, ρ", intervalText(audit.untrainedAgreement)},
        {"Counterfactuals", "found for " + percent(audit.counterfactualRate) + " of " +
                                std::to_string(audit.impressions) + " impressions, with " +
                                fixed(audit.counterfactualSize, 1) + " clicks on average"}};
    Json recovery;
    if (const auto& found = audit.recovery) {
        recovery = {{"cases", found->cases},
                    {"shapley", found->shapley},
                    {"attention", orNull(found->attention)},
                    {"chance", found->chance}};
        checks.push_back({"Planted cause in the top three",
                          percent(found->shapley) + " of " + std::to_string(found->cases) +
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
         {"recovery", recovery}});
    report.text += "\n" + verdictOf(audit) + "\n\n" + table(rows) + "\n" + table(checks);
    return report;
}

} // namespace newsglass::api
