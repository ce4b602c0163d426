#include "cli/command_line.h"
#include "core/analysis/editorial/inquiry.h"
#include "core/api/editorial.h"

namespace newsglass::cli {
namespace {

/// Adds the options of a question about one recommender.
template <class Request>
Command<Request> asking(Command<Request> command) {
    addAnyModel(command.options, command.request);
    addRun(command.options, command.request);
    addSlice(command.options, command.request);
    return command;
}

template <class Request>
Command<Request> askingOfTop(Command<Request> command) {
    command.options.add_option("--top", command.request.rules.top, "The length of a list; default 5")
        ->check(CLI::Range(1, overview::longestList));
    return asking(command);
}

} // namespace

void addEditorialCommands(CommandLine& commands) {
    const auto reach =
        askingOfTop(commands.add("reach", "Say what holds an article back, over its whole life", api::reach));
    reach.options.add_option("--article", reach.request.article, "Its id")->required();
    reach.options.add_option("--headline", reach.request.headline, "Try this headline");
    reach.options.add_option("--category", reach.request.category, "Try this category");

    const auto bubble =
        askingOfTop(commands.add("bubble", "Measure how narrow and how different the readers' lists are", api::bubble));
    bubble.options.add_option("--list", bubble.request.list, "Also the N narrowest lists, with their readers")
        ->check(CLI::NonNegativeNumber);

    const auto rules = asking(commands.add("rules", "Measure what editorial rules change and cost", api::rules));
    addRules(rules.options, rules.request.rules, "The length of a list; default 5");

    const auto changes = askingOfTop(
        commands.add("changes", "Split a change between two periods or runs into its causes", api::changes));
    changes.options
        .add_option("--from", changes.request.from, "DAY or DAY..DAY of --model; a run's id or a model; or NAME@DAY")
        ->required();
    changes.options.add_option("--to", changes.request.to, "As --from")->required();
    changes.options.add_option("--category", changes.request.category,
                               "Whose exposure to split; by default the one that moved most");

    asking(commands.add("parameters", "Give the main things that a ranking goes by, with the share of each",
                        api::parameters));
}

} // namespace newsglass::cli
