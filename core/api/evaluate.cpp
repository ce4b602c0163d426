#include "core/analysis/evaluate/other_system.h"
#include "core/api/ranking.h"
#include "core/recommend/baselines.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/store/outputs.h"

#include <algorithm>

namespace newsglass::api {
namespace {

struct OtherReport : Report {
    std::optional<Metrics> metrics;
};

/// A comparison with the other system; empty unless the workspace has one that ranks some of this split.
OtherReport compareWithOther(const Workspace& workspace, const std::string& split, Recommender& recommender,
                             const Progress& progress) {
    const std::optional<OtherSystem> system = store::otherSystem(workspace);
    const Evaluation theirs = system ? evaluateOther(workspace, split, progress) : Evaluation();
    if (!system || theirs.impressions + theirs.skipped == 0) {
        return {};
    }
    const Agreement agreement = measureAgreement(workspace, split, recommender, progress);
    Json json = otherJson(*system, theirs.mean);
    json.update({{"impressions", theirs.impressions}, {"agreement", agreementJson(agreement)}});
    const std::string text =
        table({{"The other system is " + system->name() + ", on " + std::to_string(theirs.impressions) +
                " impressions. Agreement with it: " + agreementText(agreement) + "."}});
    return {{json, text}, theirs.mean};
}

struct SimpleScorer {
    std::string key;
    std::string name;
    Metrics metrics;
};

/// How the baselines and the recommender's own untrained start do, strongest first.
std::vector<SimpleScorer> simpleScorers(const Workspace& workspace, const std::string& split,
                                        const Recommender& recommender, const Progress& progress) {
    std::vector<SimpleScorer> scorers;
    const auto add = [&](const std::string& key, const std::string& name, Recommender& simple) {
        scorers.push_back({key, name, evaluateSplit(workspace, split, simple, {}, progress).mean.value()});
    };
    for (const Run& run : workspace.recommenders()) {
        if (run.origin == Origin::Baseline && !run.data.trainsOn(split)) {
            add(run.model, modelTitle(run.model), *loadBaseline(workspace, run.model, progress));
        }
    }
    if (recommender.has(Ability::Untrained)) {
        add("untrained", "Its untrained start", *recommender.untrained(recommender.run().seed));
    }
    std::ranges::stable_sort(scorers, std::greater(), [](const SimpleScorer& each) { return each.metrics.auc; });
    return scorers;
}

} // namespace

Report evaluate(Client& client, const EvaluateRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    requireReplaceable(client, request.predictions);
    Recommender& recommender = request.load(client, progress);
    const std::vector<Intervention> interventions = request.interventionsOn(recommender);
    const std::string split = request.splitFor(workspace, recommender.run());
    requireUnseen(workspace, recommender.run(), split);

    Evaluation result;
    if (request.predictions) {
        store::writeOutput(workspace, *request.predictions, [&](std::ostream& file) {
            const auto write = [&](const Scored& scored) {
                file << predictionLine(scored.impression.id, scored.scores,
                                       workspace.articles(scored.impression.candidates))
                     << '\n';
            };
            result =
                evaluateSplit(workspace, split, recommender, write, progress, ImpressionOrder::AsInFile, interventions);
        });
    } else {
        result = evaluateSplit(workspace, split, recommender, {}, progress, ImpressionOrder::ByTime, interventions);
    }

    Report report = reportOn(workspace, recommender.run(), request.interventions);
    report.json["split"] = split;
    report.json.update(metricsJson(result.mean));
    const OtherReport other = compareWithOther(workspace, split, recommender, progress);
    report.json.update({{"content_auc", orNull(result.contentAuc)},
                        {"impressions", result.impressions},
                        {"skipped", result.skipped},
                        {"category_share", metricsJson({})},
                        {"baselines", Json::array()},
                        {"other", other.json}});
    report.text += " on " + split + ": " + std::to_string(result.impressions) + " impressions, " +
                   std::to_string(result.skipped) + " skipped\n";
    if (!result.mean) {
        report.text += "There are no metrics, as no impression has both a clicked and an unclicked candidate.\n";
        report.text += other.text;
        return report;
    }
    std::vector rows{metricsHeading(), metricsRow(recommender.name(), *result.mean)};
    if (recommender.signalLayer() != nullptr) {
        rows.push_back({"By content alone", fixed(result.contentAuc.value(), 4)});
    }
    if (!interventions.empty()) {
        const Metrics before = evaluateSplit(workspace, split, recommender, {}, progress).mean.value();
        report.json["untouched"] = metricsJson(before);
        rows.push_back(metricsRow("Untouched", before));
    }
    for (const auto& [key, name, metrics] : simpleScorers(workspace, split, recommender, progress)) {
        Json json{{"id", key}, {"name", name}};
        json.update(metricsJson(metrics));
        report.json["baselines"].push_back(json);
        if (key == categoryShareKey) {
            report.json["category_share"] = metricsJson(metrics);
        }
        if (key != recommender.run().model) {
            rows.push_back(metricsRow(name, metrics));
        }
    }
    if (other.metrics) {
        rows.push_back(metricsRow("Other system", *other.metrics));
    }
    report.text += table(rows) + other.text;
    return report;
}

} // namespace newsglass::api
