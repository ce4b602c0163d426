#include "cli/common.h"

#include "cli/console.h"
#include "core/analysis/evaluate/remeasure.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/store/outputs.h"

namespace newsglass::cli {
namespace {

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

std::string chosenSplit(const Workspace& workspace, const Run& run, const Options& options) {
    return options.split ? *options.split : defaultSplit(workspace, run);
}

StoredImpression chosenImpression(const Workspace& workspace, const Run& run, const Options& options) {
    StoredImpression impression =
        workspace.impression(chosenSplit(workspace, run, options), options.impression.value());
    if (run.data.trainsOn(impression.split)) {
        note("Used in training: the run has seen this impression, so its ranks flatter it.");
    }
    return impression;
}

TrainedRecommender loadRecommender(const Workspace& workspace, const Options& options) {
    const Device device = chooseDevice(options.device);
    return TrainedRecommender::load(workspace, chosenRun(workspace, options).id, device, overridesOf(options));
}

Conditions conditionsOf(TrainedRecommender& recommender, const Options& options) {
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
    store::writeOutput(Workspace::open(options.workspace), options.out.value(), write);
}

std::string headingOf(const Workspace& workspace, const Run& run, const Options& options) {
    std::string heading = titleOf(run);
    for (const std::string& intervention : options.interventions) {
        heading += ", under " + intervention;
    }
    return heading + (isSynthetic(workspace) ? " (synthetic data)" : "");
}

Json provenance(const Workspace& workspace, const Run& run, const Options& options) {
    return {{"model", run.model},
            {"run", std::to_string(run.id)},
            {"run_title", titleOf(run)},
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

Workspace openRemeasured(const Options& options, const Progress& progress) {
    Workspace workspace = Workspace::open(options.workspace);
    remeasureOutdated(workspace, [&] { return chooseDevice(options.device); }, progress);
    return workspace;
}

} // namespace newsglass::cli
