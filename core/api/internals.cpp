#include "core/api/internals.h"

#include "core/analysis/ablation.h"
#include "core/analysis/overview/accuracy_json.h"
#include "core/explain/flow.h"
#include "core/runtime/patching.h"
#include "core/values/percent.h"
#include "datasets/joined.h"

namespace newsglass::api {
namespace {

using Rows = std::vector<std::vector<std::string>>;

Json nodeJson(const Flow::Node& node) {
    const auto& part = node.part;
    return {{"stage", stageName(node.stage)},
            {"label", node.label},
            {"value", node.value},
            {"article", part && part->article ? Json(part->article->id) : Json()},
            {"intervention", part && part->head ? Json(part->head->text()) : Json()},
            {"predicted", part ? Json(part->predicted) : Json()}};
}

Json nodesJson(const std::vector<Flow::Node>& nodes) {
    Json json = Json::array();
    std::ranges::transform(nodes, std::back_inserter(json), nodeJson);
    return json;
}

TrainedRecommender& trainedFor(Client& client, const RunChoice& request) {
    return client.trained(request.find(client.workspace()), request.overrides());
}

} // namespace

Report flow(Client& client, const CaseRequest& request, const Progress& progress) {
    TrainedRecommender& recommender = trainedFor(client, request);
    const Flow found = flowOf(recommender, ranked(recommender, OpenCase(client, request, progress).question), progress);
    Json links = Json::array();
    for (const auto& [from, to, value] : found.links) {
        links.push_back({{"from", from}, {"to", to}, {"value", value}});
    }
    Rows rows{{"Stage", "Adds", "Part"}};
    for (const Flow::Node& node : found.nodes) {
        rows.push_back({std::string(stageName(node.stage)), withSign(node.value), node.label});
    }
    Report report = reportOn(client.workspace(), recommender.run(), request.interventions);
    report.json.update({{"advantage", found.advantage},
                        {"signals", found.ofSignals},
                        {"tap", orNull(found.tap)},
                        {"nodes", nodesJson(found.nodes)},
                        {"links", links},
                        {"words",
                         {{"history", nodesJson(found.words.rows)},
                          {"candidate", nodesJson(found.words.columns)},
                          {"values", found.words.values}}}});
    report.text += (found.tap.empty() ? "" : ", through " + found.tap) + "\n" + table(rows);
    return report;
}

Report patch(Client& client, const CaseRequest& request, const Progress& progress) {
    TrainedRecommender& recommender = trainedFor(client, request);
    const OpenCase open(client, request, progress);
    Question edited = open.question;
    Question logged = edited;
    logged.shown = WhatIf{.interventions = open.whatIf.interventions}.applyTo(open.scene.logged, recommender.window());
    edited.ranks = logged.ranks = ranksOf(recommender.score(logged.shown), logged.shown.candidates);
    const Patching found = newsglass::patch(recommender, logged.compared(), edited.compared(), progress);
    if (found.rows.empty()) {
        throw UsageError(
            "The logged and the edited case have nearly the same advantage, so there is no gap to restore. "
            "Make one with --replace-click or --edit.");
    }
    Json list = Json::array();
    Rows rows{{"Tap", "Part", "Share of the gap restored, by head"}};
    for (const auto& [shape, part, restored] : found.rows) {
        list.push_back({{"tap", shape.name()}, {"part", partName(part)}, {"restored", restored}});
        rows.push_back({shape.name(), std::string(partName(part)), ""});
        std::ranges::for_each(restored, [&](double share) { rows.back().back() += withSign(share) + " "; });
    }
    std::vector<std::string> unlike(found.unlike.size());
    std::ranges::transform(found.unlike, unlike.begin(), &TapShape::name);
    Report report = reportOn(client.workspace(), recommender.run(), request.interventions);
    report.json.update({{"logged", found.first}, {"edited", found.second}, {"rows", list}, {"unlike", unlike}});
    report.text +=
        ": the edit takes the advantage by content from " + withSign(found.first) + " to " + withSign(found.second) +
        "\n" + table(rows) +
        (unlike.empty() ? "" : "The edit changes the shape of " + joined(unlike, ", ") + ", so those are left out.\n");
    return report;
}

Report ablate(Client& client, const AblateRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    requireReplaceable(client, request.csv);
    TrainedRecommender& recommender = trainedFor(client, request);
    const std::string split = request.splitFor(workspace, recommender.run());
    Ablator ablator(workspace, recommender.run(), split, request.sample.value_or(Ablator::usualSample));
    if (!request.settings.empty()) {
        ablator.forgoStore();
    }
    const std::vector<Ablation> ablations = ablationsOf(recommender);
    Json rows = Json::array();
    Worth worth;
    for (const Ablation& ablation : ablations) {
        progress.report("Ablating", static_cast<double>(rows.size()) / static_cast<double>(ablations.size()));
        worth = ablator.measure(workspace, recommender, ablation, progress);
        std::vector<std::string> texts(ablation.interventions.size());
        std::ranges::transform(ablation.interventions, texts.begin(), &Intervention::text);
        rows.push_back({{"name", ablation.name},
                        {"kind", kindName(ablation.kind)},
                        {"auc", worth.auc},
                        {"change", overview::estimateJson(worth.change)},
                        {"interventions", texts}});
    }
    Json json{{"split", split},
              {"impressions", worth.impressions},
              {"readers", worth.readers},
              {"auc", worth.auc - worth.change.mean},
              {"rows", rows}};
    Report report = reportOn(workspace, recommender.run());
    report.json.update(json);
    std::ranges::for_each(json["rows"], [](Json& row) { row.erase("interventions"); });
    const std::string heading =
        report.text + " without each part, on " + std::to_string(worth.impressions) + " " + split + " impressions";
    report.text = tabulate(client, request.csv, heading, json).text;
    return report;
}

} // namespace newsglass::api
