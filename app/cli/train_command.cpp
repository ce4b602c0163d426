#include "cli/common.h"
#include "cli/console.h"
#include "core/analysis/benchmark.h"
#include "core/models/common_settings.h"
#include "core/runtime/preparation.h"
#include "core/runtime/run_title.h"

#include <algorithm>

namespace newsglass::cli {
namespace {

std::vector<const ModelInfo*> chosenModels(const Options& options) {
    return options.model == "all" ? std::vector(allModels().begin(), allModels().end())
                                  : std::vector{&modelInfo(options.model)};
}

/// Checks every request before the first is trained. With `all`, a setting goes to the models that have it.
std::vector<TrainRequest> requestsOf(const Options& options) {
    const Preset preset = parsePreset(options.preset);
    std::vector<Override> overrides = overridesOf(options);
    if (options.epochs) {
        overrides.push_back({"epochs", std::to_string(*options.epochs)});
    }
    const std::vector<const ModelInfo*> models = chosenModels(options);
    std::vector<TrainRequest> requests;
    for (const ModelInfo* model : models) {
        TrainRequest request{
            std::string(model->key),  preset, options.seed, overrides, {options.trainOn, options.testOn},
            checkedName(options.name)};
        std::erase_if(request.overrides, [&](const Override& change) {
            const auto has = [&](const ModelInfo* other) { return other->defaults(preset).has(change.key); };
            return !has(model) && std::ranges::any_of(models, has);
        });
        model->configure(preset, request.overrides);
        requests.push_back(std::move(request));
    }
    return requests;
}

/// The model's latest run, if that is unfinished.
std::optional<RunId> unfinishedRun(const Workspace& workspace, std::string_view model) {
    std::optional<RunId> found;
    for (const Run& run : workspace.runs()) {
        if (run.model == model) {
            found = run.state == RunState::Finished ? std::nullopt : std::optional(run.id);
        }
    }
    return found;
}

Run complete(Workspace& workspace, Training training, const Progress& progress) {
    const std::string heading = headingOf(workspace, workspace.run(training.run()));
    const auto show = [&](const TrainStatus& status) {
        const std::string where = heading + ", epoch " + fixed(std::ceil(status.epoch), 0) + " of at most " +
                                  std::to_string(status.epochLimit);
        const std::string speed = fixed(status.samplesPerSecond, 0) + " samples/s";
        for (const CurvePoint& point : status.points) {
            if (point.series == lossSeries) {
                showPassing(where + ": loss " + fixed(point.value, 3) + ", " + speed + ", up to " +
                            fixed(status.secondsLeft, 0) + " s left");
            } else if (point.series == validationSeries) {
                note(where + ": validation AUC " + fixed(point.value, 4) + ", " + speed);
            }
        }
    };
    while (training.advance(progress.stop, show)) {
    }
    if (progress.stop.stop_requested()) {
        throw Error("Stopped. Finished epochs are kept; add --resume to go on from them.");
    }
    const Run run = workspace.run(training.run());
    if (run.data.testOn.empty()) {
        note("No labelled split is left to test it on. Once a later log has been added, evaluate measures it on that.");
    }
    if (const auto active = workspace.activeRun(run.model); active && active->pinned && active->id != run.id) {
        note(titleOf(*active) + " stays active, as it was chosen. To switch: newsglass-cli runs " +
             workspace.file().string() + " --activate " + std::to_string(run.id));
    }
    return run;
}

} // namespace

Report train(const Options& options, const Progress& progress) {
    if (options.model.empty() && !options.run) {
        throw UsageError("Name a model with --model, or all.");
    }
    const std::vector<TrainRequest> requests = options.run ? std::vector<TrainRequest>() : requestsOf(options);
    const Placement placement = Placement::fromEnvironment();
    Device device = chooseDevice(options.device);
    if (placement.size > 1 && device.gpu >= 0 && options.device.find(':') == std::string::npos) {
        device = chooseDevice(deviceName({placement.localRank}));
    }
    Workspace workspace = Workspace::open(options.workspace);
    const auto link = placement.size > 1 ? std::make_unique<ProcessGroup>(placement, device) : nullptr;
    const ProcessGroup* processes = link.get();
    if (placement.rank > 0) {
        followTraining(workspace, *link, device, progress.stop);
        return {};
    }
    std::vector<Run> runs;
    if (options.run) {
        runs.push_back(complete(
            workspace, Training::resume(workspace, chosenRun(workspace, options).id, device, processes), progress));
    }
    for (const TrainRequest& request : requests) {
        if (const auto unfinished = options.resume ? unfinishedRun(workspace, request.model) : std::nullopt) {
            note("Resuming " + titleOf(workspace.run(*unfinished)) +
                 " with the settings and the data that it began with.");
            runs.push_back(complete(workspace, Training::resume(workspace, *unfinished, device, processes), progress));
        } else if (const auto finished = options.resume ? workspace.activeRun(request.model) : std::nullopt) {
            note(headingOf(workspace, *finished) + " has finished already.");
            runs.push_back(*finished);
        } else {
            prepareTraining(workspace, request, device, progress);
            runs.push_back(complete(workspace, Training::start(workspace, request, device, processes), progress));
        }
    }
    if (link) {
        dismiss(*link);
    }
    return runsReport(runs);
}

Report bench(const Options& options, const Progress& progress) {
    if (options.model.empty()) {
        throw UsageError("Name a model with --model.");
    }
    TrainRequest request = requestsOf(options).front();
    if (options.batch) {
        request.overrides.push_back({"batch", std::to_string(*options.batch)});
    }
    const ModelInfo& model = modelInfo(request.model);
    const int batch = model.configure(request.preset, request.overrides)[setting::batch];
    const Device device = chooseDevice(options.device);
    Workspace workspace = Workspace::open(options.workspace);
    const Speed speed = measureSpeed(workspace, request, device, options.seconds, options.separateClicks, progress);
    const std::string precision = speed.bfloat16 ? "bf16" : "fp32";
    return {{{"model", model.key},
             {"preset", presetName(request.preset)},
             {"batch", batch},
             {"precision", precision},
             {"device", describeDevice(device)},
             {"steps", speed.steps},
             {"gemm_gflops", speed.gemmGflops},
             {"train_samples_per_s", speed.samplesPerSecond},
             {"samples_per_s_per_100_gflops", speed.samplesPer100Gflops()},
             {"peak_mb", speed.peakMegabytes},
             {"rank_ms_p95", speed.rankMilliseconds},
             {"explain_ms_p95", speed.explainMilliseconds}},
            std::string(model.name) + ", " + std::string(presetName(request.preset)) + " preset, batch " +
                std::to_string(batch) + ", " + precision + ", on " + describeDevice(device) + "\n" +
                table({{"Matrix product", fixed(speed.gemmGflops, 0) + " GFLOP/s"},
                       {"Training", fixed(speed.samplesPerSecond, 1) + " samples/s, or " +
                                        fixed(speed.samplesPer100Gflops(), 1) + " for each 100 GFLOP/s"},
                       {"Peak memory", fixed(speed.peakMegabytes, 0) + " MB"},
                       {"Ranking an impression, p95", fixed(speed.rankMilliseconds, 1) + " ms"},
                       {"Leaving each click out, p95", fixed(speed.explainMilliseconds, 1) + " ms"}})};
}

} // namespace newsglass::cli
