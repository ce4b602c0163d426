#include "cli/command_line.h"
#include "core/api/connect.h"
#include "core/api/runs.h"

namespace newsglass::cli {
namespace {

void addRunData(CLI::App& options, api::NewRunRequest& request) {
    addList(options, "--train-on", request.data.trainOn, "The splits that the run learns from; default train");
    options.add_option("--test-on", request.data.testOn,
                       "The one that measures it; default dev, or the newest that is left");
    options.add_option("--name", request.name, "A name for the run");
}

void addTraining(CLI::App& options, api::TrainingRequest& request) {
    addSettings(options, request);
    options.add_option("--preset", request.preset, "quick (default) or paper");
    options.add_option("--epochs", request.epochs,
                       "The most passes over the training data; 0 keeps the untrained start");
    options.add_flag("--keep-epochs", request.keepsEpochs, "Store the weights of every epoch, for --intervene epoch:N");
    addRunData(options, request);
}

void addSweep(CommandLine& commands) {
    auto [options, request] =
        commands.add("sweep", "Train a model under each combination of settings and seeds", api::sweep);
    addModel(options, request);
    addTraining(options, request);
    options.add_option("--grid", request.grid, "KEY=A,B…; may be repeated");
    addList(options, "--seeds", request.seeds, "Default 1")->check(CLI::NonNegativeNumber);
}

void addTrain(CommandLine& commands) {
    auto [options, request] = commands.add("train", "Train a model, or all six", api::train);
    addModel(options, request, {"all"});
    addRun(options, request);
    addTraining(options, request);
    options.add_option("--seed", request.seed, "Default 1")->check(CLI::NonNegativeNumber);
    options
        .add_option_function<std::string>(
            "--imitate", [&request](const std::string& /*served*/) { request.data.imitatesServed = true; },
            "Learn the served order in place of the clicks, as a stand-in for that system")
        ->check(CLI::IsMember({"served"}));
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

void addConnect(CommandLine& commands) {
    using Kind = connected::Connection::Kind;
    auto [options, request] =
        commands.add("connect", "Check a model of your own, and keep it under a name", api::connect);
    connected::Connection& connection = request.connection;
    options.add_option("NAME", request.name, "What --model then calls it. Alone, it checks that model again")
        ->required();
    std::vector<CLI::Option*> ways{options.add_flag("--remove", request.remove, "Forget it, with its stored results")};
    const auto addWay = [&](const std::string& name, Kind kind, const std::string& form, const std::string& help) {
        const auto take = [&connection, kind](const std::string& target) {
            connection.kind = kind;
            connection.target = target.empty() ? " " : target; // Refused later, and not taken for no target.
        };
        CLI::Option* way = options.add_option_function<std::string>(name, take, help)->type_name(form);
        for (CLI::Option* other : ways) {
            way->excludes(other);
        }
        return ways.emplace_back(way);
    };
    CLI::Option* python = addWay("--python", Kind::Python, "FILE:FUNCTION", "A Python function");
    addWay("--command", Kind::Command, "TEXT", "A program that speaks JSON Lines, as a shell command");
    CLI::Option* url = addWay("--url", Kind::Url, "URL", "An HTTP endpoint");
    addWay("--socket", Kind::Socket, "PATH", "A Unix socket that speaks JSON Lines");
    options.add_option("--interpreter", connection.interpreter, "By default the python3 on PATH")->needs(python);
    options.add_option("--protocol", connection.protocol, "newsglass, v2 or mlflow; by default as the URL ends")
        ->needs(url);
    options.add_option("--token-from", connection.tokenVariable, "The environment variable that holds a bearer token")
        ->needs(url);
    options.add_option("--folder", connection.folder, "Where a program is started; by default here");
    addList(options, "--send", connection.sent, "Send only these fields; in a table, NAME=FIELD renames one");
    options.add_option("--history", connection.history, "How many of the latest clicks it reads; default 1000")
        ->check(CLI::Range(1, 1000));
    options.add_option("--batch", connection.batch, "The most requests in a call; default 512")
        ->check(CLI::Range(1, 100'000));
    options.add_option("--timeout", connection.timeout, "The seconds that a call may take; default 60")
        ->check(CLI::Range(0.01, 86'400.0));
    options.add_option("--budget", connection.budget, "The seconds that a method of explaining may take; default 20")
        ->check(CLI::Range(0.001, 86'400.0));
    for (const char* name : {"--folder", "--send", "--history", "--batch", "--timeout", "--budget"}) {
        options.get_option(name)->each([&request](const std::string& /*value*/) { request.hasOptions = true; });
    }
    options.add_flag("--dry-run", request.dryRun, "Only say where the readers' data would go")->excludes(ways.front());
}

} // namespace

void addRunCommands(CommandLine& commands) {
    for (const auto add : {addTrain, addSweep, addRuns, addBench, addWeights, addOtherSystem, addConnect}) {
        add(commands);
    }
}

} // namespace newsglass::cli
