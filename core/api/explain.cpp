#include "core/api/explain.h"

#include "core/analysis/overview/accuracy_json.h"
#include "core/explain/answer.h"
#include "datasets/counted.h"
#include "datasets/joined.h"

#include <algorithm>
#include <map>

namespace newsglass::api {
namespace {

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

Json themesJson(const Explanation& explanation, const ValueNames& names) {
    Json themes = Json::array();
    for (const ThemeEffect& each : explanation.themes.themes) {
        Json clicks = Json::array();
        Json shares = Json::array();
        for (const ClickEffect& click : each.sharedBy(*explanation.ofClicks())) {
            clicks.push_back(click.article->id);
            shares.push_back(click.effect);
        }
        themes.push_back({{"name", each.theme.name(names)},
                          {"clicks", clicks},
                          {"effect", each.effect},
                          {"rank_without", each.without.value().rank},
                          {"advantage_without", each.without->advantage},
                          {"shares", shares}});
    }
    return themes;
}

Json counterfactualJson(const std::optional<Counterfactual>& found, const ValueNames& names) {
    if (!found) {
        return {};
    }
    Json json{{"remove", idsOf(found->remove)},
              {"rank_after", found->rankAfter},
              {"advantage_after", found->advantageAfter},
              {"through_rivals", found->throughRivals}};
    for (const Theme& theme : found->themes) {
        json["themes"].push_back(theme.name(names));
    }
    return json;
}

Json explanationJson(const Explanation& explanation, const ValueNames& names) {
    const ClickEffects& effects = explanation.effects.value();
    const WordEffects words = explanation.words.value_or(WordEffects{Method::LeaveOneOut});
    const FieldEffects fields = explanation.fields.value_or(FieldEffects());
    const Audience& audience = explanation.audience.value();
    const CounterfactualSearch& search = explanation.counterfactual.value();
    const Answer answer = answerOf(explanation, names);
    const auto& seeds = explanation.stability;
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
    for (const auto& [signal, effect, facts, cause] : explanation.themes.signalEffects) {
        signals.push_back({{"name", signalName(signal)}, {"effect", effect}, {"facts", facts}, {"cause", cause}});
    }
    return {{"sentence", answer.text()},
            {"reason", reasonName(answer.reason)},
            {"caveats", explanation.caveats},
            {"absent", absentJson(explanation)},
            {"rank", explanation.rank},
            {"candidates", explanation.candidates},
            {"advantage", effects.advantage},
            {"baseline", effects.baseline},
            {"remainder", effects.method == Method::Contribution ? Json(effects.remainder()) : Json()},
            {"signals", signals},
            {"themes", themesJson(explanation, names)},
            {"stability",
             seeds ? Json{{"runs", seeds->runs}, {"agreeing", seeds->agreeing}, {"stable", seeds->stable}} : Json()},
            {"personal", orNull(explanation.personal())},
            {"everyone", explanation.personal() ? Json(audience.everyone) : Json()},
            {"newcomer_advantage", orNull(explanation.newcomerAdvantage)},
            {"reference", idsOf(explanation.references)},
            {"method", methodName(effects.method)},
            {"exact", effects.exact},
            {"reruns", effects.reruns},
            {"clicks", clicks},
            {"attention_tau", orNull(explanation.agreement)},
            {"fields", {{"history", partsJson(fields.history)}, {"candidate", partsJson(fields.candidate)}}},
            {"target", search.target.text()},
            {"theme_counterfactual", counterfactualJson(search.byThemes, names)},
            {"counterfactual", counterfactualJson(search.found, names)},
            {"audience",
             {{"readers", audience.ranks.size()},
              {"median_rank", audience.medianRank},
              {"as_high", audience.asHigh},
              {"as_low", audience.asLow},
              {"high_for_all", audience.highForAll},
              {"advantages", audience.advantages}}},
            {"word_method",
             {{"name", methodName(words.method)},
              {"steps", words.steps},
              {"completeness_error", words.completenessError},
              {"converged", words.converged}}},
            {"words", wordsJson(words)}};
}

std::string counterfactualText(const CounterfactualSearch& search, const std::optional<Counterfactual>& found,
                               const ValueNames& names) {
    if (!found) {
        return search.alreadyMet    ? "None needed: it is there already."
               : search.outOfBudget ? "None found within the model's budget."
                                    : "None found.";
    }
    const std::string without = found->themes.empty() ? "" : " without " + namesOf(found->themes, names) + ",";
    return "Rank " + std::to_string(found->rankAfter) + without + " with --without " +
           joined(idsOf(found->remove).get<std::vector<std::string>>(), ",") +
           (found->throughRivals > 0 ? ". " + throughRivalsText(*found, search.target) : "");
}

/// The signals, and each theme above its strongest clicks.
std::string effectsTable(const Explanation& explanation, const ValueNames& names) {
    constexpr std::size_t clicksListed = 3;
    std::vector<std::vector<std::string>> rows{{"Effect", "On removal", "Rank then", "Signal, theme or click"}};
    for (const auto& [signal, effect, facts, cause] : explanation.themes.signalEffects) {
        rows.push_back({withSign(effect), "", "", std::string(signalName(signal)) + ": " + facts});
    }
    for (const ThemeEffect& each : explanation.themes.themes) {
        const Removal& without = each.without.value();
        rows.push_back({withSign(each.effect), withSign(without.advantage - explanation.themes.advantage),
                        without.tied ? "tied" : std::to_string(without.rank),
                        each.theme.name(names) + " (" + counted(each.theme.occurrences, "click") + ")"});
        std::vector<ClickEffect> clicks = each.sharedBy(*explanation.ofClicks());
        std::ranges::stable_sort(clicks, std::greater(),
                                 [](const ClickEffect& click) { return std::abs(click.effect); });
        for (const ClickEffect& click : std::span(clicks).first(std::min(clicks.size(), clicksListed))) {
            rows.push_back(
                {"", "", "", "  " + withSign(click.effect) + " " + click.article->id + " " + click.article->title});
        }
    }
    return table(rows);
}

/// Every click, by a method that was asked for.
std::string clicksTable(const ClickEffects& effects) {
    const bool attention = effects.method == Method::Attention;
    std::vector<std::vector<std::string>> rows{{attention ? "Attention" : "Effect", "Click", "Headline"}};
    for (const std::size_t place : effects.ranked()) {
        const ClickEffect& click = effects.clicks[place];
        rows.push_back(
            {attention ? fixed(click.effect, 3) : withSign(click.effect), click.article->id, click.article->title});
    }
    if (effects.method == Method::Contribution) {
        rows.push_back({withSign(effects.remainder()), "", "The remainder, from the model's biases"});
    }
    return table(rows);
}

std::string explanationText(const Explanation& explanation, const Json& json, const ValueNames& names) {
    const Json& words = json["words"];
    constexpr std::size_t wordsListed = 8;
    std::string strongest;
    for (std::size_t i = 0; i < std::min(words.size(), wordsListed); ++i) {
        strongest += (i == 0 ? "" : ", ") + words[i]["word"].get<std::string>() + " " +
                     withSign(words[i]["effect"].get<double>());
    }
    std::string text = table({{json["sentence"].get<std::string>()}});
    for (const std::string& caveat : explanation.caveats) {
        text += caveat + "\n";
    }
    text += "\n" + effectsTable(explanation, names) + "\n";
    if (const ClickEffects& clicks = explanation.effects.value(); clicks.method != Method::Shapley) {
        text += clicksTable(clicks) + "\n";
    }
    const ThemeEffects& effects = explanation.themes;
    const Audience& audience = explanation.audience.value();
    std::string advantage = withSign(effects.advantage);
    if (const std::optional<double> personal = explanation.personal()) {
        advantage += ": " + withSign(*personal) + " personal, " + withSign(audience.everyone) +
                     " as for other readers" +
                     (effects.signalEffects.empty() ? "" : ", " + withSign(effects.ofSignals()) + " from signals");
    }
    const CounterfactualSearch& search = explanation.counterfactual.value();
    const std::string target = "(" + search.target.text() + ")";
    return text +
           table({{"Advantage", advantage},
                  {"With no history", withSign(effects.baseline)},
                  {"Words", json["absent"].value(
                                "words", strongest + (json["word_method"]["converged"] ? "" : " (did not converge)"))},
                  {"Counterfactual by themes " + target, counterfactualText(search, search.byThemes, names)},
                  {"Counterfactual by clicks " + target, counterfactualText(search, search.found, names)},
                  {"Other readers", audience.ranks.empty() ? "None"
                                                           : "Median rank " + std::to_string(audience.medianRank) +
                                                                 " among " + std::to_string(audience.ranks.size())}});
}

} // namespace

Report explain(Client& client, const ExplainRequest& request, const Progress& progress) {
    if (request.impressions) {
        return explainMany(client, request, progress);
    }
    if (!request.impression || request.article.empty()) {
        throw UsageError("Give --impression and --article, or --impressions and --out.");
    }
    ExplainOptions how{.method = parseMethod(request.method),
                       .target = request.target ? std::optional(parseTarget(*request.target)) : std::nullopt};
    how.wordMethod = request.words                               ? parseMethod(*request.words)
                     : how.method == Method::IntegratedGradients ? how.method
                                                                 : how.wordMethod;
    if (how.wordMethod != Method::LeaveOneOut && how.wordMethod != Method::IntegratedGradients) {
        throw UsageError("--words takes leave-one-out or integrated-gradients.");
    }
    const Workspace& workspace = client.workspace();
    const auto [recommender, scene, whatIf, question] = OpenCase(client, request, progress);
    how.reader = scene.impression.reader;
    how.otherSeeds = [&, run = recommender.run()] { return client.otherSeeds(run, request.overrides()); };
    const ValueNames names = workspace.summary().value().names;
    const auto showRough = [&](const Explanation& stage) {
        if (!stage.complete) {
            client.status((stage.themes.exact ? "" : "Roughly: ") + answerOf(stage, names).lead);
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
    report.text += "\n" + explanationText(explanation, report.json, names);
    return report;
}

} // namespace newsglass::api
