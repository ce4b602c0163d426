#include "cli/command_line.h"
#include "core/api/runs.h"

namespace newsglass::cli {
namespace {

void addRunData(CLI::App& options, api::NewRunRequest& request) {
    addList(options, "--train-on", request.data.trainOn, "The splits that the run learns from; default train");
    options.add_option("--test-on", request.data.testOn,
                       "The one that measures it; default dev, or the newest that is left");
    options.add_option("--name", request.name, "A name for the run");
}

void addTrain(CommandLine& commands) {
    auto [options, request] = commands.add("train", "Train a model, or all six", api::train);
    addModel(options, request, {"all"});
    addRun(options, request);
    addSettings(options, request);
    options.add_option("--preset", request.preset, "quick (default) or paper");
    options.add_option("--seed", request.seed, "Default 1")->check(CLI::NonNegativeNumber);
    options.add_option("--epochs", request.epochs, "The most passes over the training data");
    addRunData(options, request);
    options.get_option("--run")->needs(options.add_flag("--resume", request.resume, "Go on with an unfinished run"));
}

void addRuns(CommandLine& commands) {
    auto [options, request] = commands.add("runs", "List the runs; choose, rename or delete one", api::runs);
    options.add_option("--activate", request.activated, "Make this run the one that its model's name stands for");
    options.add_option("--rename", request.renamed, "An empty NAME takes the name away")->type_name("ID NAME");
    options.add_option("--delete", request.deleted, "Delete this run, after saying what goes with it");
}

void addBench(CommandLine& commands) {
    auto [options, request] =
        commands.add("bench", "Time a model's training, ranking and explaining; no run is kept", api::bench);
    addModel(options, request);
    addSettings(options, request);
    options.add_option("--preset", request.preset, "quick (default) or paper");
    options.add_option("--batch", request.batch, "Clicks in each step; by default the preset's");
    options.add_option("--seconds", request.seconds, "Of training; default 10")->check(CLI::Range(0.01, 86'400.0));
    options.add_flag("--separate-clicks", request.separateClicks, "Let no two clicks share a reader's encoding");
}

void addWeights(CommandLine& commands) {
    const auto out = commands.add("export-weights", "Write a run's weights as safetensors", api::weightsOut);
    out.options.add_option("FILE", out.request.file, "The new file")->required();
    addModel(out.options, out.request);
    addRun(out.options, out.request);

    auto [options, request] =
        commands.add("import-weights", "Make a run of the weights in a safetensors file", api::weightsIn);
    options.add_option("FILE", request.file, "From export-weights, or from PyTorch")->required();
    addModel(options, request);
    addSettings(options, request);
    options.add_option("--preset", request.preset, "For a file of nothing but tensors: quick (default) or paper");
    addRunData(options, request);
}

void addOtherSystem(CommandLine& commands) {
    auto [options, request] =
        commands.add("other-system", "Bring in another system's ranking, and compare the runs", api::otherSystem);
    auto* file = options.add_option("FILE", request.predictions, "MIND's prediction.txt");
    options.add_option("--split", request.split, "The one that FILE ranks; by default the runs' test split")
        ->needs(file);
    options.add_flag("--by-id", request.byId, "FILE ranks each impression's candidates in the order of their ids")
        ->needs(file);
    auto* served = options.add_flag("--served", request.served, "Take the log's served positions")->excludes(file);
    options.add_flag("--remove", request.remove, "Drop the one that is there")->excludes(file, served);
}

} // namespace

void addRunCommands(CommandLine& commands) {
    for (const auto add : {addTrain, addRuns, addBench, addWeights, addOtherSystem}) {
        add(commands);
    }
}

} // namespace newsglass::cli
