#include "core/api/runs.h"

#include "core/analysis/benchmark.h"
#include "core/models/common_settings.h"
#include "core/models/registry.h"
#include "core/runtime/preparation.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/train/sweep.h"
#include "datasets/joined.h"

#include <algorithm>
#include <cmath>

namespace newsglass::api {
namespace {

/// The request for each model, all checked before any is trained. With `all`, a setting goes to models that have it.
std::vector<TrainRequest> requestsOf(const TrainingRequest& request) {
    const Preset preset = parsePreset(request.preset);
    std::vector<Override> overrides = request.overrides();
    if (request.epochs) {
        overrides.push_back({"epochs", std::to_string(*request.epochs)});
    }
    const std::vector<const ModelInfo*> models = request.model == "all"
                                                     ? std::vector(allModels().begin(), allModels().end())
                                                     : std::vector{&modelInfo(request.model)};
    std::vector<TrainRequest> requests;
    for (const ModelInfo* model : models) {
        TrainRequest planned{
            std::string(model->key), preset, request.seed, overrides, request.data, checkedName(request.name),
            request.keepsEpochs};
        std::erase_if(planned.overrides, [&](const Override& change) {
            const auto has = [&](const ModelInfo* other) { return other->defaults(preset).has(change.key); };
            return !has(model) && std::ranges::any_of(models, has);
        });
        model->configure(preset, planned.overrides);
        requests.push_back(std::move(planned));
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

Run complete(Client& client, Training training, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    const std::string heading = headingOf(workspace, workspace.run(training.run()));
    const bool imitates = workspace.run(training.run()).data.imitatesServed;
    const auto show = [&](const TrainStatus& status) {
        const std::string where = heading + ", epoch " + fixed(std::ceil(status.epoch), 0) + " of at most " +
                                  std::to_string(status.epochLimit);
        const std::string speed = fixed(status.samplesPerSecond, 0) + " samples/s";
        for (const CurvePoint& point : status.points) {
            if (point.series == lossSeries) {
                client.status(where + ": loss " + fixed(point.value, 3) + ", " + speed + ", up to " +
                              fixed(status.secondsLeft, 0) + " s left");
            } else if (point.series == validationSeries && imitates) {
                client.note(where + ": τ with the served order " + fixed(2 * point.value - 1, 3) + " on validation, " +
                            speed);
            } else if (point.series == validationSeries) {
                client.note(where + ": validation AUC " + fixed(point.value, 4) + ", " + speed);
            }
        }
    };
    while (training.advance(progress.stop, show)) {
    }
    if (progress.stop.stop_requested()) {
        throw Error("Stopped. Finished epochs are kept; add --resume to go on from where it was last saved.");
    }
    const Run run = workspace.run(training.run());
    if (run.data.imitatesServed) {
        client.note("Its explanations will say: " + standInText(run));
    }
    if (!run.signalCurves &&
        std::ranges::count(run.settings, Override{std::string(setting::addsSignals.key), "on"}) > 0) {
        client.note(
            "It ranks by content alone: signals are learned from real showings, and none was left to validate on.");
    }
    if (run.data.testOn.empty()) {
        client.note(
            "No labelled split is left to test it on. Once a later log has been added, evaluate measures it on that.");
    }
    if (const auto active = workspace.activeRun(run.model);
        !run.isTrial && active && active->pinned && active->id != run.id) {
        client.note(titleOf(*active) + " stays active, as it was chosen. To switch: newsglass-cli runs " +
                    workspace.file().string() + " --activate " + std::to_string(run.id));
    }
    return run;
}

/// The latest run that was begun for this very request, and has not failed.
std::optional<Run> runFor(const Workspace& workspace, const TrainRequest& request) {
    const std::vector<Override> settings =
        modelInfo(request.model).configure(request.preset, settled(request, workspace).overrides).overrides();
    const RunData data = completed(request.data, workspace);
    std::optional<Run> found;
    for (const Run& run : workspace.runs()) {
        if (run.origin == Origin::Trained && run.state != RunState::Failed &&
            (run.keepsEpochs || !request.keepsEpochs) &&
            std::tie(run.model, run.preset, run.seed, run.settings, run.data) ==
                std::tie(request.model, request.preset, request.seed, settings, data) &&
            (!found || found->state != RunState::Finished)) {
            found = run;
        }
    }
    return found;
}

} // namespace

Report sweep(Client& client, const SweepRequest& request, const Progress& progress) {
    if (request.model.empty()) {
        throw UsageError("Name a model with --model.");
    }
    Workspace& workspace = client.workspace();
    const std::vector<std::uint64_t> seeds = request.seeds.empty() ? std::vector{request.seed} : request.seeds;
    std::vector<Run> runs;
    for (const TrainRequest& planned : sweepOf(requestsOf(request).front(), request.grid, seeds)) {
        const std::optional<Run> begun = runFor(workspace, planned);
        if (begun && begun->state == RunState::Finished) {
            runs.push_back(*begun);
            continue;
        }
        prepareTraining(workspace, planned, client.device(), progress);
        runs.push_back(complete(client,
                                begun ? Training::resume(workspace, begun->id, client.device())
                                      : Training::start(workspace, planned, client.device()),
                                progress));
    }
    Json groups = Json::array();
    std::vector<std::vector<std::string>> rows{{"Settings", "Runs", "Validation AUC", "Test AUC", "Over seeds, SD"}};
    for (const Setup& setup : setupsOf(runs)) {
        Json settings = Json::object();
        std::vector<std::string> varied;
        for (const std::string& entry : request.grid) {
            const Override& own =
                *std::ranges::find(setup.runs.front().settings, parseOverride(entry).key, &Override::key);
            settings[own.key] = own.value;
            varied.push_back(own.key + "=" + own.value);
        }
        std::vector<RunId> ids(setup.runs.size());
        std::ranges::transform(setup.runs, ids.begin(), &Run::id);
        groups.push_back({{"settings", settings},
                          {"runs", ids},
                          {"validation_auc", orNull(setup.validationAuc)},
                          {"auc", orNull(setup.auc)},
                          {"content_auc", orNull(setup.contentAuc)},
                          {"auc_sd", orNull(setup.aucSpread)}});
        const auto figure = [](const std::optional<double>& value) { return value ? fixed(*value, 4) : "-"; };
        rows.push_back({varied.empty() ? "the preset's" : joined(varied, ", "), Json(ids).dump(),
                        figure(setup.validationAuc), figure(setup.auc), figure(setup.aucSpread)});
    }
    return {{{"model", request.model}, {"groups", groups}},
            table(rows) +
                "The best on validation comes first. Choose by that: a choice by the test AUC flatters it.\n"};
}

Report train(Client& client, const TrainingRequest& request, const Progress& progress) {
    if (request.model.empty() && !request.run) {
        throw UsageError("Name a model with --model, or all.");
    }
    const std::vector<TrainRequest> requests = request.run ? std::vector<TrainRequest>() : requestsOf(request);
    const Placement placement = Placement::fromEnvironment();
    Device device = client.device();
    if (placement.size > 1 && device.gpu >= 0 && client.deviceChoice().find(':') == std::string::npos) {
        device = chooseDevice(deviceName({placement.localRank}));
    }
    Workspace& workspace = client.workspace();
    const auto link = placement.size > 1 ? std::make_unique<ProcessGroup>(placement, device) : nullptr;
    const ProcessGroup* processes = link.get();
    if (placement.rank > 0) {
        followTraining(workspace, *link, device, progress.stop);
        return {};
    }
    std::vector<Run> runs;
    if (request.run) {
        runs.push_back(
            complete(client, Training::resume(workspace, request.find(workspace).id, device, processes), progress));
    }
    for (const TrainRequest& planned : requests) {
        if (const auto unfinished = request.resume ? unfinishedRun(workspace, planned.model) : std::nullopt) {
            client.note("Resuming " + titleOf(workspace.run(*unfinished)) +
                        " with the settings and the splits that it began with.");
            runs.push_back(complete(client, Training::resume(workspace, *unfinished, device, processes), progress));
        } else if (const auto finished = request.resume ? workspace.activeRun(planned.model) : std::nullopt) {
            client.note(headingOf(workspace, *finished) + " has finished already.");
            runs.push_back(*finished);
        } else {
            prepareTraining(workspace, planned, device, progress);
            runs.push_back(complete(client, Training::start(workspace, planned, device, processes), progress));
        }
    }
    if (link) {
        dismiss(*link);
    }
    return runsReport(runs);
}

Report bench(Client& client, const BenchRequest& request, const Progress& progress) {
    if (request.model.empty()) {
        throw UsageError("Name a model with --model.");
    }
    TrainRequest planned = requestsOf({static_cast<const NewRunRequest&>(request)}).front();
    if (request.batch) {
        planned.overrides.push_back({"batch", std::to_string(*request.batch)});
    }
    const ModelInfo& model = modelInfo(planned.model);
    const int batch = model.configure(planned.preset, planned.overrides)[setting::batch];
    const Device device = client.device();
    Workspace& workspace = client.workspace();
    const Speed speed = measureSpeed(workspace, planned, device, request.seconds, request.separateClicks, progress);
    const std::string precision = speed.bfloat16 ? "bf16" : "fp32";
    return {{{"model", model.key},
             {"preset", presetName(planned.preset)},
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
            std::string(model.name) + ", " + std::string(presetName(planned.preset)) + " preset, batch " +
                std::to_string(batch) + ", " + precision + ", on " + describeDevice(device) + "\n" +
                table({{"Matrix product", fixed(speed.gemmGflops, 0) + " GFLOP/s"},
                       {"Training", fixed(speed.samplesPerSecond, 1) + " samples/s, or " +
                                        fixed(speed.samplesPer100Gflops(), 1) + " for each 100 GFLOP/s"},
                       {"Peak memory", fixed(speed.peakMegabytes, 0) + " MB"},
                       {"Ranking an impression, p95", fixed(speed.rankMilliseconds, 1) + " ms"},
                       {"Leaving each click out, p95", fixed(speed.explainMilliseconds, 1) + " ms"}})};
}

} // namespace newsglass::api
