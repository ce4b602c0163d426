#include "cli/common.h"
#include "cli/console.h"
#include "core/analysis/evaluate/other_system.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/train/weight_file.h"

#include "core/store/import_store.h"

namespace newsglass::cli {
namespace {

TrainRequest requestFor(const WeightFile& file, const Options& options) {
    if (!file.origin && options.model.empty()) {
        throw UsageError(file.name + " does not say which model it is for. Name one with --model, and its sizes with "
                                     "--preset and --set.");
    }
    TrainRequest request = file.origin.value_or(TrainRequest{options.model, parsePreset(options.preset)});
    if (!options.model.empty() && options.model != request.model) {
        throw Error(file.name + " holds the weights of " + request.model + ", not " + options.model + ".");
    }
    std::ranges::copy(overridesOf(options), std::back_inserter(request.overrides));
    request.data = {options.trainOn.empty() ? request.data.trainOn : options.trainOn, options.testOn};
    request.name = options.name;
    return request;
}

/// Measures each run that has not been measured yet.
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

Report weightsOut(const Options& options, const Progress& /*progress*/) {
    const Workspace workspace = Workspace::open(options.workspace);
    const Run run = chosenRun(workspace, options);
    const std::string bytes = exportWeights(workspace, run.id);
    writeOutput(options, [&](std::ostream& file) { file << bytes; });

    Report report{provenance(workspace, run, options)};
    std::vector<std::vector<std::string>> rows{{"Tensor", "Shape"}};
    const Safetensors written = readSafetensors(bytes);
    for (const auto& [name, array] : written.arrays) {
        report.json["tensors"].push_back({{"name", name}, {"shape", array.shape}});
        rows.push_back({name, Json(array.shape).dump()});
    }
    report.text = "Wrote " + headingOf(workspace, run) + " to " + options.out.value() + "\n" + table(rows);
    return report;
}

Report weightsIn(const Options& options, const Progress& progress) {
    const Device device = chooseDevice(options.device);
    Workspace workspace = Workspace::open(options.workspace);
    WeightFile file = readWeightFile(options.path);
    const TrainRequest request = requestFor(file, options);
    return runsReport({importWeights(workspace, std::move(file), request, device, progress)});
}

Report otherSystem(const Options& options, const Progress& progress) {
    const Device device = chooseDevice(options.device);
    Workspace workspace = openRemeasured(options, progress);
    if (options.remove) {
        store::removeOtherSystem(workspace);
    } else if (options.served) {
        importServedPositions(workspace, progress);
    } else if (options.predictions) {
        if (!options.byId && store::candidatesGoById(workspace)) {
            throw Error(
                "A table's candidates go by their ids, not by its rows. If " + *options.predictions +
                " ranks them in that order, as evaluate --predictions does, say so with --by-id. Otherwise import "
                "the ranks as a table of served positions, and use --served.");
        }
        importPredictions(workspace, *options.predictions, options.split.value_or(defaultSplit(workspace)), progress);
    }
    return otherReport(workspace, device, progress);
}

} // namespace newsglass::cli
