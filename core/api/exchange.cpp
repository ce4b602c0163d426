#include "core/api/runs.h"

#include "core/analysis/evaluate/other_system.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/train/weight_file.h"

#include "core/runtime/preparation.h"
#include "core/store/import_store.h"
#include "core/store/outputs.h"

namespace newsglass::api {
namespace {

TrainRequest requestFor(const WeightFile& file, const WeightsInRequest& request) {
    if (!file.origin && request.model.empty()) {
        throw UsageError(file.name + " does not say which model it is for. Name one with --model, and its sizes with "
                                     "--preset and --set.");
    }
    TrainRequest planned = file.origin.value_or(TrainRequest{request.model, parsePreset(request.preset)});
    if (!request.model.empty() && request.model != planned.model) {
        throw Error(file.name + " holds the weights of " + planned.model + ", not " + request.model + ".");
    }
    std::ranges::copy(request.overrides(), std::back_inserter(planned.overrides));
    planned.data = {request.data.trainOn.empty() ? planned.data.trainOn : request.data.trainOn, request.data.testOn,
                    planned.data.imitatesServed};
    planned.name = request.name;
    return planned;
}

/// The report on the other system. It measures each run's agreement that has not been measured yet.
Report otherReport(Workspace& workspace, Device device, const Progress& progress) {
    const std::optional<OtherSystem> system = store::otherSystem(workspace);
    if (!system) {
        return {{{"other", nullptr}, {"runs", Json::array()}}, "The workspace holds no other system's ranking.\n"};
    }
    Report report{{{"other", otherJson(*system, system->metrics)}, {"runs", Json::array()}},
                  table({{"The other system is " + system->name() + ", measured on " + system->split + "."}})};
    report.json["other"]["split"] = system->split;
    if (system->metrics) {
        report.text += table({metricsHeading(), metricsRow("Other system", *system->metrics)});
    }
    std::vector<std::vector<std::string>> rows{{"Run", "Agreement"}};
    for (const Run& run : workspace.runs()) {
        if (run.bestEpoch > 0) {
            const std::optional<Agreement> known = system->agreementWith(run);
            const Agreement agreement = known ? *known : recordAgreement(workspace, *system, run.id, device, progress);
            report.json["runs"].push_back(
                {{"id", std::to_string(run.id)}, {"model", run.model}, {"agreement", agreementJson(agreement)}});
            rows.push_back({titleOf(run), agreementText(agreement)});
        }
    }
    report.text += rows.size() > 1 ? "\n" + table(rows) : "";
    return report;
}

} // namespace

Report weightsOut(Client& client, const WeightsOutRequest& request, const Progress& /*progress*/) {
    const Workspace& workspace = client.workspace();
    requireReplaceable(client, request.file);
    const Run run = request.find(workspace);
    const std::string bytes = exportWeights(workspace, run.id);
    store::writeOutput(workspace, request.file, bytes);

    Report report = reportOn(workspace, run);
    std::vector<std::vector<std::string>> rows{{"Tensor", "Shape"}};
    const Safetensors written = readSafetensors(bytes);
    for (const auto& [name, array] : written.arrays) {
        report.json["tensors"].push_back({{"name", name}, {"shape", array.shape}});
        rows.push_back({name, Json(array.shape).dump()});
    }
    report.text = "Wrote " + report.text + " to " + request.file + "\n" + table(rows);
    return report;
}

Report weightsIn(Client& client, const WeightsInRequest& request, const Progress& progress) {
    const Device device = client.device();
    Workspace& workspace = client.workspace();
    const WeightFile file = readWeightFile(request.file);
    const TrainRequest planned = requestFor(file, request);
    const Run run = importWeights(workspace, file, planned, device, progress);
    if (!file.corpus.empty() && file.corpus != corpusDigest(storedCorpus(workspace, run.id))) {
        client.note("These weights were trained with other articles or click counts than this workspace has. DIGAT and "
                    "GAZRec read those, and may then score differently.");
    }
    return runsReport({run});
}

Report otherSystem(Client& client, const OtherSystemRequest& request, const Progress& progress) {
    const Device device = client.device();
    Workspace& workspace = client.remeasured(progress);
    if (request.remove) {
        store::removeOtherSystem(workspace);
    } else if (request.served) {
        importServedPositions(workspace, progress);
    } else if (request.predictions) {
        if (!request.byId && store::candidatesGoById(workspace)) {
            throw Error(
                "A table's candidates go by their ids, not by its rows. If " + *request.predictions +
                " ranks them in that order, as evaluate --predictions does, say so with --by-id. Otherwise import "
                "the ranks as a table of served positions, and use --served.");
        }
        importPredictions(workspace, *request.predictions, request.split.value_or(defaultSplit(workspace)), progress);
    }
    return otherReport(workspace, device, progress);
}

} // namespace newsglass::api
