#include "cli/command_line.h"
#include "core/api/overview.h"
#include "core/models/model_report.h"

namespace newsglass::cli {
namespace {

CLI::Option* addWhere(CLI::App& options, std::vector<std::string>& where) {
    return addRepeated(options, "--where", where, "FACET=VALUE; may be repeated");
}

/// Adds the options of a command on several runs and the baselines.
template <class Request>
Command<Request> surveying(Command<Request> command) {
    addList(command.options, "--model", command.request.models, "Every run of these models; by default of all");
    addList(command.options, "--run", command.request.runs, "These runs");
    addSlice(command.options, command.request);
    return command;
}

/// Adds the options of a command that explains a sample of one run's recommendations.
template <class Request>
Command<Request> sampling(Command<Request> command) {
    addAnyModel(command.options, command.request);
    addRun(command.options, command.request);
    command.options.add_option("--sample", command.request.sample, "Recommendations to explain")
        ->check(CLI::Range(1, 1'000'000));
    addSlice(command.options, command.request);
    return command;
}

void addMetrics(CommandLine& commands) {
    auto [options, request] =
        surveying(commands.add("metrics", "Measure runs and baselines, with intervals", api::metrics));
    options.add_option("--compare", request.compare, "A,B: each a run's id, a model, mean:MODEL or a baseline")
        ->delimiter(',')
        ->expected(2);
    addList(options, "--by", request.by, "Also for each value of a facet, or for each saved filter with filters");
    addRepeated(options, "--intervene", request.interventions, "Also measure the runs under this, as rank takes it");
    options.add_option("--list", request.list, "Also the N worst impressions of the first run")
        ->check(CLI::NonNegativeNumber);
}

void addFilters(CommandLine& commands) {
    auto [options, request] =
        commands.add("filters", "List the facets and saved filters; save or remove a filter", api::filters);
    options.add_option("--split", request.split, "By default the active runs' test split");
    auto* name = options.add_option("NAME", request.name, "The filter to save or remove");
    auto* where = addWhere(options, request.where)->needs(name);
    options.add_flag("--remove", request.remove, "Remove it")->needs(name)->excludes(where);
}

void addModelReport(CommandLine& commands, const ModelInfo& model) {
    auto [options, request] =
        commands.add(std::string(model.report->command), std::string(model.report->description), api::modelReport);
    request.model = model.key;
    addRun(options, request);
    addCsv(options, request.csv);
}

} // namespace

void addSlice(CLI::App& options, api::SurveyRequest& request) {
    options.add_option("--split", request.split, "By default one that none of the runs trained on");
    addWhere(options, request.where);
    options.add_option("--filter", request.filter, "A saved filter");
    addCsv(options, request.csv);
}

void addOverviewCommands(CommandLine& commands) {
    addMetrics(commands);
    surveying(commands.add("agreement", "Say how alike the runs' and baselines' recommendations are", api::agreement));
    const auto exposure =
        surveying(commands.add("exposure", "Set what is recommended against what was shown and read", api::exposure));
    exposure.options.add_option("--top", exposure.request.top, "Articles to list for each; default 10")
        ->check(CLI::PositiveNumber);

    sampling(commands.add("drivers", "Find the clicks, categories and words that drive a run's first choices",
                          api::drivers));
    const auto whoGets = sampling(commands.add("who-gets", "Say who is recommended an article, and why", api::whoGets));
    whoGets.options.add_option("--article", whoGets.request.article, "Its id")->required();
    const auto find = sampling(commands.add("find", "List the cases worth a look", api::findCases));
    find.options.add_option("--against", find.request.against,
                            "A run's id, a model or a baseline; default category-share");
    find.options.add_option("--top", find.request.top, "Cases to list of each kind; default 10")
        ->check(CLI::PositiveNumber);

    const auto alike = commands.add("alike", "Count the other readers with the same driving clicks", api::alike);
    addScoring(alike.options, alike.request);
    addCandidate(alike.options, alike.request);
    addCsv(alike.options, alike.request.csv);

    addFilters(commands);
    for (const ModelInfo* model : allModels()) {
        if (model->report != nullptr) {
            addModelReport(commands, *model);
        }
    }
}

} // namespace newsglass::cli
