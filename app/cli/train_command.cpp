#include "cli/common.h"
#include "cli/console.h"
#include "core/train/preparation.h"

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
        TrainRequest request{std::string(model->key), preset, options.seed, overrides};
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
    return workspace.run(training.run());
}

} // namespace

Report train(const Options& options, const Progress& progress) {
    if (options.model.empty() && !options.run) {
        throw UsageError("Name a model with --model, or all.");
    }
    const std::vector<TrainRequest> requests = options.run ? std::vector<TrainRequest>() : requestsOf(options);
    const Device device = chooseDevice(options.device);
    Workspace workspace = Workspace::open(options.workspace);
    std::vector<Run> runs;
    if (options.run) {
        runs.push_back(
            complete(workspace, Training::resume(workspace, chosenRun(workspace, options).id, device), progress));
    }
    for (const TrainRequest& request : requests) {
        if (const auto unfinished = options.resume ? unfinishedRun(workspace, request.model) : std::nullopt) {
            note("Resuming run " + std::to_string(*unfinished) + " with the settings that it began with.");
            runs.push_back(complete(workspace, Training::resume(workspace, *unfinished, device), progress));
        } else if (const auto finished = options.resume ? workspace.activeRun(request.model) : std::nullopt) {
            note(headingOf(workspace, *finished) + " has finished already.");
            runs.push_back(*finished);
        } else {
            prepareTraining(workspace, request, device, progress);
            runs.push_back(complete(workspace, Training::start(workspace, request, device), progress));
        }
    }
    return runsReport(runs);
}

} // namespace newsglass::cli
