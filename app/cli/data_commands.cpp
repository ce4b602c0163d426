#include "cli/command_line.h"
#include "core/api/data.h"

namespace newsglass::cli {
namespace {

/// Adds an option that takes one of two words.
template <class Target, class Value>
void addEither(CLI::App& options, const std::string& name, Target& target, std::pair<const char*, Value> one,
               std::pair<const char*, Value> other, const std::string& help) {
    const auto take = [=, &target](const std::string& word) { target = word == one.first ? one.second : other.second; };
    options.add_option_function<std::string>(name, take, help)->check(CLI::IsMember({one.first, other.first}));
}

void addReading(CLI::App& options, api::LogRequest& request) {
    LogOptions& log = request.options;
    options.add_option("PATH", request.path, "MIND, EB-NeRD or ordinary tables: a folder, an archive or one table")
        ->required();
    options.add_flag("--dry-run", request.dryRun, "Show the plan and the ledger, and write nothing");
    options.add_option("--recipe", request.recipe, "Follow the plan that --dry-run --json printed for another log");
    const auto map = [&log](const std::vector<std::string>& pairs) {
        std::ranges::transform(pairs, std::back_inserter(log.columns), parseColumnChoice);
    };
    options
        .add_option_function<std::vector<std::string>>("--map", map,
                                                       "ROLE=COLUMN, such as reader=visitor; may be repeated")
        ->delimiter(',')
        ->allow_extra_args(false);
    addList(options, "--clicks", log.clicks, "The label's values, or the tables, that mean a click");
    addList(options, "--shown", log.shown, "Those that mean shown and not clicked");
    addList(options, "--ignore", log.ignored, "Those to leave out; '*' for all that are not known");
    addRepeated(options, "--skip", log.skip, "Pass over the files that match this pattern; may be repeated");
    options.add_flag("--allow-left-out", log.allowLeftOut, "Go on even if over a third of the rows are left out");
    addList(options, "--keep", log.keep, "Keep these other columns, even if they could identify readers");
    addList(options, "--drop", log.drop, "Do not keep these other columns");
    addEither(options, "--html", log.html, std::pair("strip", Html::Strip), {"keep", Html::Keep},
              "For tags and entities in the articles");
    options.add_option("--zone", log.zone, "The log's time zone, such as Europe/Copenhagen; default UTC");
    addEither(options, "--date-order", log.dateOrder, std::pair("dmy", DateOrder::DayFirst),
              {"mdy", DateOrder::MonthFirst}, "For dates such as 03/04/2024");
    options.add_option_function<std::string>(
        "--articles", [&log](const std::string& file) { log.articles = file; },
        "The articles table, if it does not lie with the log");
    options.add_option_function<std::string>(
        "--bodies", [&log](const std::string& file) { log.bodies = file; },
        "For MIND: the crawler's JSON, if it is not msn.json in the folder");
}

void addImport(CommandLine& commands) {
    auto [options, request] = commands.add("import", "Read a click log into a new workspace", api::importData);
    addReading(options, request);
    options.add_option("--vectors", request.vectors, "Pretrained word vectors in GloVe's text format");
    CLI::Option* language = options.add_option("--language-model", request.languageModel,
                                               "For word vectors and DIGAT's graph: a folder, or a name to fetch from "
                                               "Hugging Face; by default all-MiniLM-L6-v2");
    language->expected(0, 1)->default_str("default");
    options.add_flag("--graph-only", request.graphOnly, "Take no word vectors from it")->needs(language);
    addEither(options, "--histories", request.options.histories, std::pair("fixed", Histories::Fixed),
              {"growing", Histories::Growing},
              "fixed: as published, MIND's default; growing: with the log's earlier clicks, EB-NeRD's");
}

void addErase(CommandLine& commands) {
    auto [options, request] =
        commands.add("erase", "Remove a reader for good, with their impressions and bookmarks", api::erase);
    options.add_option("--reader", request.reader, "Their id")->required();
    options.add_flag("--dry-run", request.dryRun, "Only list what would go");
    // Only the JSON lists the runs.
    options.get_option("--json")->each([&request](const std::string& /*value*/) { request.remeasure = true; });
}

void addRename(CommandLine& commands) {
    auto [options, request] =
        commands.add("rename", "Give names to categories and other coded values", api::renameValues);
    addRepeated(options, "--category", request.categories, "OLD=NEW, such as 142=Sport; may be repeated");
    addRepeated(options, "--value", request.values, "Likewise for a value of --field");
    options.add_option("--table", request.lookupTable, "A lookup table of codes and names, for --field");
    options.add_option("--field", request.field, "category (default), subcategory, or another column of the log");
}

} // namespace

void addDataCommands(CommandLine& commands) {
    const auto demo = commands.add("demo", "Make a workspace that holds the synthetic demo newspaper", api::demo);
    demo.options.add_option("--seed", demo.request.seed, "Default 1")->check(CLI::NonNegativeNumber);
    addImport(commands);
    const auto adding =
        commands.add("add", "Add a later log to a workspace, skipping what is already stored", api::addData);
    addReading(adding.options, adding.request);
    adding.options.add_option("--split", adding.request.split, "A name for the new split; by default its first day");
    addErase(commands);
    addRename(commands);
    commands.add("info", "Describe a workspace's data and runs", api::info);
    const auto copy = commands.add("copy", "Write a whole copy of a workspace, even while it is in use", api::copy);
    copy.options.add_option("OUT", copy.request.target, "The new file")->required();
}

} // namespace newsglass::cli
