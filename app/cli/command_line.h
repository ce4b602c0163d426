#pragma once

#include "core/api/overview.h"
#include "core/api/report.h"

#include <CLI/CLI.hpp>

namespace newsglass::cli {

/// One command's options, each bound to a member of its request.
template <class Request>
struct Command {
    CLI::App& options;
    Request& request;
};

/// The commands that have been declared, and the one that the arguments chose.
class CommandLine {
public:
    CommandLine();

    /// Declares a command that takes a workspace and calls `verb`.
    template <class Request>
    Command<Request> add(const std::string& name, const std::string& description, api::Verb<Request>* verb) {
        const auto request = std::make_shared<Request>();
        const auto call = [verb, request](api::Client& client, const Progress& progress) {
            return verb(client, *request, progress);
        };
        return {declare(name, description, call), *request};
    }

    /// Parses the arguments, runs the command and prints its report. Returns the exit status.
    int run(int argc, char** argv);
    /// Runs a command of `serve`, whose options are the members of a JSON object. Throws UsageError for bad ones.
    api::Report run(const std::string& command, const Json& options, api::Client& client, const Progress& progress);

private:
    using Call = std::function<api::Report(api::Client&, const Progress&)>;

    CLI::App& declare(const std::string& name, const std::string& description, const Call& call);

    CLI::App app_{"Trains news recommenders, and shows why they rank what they rank.", "newsglass-cli"};
    Call chosen_;
    std::string workspace_;
    std::string device_ = "auto";
    bool json_ = false;
};

void addDataCommands(CommandLine& commands);
void addRunCommands(CommandLine& commands);
void addScoringCommands(CommandLine& commands);
void addOverviewCommands(CommandLine& commands);
void addEditorialCommands(CommandLine& commands);

/// Adds an option that may be repeated, and takes one value each time.
template <class Values>
CLI::Option* addRepeated(CLI::App& options, const std::string& name, Values& values, const std::string& help) {
    return options.add_option(name, values, help)->allow_extra_args(false);
}

/// Adds an option that may be repeated, and takes one value or several with commas between them.
template <class Values>
CLI::Option* addList(CLI::App& options, const std::string& name, Values& values, const std::string& help) {
    return addRepeated(options, name, values, help)->delimiter(',');
}

/// Adds `--model`, which takes the key of one of our models, or one of `others`.
void addModel(CLI::App& options, api::RunChoice& choice, std::vector<std::string> others = {});
/// Adds `--model`, which also takes a baseline's key or a connected model's name.
void addAnyModel(CLI::App& options, api::RunChoice& choice);
void addRun(CLI::App& options, api::RunChoice& choice);
void addSettings(CLI::App& options, api::RunChoice& choice);
/// Adds `--model` for any recommender, `--run`, `--set` and `--split`.
void addScoring(CLI::App& options, api::ScoringRequest& request);
/// Adds the editorial rules. `top` is the help of `--top`.
void addRules(CLI::App& options, api::RuleRequest& request, const std::string& top);
/// Adds `--split`, `--where`, `--filter` and `--csv`.
void addSlice(CLI::App& options, api::SurveyRequest& request);
void addCsv(CLI::App& options, api::Output& file);
void addCandidate(CLI::App& options, api::CaseRequest& request);

} // namespace newsglass::cli
