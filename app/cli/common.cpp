#include "cli/common.h"

#include "cli/console.h"
#include "core/weights/weight_file.h"
#include "datasets/time_text.h"

namespace newsglass::cli {
namespace {

Json settingsJson(const std::vector<Override>& settings) {
    Json object = Json::object();
    for (const auto& [key, value] : settings) {
        object[key] = value;
    }
    return object;
}

bool isSynthetic(const Workspace& workspace) {
    const std::optional<DatasetSummary> dataset = workspace.summary();
    return dataset && dataset->synthetic;
}

} // namespace

std::vector<Override> overridesOf(const Options& options) {
    std::vector<Override> overrides;
    overrides.reserve(options.settings.size());
    for (const std::string& text : options.settings) {
        overrides.push_back(parseOverride(text));
    }
    return overrides;
}

Run chosenRun(const Workspace& workspace, const Options& options) {
    if (options.run) {
        Run run = workspace.run(*options.run);
        if (!options.model.empty() && modelInfo(options.model).key != run.model) {
            throw Error("Run " + std::to_string(run.id) + " is of " + run.model + ", not " + options.model + ".");
        }
        return run;
    }
    if (options.model.empty()) {
        throw UsageError("Name a model with --model, or a run with --run.");
    }
    const ModelInfo& model = modelInfo(options.model);
    if (const std::optional<Run> run = workspace.activeRun(model.key)) {
        return *run;
    }
    throw Error(std::string(model.name) + " is not trained yet. Run: newsglass-cli train " + options.workspace +
                " --model " + options.model);
}

Recommender loadRecommender(const Workspace& workspace, const Options& options) {
    const Device device = chooseDevice(options.device);
    return Recommender::load(workspace, chosenRun(workspace, options).id, device, overridesOf(options));
}

Conditions conditionsOf(Recommender& recommender, const Options& options) {
    Conditions conditions;
    for (const std::string& text : options.interventions) {
        conditions.interventions.push_back(parseIntervention(recommender.info().key, text));
    }
    recommender.settingsUnder(conditions);
    return conditions;
}

ArticleIndex requireArticle(const Workspace& workspace, const std::string& id) {
    if (const std::optional<ArticleIndex> index = workspace.findArticle(id)) {
        return *index;
    }
    throw Error("There is no article " + id + ".");
}

void writeOutput(const Options& options, const std::function<void(std::ostream&)>& write) {
    if (std::error_code absent; std::filesystem::equivalent(options.out.value(), options.workspace, absent)) {
        throw Error(options.workspace + " is the workspace itself; write to another file.");
    }
    writeFile(options.out.value(), write);
}

std::string headingOf(const Workspace& workspace, const Run& run, const Options& options) {
    std::string heading = std::string(modelInfo(run.model).name) + " (run " + std::to_string(run.id);
    for (const std::string& intervention : options.interventions) {
        heading += ", under " + intervention;
    }
    return heading + (isSynthetic(workspace) ? ", synthetic data)" : ")");
}

Json provenance(const Workspace& workspace, const Run& run, const Options& options) {
    return {{"model", run.model},
            {"run", std::to_string(run.id)},
            {"synthetic", isSynthetic(workspace)},
            {"interventions", options.interventions}};
}

Json metricsJson(const std::optional<Metrics>& metrics) {
    const auto value = [&](double Metrics::* metric) { return metrics ? Json(*metrics.*metric) : Json(); };
    return {{"auc", value(&Metrics::auc)},
            {"mrr", value(&Metrics::mrr)},
            {"ndcg5", value(&Metrics::ndcg5)},
            {"ndcg10", value(&Metrics::ndcg10)}};
}

std::vector<std::string> metricsHeading() {
    return {"", "AUC", "MRR", "nDCG@5", "nDCG@10"};
}

std::vector<std::string> metricsRow(std::string_view name, const Metrics& metrics) {
    return {std::string(name), fixed(metrics.auc, 4), fixed(metrics.mrr, 4), fixed(metrics.ndcg5, 4),
            fixed(metrics.ndcg10, 4)};
}

Json otherJson(const OtherSystem& system, const std::optional<Metrics>& metrics) {
    Json json{{"file", system.file.empty() ? Json() : Json(system.file)}};
    json.update(metricsJson(metrics));
    return json;
}

Json agreementJson(const Agreement& agreement) {
    return {{"tau", agreement.tau ? Json(*agreement.tau) : Json()},
            {"impressions", agreement.impressions},
            {"low", agreement.isLow()}};
}

std::string agreementText(const Agreement& agreement) {
    if (!agreement.tau) {
        return "not defined, as no impression has three candidates that both tell apart";
    }
    return "τ = " + fixed(*agreement.tau, 3) + " over " + std::to_string(agreement.impressions) + " impressions" +
           (agreement.isLow() ? ", which is low" : "");
}

Report runsReport(const std::vector<Run>& runs) {
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows{
        {"Run", "Model", "Preset", "Seed", "State", "Best epoch", "Seconds", "Validation AUC", "Dev AUC"}};
    for (const Run& run : runs) {
        const std::string id = std::to_string(run.id);
        list.push_back({{"id", id},
                        {"model", run.model},
                        {"preset", presetName(run.preset)},
                        {"seed", run.seed},
                        {"state", runStateName(run.state)},
                        {"failure", run.failure.empty() ? Json() : Json(run.failure)},
                        {"active", run.active},
                        {"imported", isImported(run)},
                        {"device", run.device},
                        {"started", isoTime(run.started)},
                        {"epochs", run.epochs},
                        {"best_epoch", run.bestEpoch},
                        {"seconds", run.seconds},
                        {"validation_auc", run.validationAuc ? Json(*run.validationAuc) : Json()},
                        {"dev", metricsJson(run.test)},
                        {"settings", settingsJson(run.settings)},
                        {"chosen", settingsJson(run.chosen)}});
        rows.push_back(
            {id, run.model, std::string(presetName(run.preset)), std::to_string(run.seed),
             std::string(runStateName(run.state)) + (run.active ? ", active" : ""),
             isImported(run) ? "imported" : std::to_string(run.bestEpoch) + " of " + std::to_string(run.epochs),
             fixed(run.seconds, 0), run.validationAuc ? fixed(*run.validationAuc, 4) : "-",
             run.test ? fixed(run.test->auc, 4) : "-"});
    }
    return {{{"runs", list}}, runs.empty() ? "No runs yet.\n" : table(rows)};
}

} // namespace newsglass::cli
