#include "cli/command_line.h"

#include "cli/console.h"
#include "cli/serve.h"
#include "core/api/doctor.h"
#include "core/recommend/baselines.h"
#include "datasets/plain_text.h"
#include "terminal_text.h"

#include <iostream>

namespace newsglass::cli {

CommandLine::CommandLine() {
    app_.set_version_flag("--version", NEWSGLASS_VERSION);
    app_.require_subcommand(1);
    addDataCommands(*this);
    addRunCommands(*this);
    addScoringCommands(*this);
    addOverviewCommands(*this);
    addEditorialCommands(*this);
    CLI::App& doctor = *app_.add_subcommand("doctor", "Try each GPU, and say why one cannot be used");
    doctor.add_flag("--json", json_, "Print one JSON object");
    doctor.callback(
        [this] { chosen_ = [](api::Client& /*client*/, const Progress& /*progress*/) { return api::doctor(); }; });
    declare("serve", "Answer commands as JSON Lines, on standard input and output", serve);
}

CLI::App& CommandLine::declare(const std::string& name, const std::string& description, const Call& call) {
    CLI::App& options = *app_.add_subcommand(name, description);
    options.add_option("WS", workspace_, "The workspace file")->required();
    options.add_flag("--json", json_, "Print one JSON object");
    options.add_option("--device", device_, "auto (default), cpu, cuda or cuda:N");
    options.callback([this, call] { chosen_ = call; });
    return options;
}

int CommandLine::run(int argc, char** argv) {
    try {
        app_.parse(argc, argv);
    } catch (const CLI::ParseError& failure) {
        return app_.exit(failure) == 0 ? 0 : 2;
    }
    api::Client client(workspace_, device_);
    client.note = note;
    client.status = showPassing;
    const api::Report report = chosen_(client, consoleProgress());
    showPassing("");
    if (report.json.is_null()) {
        return 0;
    }
    if (json_) {
        std::ranges::for_each(report.notes, note);
    }
    std::cout << (json_ ? jsonForTerminal(report.json.dump(2, ' ', false, Json::error_handler_t::replace)) + "\n"
                        : forTerminal(report.text))
              << std::flush;
    if (!std::cout) {
        throw Error("Cannot write the result to standard output.");
    }
    return 0;
}

api::Report CommandLine::run(const std::string& command, const Json& options, api::Client& client,
                             const Progress& progress) {
    const std::vector<CLI::App*> named =
        app_.get_subcommands([&](const CLI::App* each) { return each->get_name() == command; });
    if (named.empty() || command == "serve" || command == "doctor") {
        throw UsageError("There is no command " + excerpt(command) + ".");
    }
    std::vector<std::string> arguments{command, "--json"};
    std::ranges::move(argumentsOf(*named.front(), options, client.file()), std::back_inserter(arguments));
    std::ranges::reverse(arguments);
    try {
        app_.parse(arguments);
    } catch (const CLI::ParseError& failure) {
        throw UsageError(failure.what());
    }
    return chosen_(client, progress);
}

void addModel(CLI::App& options, api::RunChoice& choice, std::vector<std::string> others) {
    for (auto place = others.begin(); const ModelInfo* model : allModels()) {
        place = others.emplace(place, model->key) + 1;
    }
    options.add_option("--model", choice.model)->transform(CLI::IsMember(others, CLI::ignore_case));
}

void addAnyModel(CLI::App& options, api::RunChoice& choice) {
    std::string keys;
    for (const ModelInfo* model : allRecommenders()) {
        keys += std::string(model->key) + ", ";
    }
    options.add_option("--model", choice.model, keys + "or a connected model's name");
}

void addRun(CLI::App& options, api::RunChoice& choice) {
    options.add_option("--run", choice.run, "A run's id, instead of the model's active run");
}

void addSettings(CLI::App& options, api::RunChoice& choice) {
    addRepeated(options, "--set", choice.settings, "KEY=VALUE; may be repeated");
}

void addScoring(CLI::App& options, api::ScoringRequest& request) {
    addAnyModel(options, request);
    addRun(options, request);
    addSettings(options, request);
    options.add_option("--split", request.split, "By default the run's test split");
}

void addRules(CLI::App& options, api::RuleRequest& request, const std::string& top) {
    addRepeated(options, "--cap", request.caps, "CATEGORY=N or COLUMN:VALUE=N: at most N in the top");
    addRepeated(options, "--floor", request.floors, "As --cap: at least N in the top");
    options.add_option("--max-age", request.maxAge, "None in the top that is older than this many hours")
        ->check(CLI::Range(0, 1'000'000));
    addRepeated(options, "--pin", request.pins, "ARTICLE or ARTICLE=PLACE: it stands there wherever it is on offer");
    options.add_option("--top", request.top, top)->check(CLI::Range(1, 1'000'000));
}

void addCsv(CLI::App& options, api::Output& file) {
    options.add_option("--csv", file, "Also write the numbers to this file");
}

void addCandidate(CLI::App& options, api::CaseRequest& request) {
    options.add_option("--impression", request.impression, "Its id")->required();
    options.add_option("--article", request.article, "A candidate's id, or any other article's")
        ->required()
        ->check(CLI::Validator([](const std::string& id) { return id.empty() ? "An id is not empty" : ""; }, ""));
}

} // namespace newsglass::cli
