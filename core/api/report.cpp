#include "core/api/report.h"

#include "core/runtime/run_title.h"
#include "core/store/outputs.h"

namespace newsglass::api {
namespace {

bool isSynthetic(const Workspace& workspace) {
    const std::optional<DatasetSummary> dataset = workspace.summary();
    return dataset && dataset->synthetic;
}

} // namespace

void requireReplaceable(Client& client, const Output& file) {
    if (file) {
        store::requireReplaceable(client.workspace(), *file);
    }
}

std::string headingOf(const Workspace& workspace, const Run& run, const std::vector<std::string>& interventions) {
    std::string heading = titleOf(run);
    for (const std::string& intervention : interventions) {
        heading += ", under " + intervention;
    }
    return heading + (isSynthetic(workspace) ? " (synthetic data)" : "");
}

Report reportOn(const Workspace& workspace, const Run& run, const std::vector<std::string>& interventions) {
    return {{{"model", run.model},
             {"run", run.key()},
             {"run_title", titleOf(run)},
             {"synthetic", isSynthetic(workspace)},
             {"interventions", interventions}},
            headingOf(workspace, run, interventions)};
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
    Json json{{"file", orNull(system.file)}};
    json.update(metricsJson(metrics));
    return json;
}

Json agreementJson(const Agreement& agreement) {
    return {{"tau", orNull(agreement.tau)}, {"impressions", agreement.impressions}, {"low", agreement.isLow()}};
}

std::string agreementText(const Agreement& agreement) {
    if (!agreement.tau) {
        return "not defined, as no impression has three candidates that both tell apart";
    }
    return "τ = " + fixed(*agreement.tau, 3) + " over " + std::to_string(agreement.impressions) + " impressions" +
           (agreement.isLow() ? ", which is low" : "");
}

} // namespace newsglass::api
