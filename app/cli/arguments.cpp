#include "cli/arguments.h"

#include "cli/console.h"
#include "core/models/registry.h"

#include <CLI/CLI.hpp>

namespace newsglass::cli {
namespace {

/// Declares the commands, and keeps what the command line says.
class Parser {
public:
    Parser() {
        app.set_version_flag("--version", NEWSGLASS_VERSION);
        app.require_subcommand(1);

        add("demo", "Make a workspace that holds the synthetic demo newspaper", demo)
            .add_option("--seed", options.seed, "Default 1")
            ->check(CLI::NonNegativeNumber);

        CLI::App& importing = addReading("import", "Read a click log into a new workspace", importData);
        importing.add_option("--vectors", options.vectors, "Pretrained word vectors in GloVe's text format");
        CLI::Option* language = importing.add_option("--language-model", options.languageModel,
                                                     "For word vectors and DIGAT's graph: a folder, or a name to fetch "
                                                     "from Hugging Face; by default all-MiniLM-L6-v2");
        language->expected(0, 1)->default_str("default");
        importing.add_flag("--graph-only", options.graphOnly, "Take no word vectors from it")->needs(language);
        importing
            .add_option("--histories", options.histories,
                        "fixed: as published, MIND's default; growing: with the log's earlier clicks, EB-NeRD's")
            ->check(CLI::IsMember({"fixed", "growing"}));

        addReading("add", "Add a later log to a workspace, skipping what is already stored", addData)
            .add_option("--split", options.addedSplit, "A name for the new split; by default its first day");
        CLI::App& erasing = add("erase", "Remove a reader for good, with their impressions and bookmarks", erase);
        erasing.add_option("--reader", options.reader, "Their id")->required();
        erasing.add_flag("--dry-run", options.dryRun, "Only list what would go");

        CLI::App& naming = add("rename", "Give names to categories and other coded values", renameValues);
        naming.add_option("--category", options.categoryNames, "OLD=NEW, such as 142=Sport; may be repeated")
            ->allow_extra_args(false);
        naming.add_option("--value", options.valueNames, "Likewise for a value of --field")->allow_extra_args(false);
        naming.add_option("--table", options.lookupTable, "A lookup table of codes and names, for --field");
        naming.add_option("--field", options.field, "category (default), subcategory, or another column of the log");

        add("info", "Describe a workspace's data and runs", info);
        add("copy", "Write a whole copy of a workspace, even while it is in use", copy)
            .add_option("OUT", options.path, "The new file")
            ->required();

        CLI::App& training = add("train", "Train a model, or all six", train);
        addModel(training, {"all"});
        training.add_option("--preset", options.preset, "quick (default) or paper");
        training.add_option("--seed", options.seed, "Default 1")->check(CLI::NonNegativeNumber);
        training.add_option("--epochs", options.epochs, "The most passes over the training data");
        addRunData(training);
        training.get_option("--run")->needs(
            training.add_flag("--resume", options.resume, "Go on with an unfinished run"));

        CLI::App& managing = add("runs", "List the runs; choose, rename or delete one", runs);
        managing.add_option("--activate", options.activated, "Make this run the one that its model's name stands for");
        managing.add_option("--rename", options.renamed, "An empty NAME takes the name away")->type_name("ID NAME");
        managing.add_option("--delete", options.deleted, "Delete this run, after saying what goes with it");

        CLI::App& timing = add("bench", "Time a model's training, ranking and explaining; no run is kept", bench);
        addModel(timing, {});
        timing.remove_option(timing.get_option("--run"));
        timing.add_option("--preset", options.preset, "quick (default) or paper");
        timing.add_option("--batch", options.batch, "Clicks in each step; by default the preset's");
        timing.add_option("--seconds", options.seconds, "Of training; default 10")->check(CLI::Range(0.01, 86'400.0));
        timing.add_flag("--separate-clicks", options.separateClicks, "Let no two clicks share a reader's encoding");

        addIntervening("evaluate", "Measure a run on a split", evaluate)
            .add_option("--predictions", options.out, "Write MIND's prediction.txt here");

        CLI::App& ranking =
            addIntervening("rank", "Rank an impression's candidates, or the catalogue for a reader", rank);
        ranking.add_option("--impression", options.impression, "Its id");
        ranking.add_option("--reader", options.reader, "Rank the catalogue after this reader's last impression");
        ranking.add_flag("--catalogue", options.catalogue, "Rank the catalogue at the moment of --impression");
        ranking.add_option("--without", options.without, "Leave these articles out of the history")
            ->delimiter(',')
            ->allow_extra_args(false);
        ranking.add_option("--top", options.top, "List only the first N")
            ->check(CLI::Range(1, std::numeric_limits<int>::max()));

        CLI::App& tracing = addIntervening("trace", "Record every tap of one forward pass", trace);
        addCandidate(tracing);
        tracing.add_option("--out", options.out, "Write the tensors to this safetensors file");

        CLI::App& explaining = addIntervening("explain", "Say why a candidate stands where it does", explain);
        addCandidate(explaining);
        explaining.add_option("--versus", options.versus, "A rival: why this article and not that one");
        explaining.add_option("--method", options.method,
                              "shapley (default), leave-one-out, integrated-gradients or attention");
        explaining.add_option("--target", options.target, "The counterfactual's: rank, top:K or rival");

        addScoring("audit", "Test a run's explanations by removing the clicks that they name", audit)
            .add_option("--sample", options.sample, "Impressions; default 200")
            ->check(CLI::Range(1, 1'000'000));

        CLI::App& scanning = addIntervening("scan", "Find uniform, collapsed, duplicate and non-finite heads", scan);
        scanning.add_option("--sample", options.sample, "Impressions; default 200")->check(CLI::Range(1, 100'000));
        scanning.add_option("--against", options.against, "Another run's id, or untrained for this run's start");

        addExchange();
        addOverview();
    }

    CLI::App app{"Trains news recommenders, and shows why they rank what they rank.", "newsglass-cli"};
    Options options;
    Command* command = nullptr;

private:
    CLI::App& add(const std::string& name, const std::string& description, Command& chosen) {
        CLI::App& sub = *app.add_subcommand(name, description);
        sub.add_option("WS", options.workspace, "The workspace file")->required();
        sub.add_flag("--json", options.json, "Print one JSON object");
        sub.add_option("--device", options.device, "auto (default), cpu, cuda or cuda:N");
        sub.callback([this, &chosen] { command = chosen; });
        return sub;
    }

    void addExchange() {
        CLI::App& giving = add("export-weights", "Write a run's weights as safetensors", weightsOut);
        giving.add_option("FILE", options.out, "The new file")->required();
        addModel(giving, {});
        giving.remove_option(giving.get_option("--set"));

        CLI::App& taking = add("import-weights", "Make a run of the weights in a safetensors file", weightsIn);
        taking.add_option("FILE", options.path, "From export-weights, or from PyTorch")->required();
        addModel(taking, {});
        taking.remove_option(taking.get_option("--run"));
        taking.add_option("--preset", options.preset, "For a file of nothing but tensors: quick (default) or paper");
        addRunData(taking);

        CLI::App& other = add("other-system", "Bring in another system's ranking, and compare the runs", otherSystem);
        auto* file = other.add_option("FILE", options.predictions, "MIND's prediction.txt");
        other.add_option("--split", options.split, "The one that FILE ranks; by default the runs' test split")
            ->needs(file);
        other.add_flag("--by-id", options.byId, "FILE ranks each impression's candidates in the order of their ids")
            ->needs(file);
        auto* served = other.add_flag("--served", options.served, "Take the log's served positions")->excludes(file);
        other.add_flag("--remove", options.remove, "Drop the one that is there")->excludes(file, served);
    }

    void addOverview() {
        CLI::App& measuring = addSurveying("metrics", "Measure runs and baselines, with intervals", metrics);
        measuring.add_option("--compare", options.compare, "A,B: each a run's id, a model, mean:MODEL or a baseline")
            ->delimiter(',')
            ->expected(2);
        addList(measuring, "--by", options.by, "Also for each value of a facet, or for each saved filter with filters");
        measuring.add_option("--list", options.list, "Also the N worst impressions of the first run")
            ->check(CLI::NonNegativeNumber);
        addSurveying("agreement", "Say how alike the runs' and baselines' recommendations are", agreement);
        addSurveying("exposure", "Set what is recommended against what was shown and read", exposure)
            .add_option("--top", options.top, "Articles to list for each; default 10")
            ->check(CLI::PositiveNumber);

        addSampling("drivers", "Find the clicks, categories and words that drive a run's first choices", drivers);
        addSampling("who-gets", "Say who is recommended an article, and why", whoGets)
            .add_option("--article", options.article, "Its id")
            ->required();
        CLI::App& finding = addSampling("find", "List the cases worth a look", findCases);
        finding.add_option("--against", options.against, "A run's id, a model or a baseline; default category-share");
        finding.add_option("--top", options.top, "Cases to list of each kind; default 10")->check(CLI::PositiveNumber);

        CLI::App& likening = addScoring("alike", "Count the other readers with the same driving clicks", alike);
        addCandidate(likening);
        addCsv(likening);

        CLI::App& filtering = add("filters", "List the facets and saved filters; save or remove a filter", filters);
        filtering.add_option("--split", options.split, "By default the active runs' test split");
        auto* name = filtering.add_option("NAME", options.filterName, "The filter to save or remove");
        auto* where = addWhere(filtering)->needs(name);
        filtering.add_flag("--remove", options.remove, "Remove it")->needs(name)->excludes(where);

        CLI::App& cases = add("cases", "Measure GAZRec in its four cases and on simulated newcomers", gazrecCases);
        cases.add_option("--run", options.run, "A run's id, instead of GAZRec's active run");
        addCsv(cases);
    }

    template <class Value>
    static void addList(CLI::App& sub, const std::string& name, std::vector<Value>& values, const std::string& help) {
        sub.add_option(name, values, help)->delimiter(',')->allow_extra_args(false);
    }

    void addRunData(CLI::App& sub) {
        addList(sub, "--train-on", options.trainOn, "The splits that the run learns from; default train");
        sub.add_option("--test-on", options.testOn,
                       "The one that measures it; default dev, or the newest that is left");
        sub.add_option("--name", options.name, "A name for the run");
    }

    void addCsv(CLI::App& sub) { sub.add_option("--csv", options.out, "Also write the numbers to this file"); }

    CLI::Option* addWhere(CLI::App& sub) {
        return sub.add_option("--where", options.where, "FACET=VALUE; may be repeated")->allow_extra_args(false);
    }

    CLI::App& addSliced(CLI::App& sub) {
        addWhere(sub);
        sub.add_option("--filter", options.filter, "A saved filter");
        addCsv(sub);
        return sub;
    }

    /// For several runs and the baselines.
    CLI::App& addSurveying(const std::string& name, const std::string& description, Command& chosen) {
        CLI::App& sub = add(name, description, chosen);
        addList(sub, "--model", options.models, "Every run of these models; by default of all");
        addList(sub, "--run", options.runs, "These runs");
        sub.add_option("--split", options.split, "By default one that none of the runs trained on");
        return addSliced(sub);
    }

    /// For one run, whose explanations are stored as they are under its own settings.
    CLI::App& addSampling(const std::string& name, const std::string& description, Command& chosen) {
        CLI::App& sub = addScoring(name, description, chosen);
        sub.remove_option(sub.get_option("--set"));
        sub.add_option("--sample", options.explained, "Recommendations to explain")->check(CLI::Range(1, 1'000'000));
        return addSliced(sub);
    }

    CLI::App& addReading(const std::string& name, const std::string& description, Command& chosen) {
        CLI::App& sub = add(name, description, chosen);
        sub.add_option("PATH", options.path, "MIND, EB-NeRD or ordinary tables: a folder, an archive or one table")
            ->required();
        ReadingOptions& reading = options.reading;
        const auto addList = [&](const char* flag, std::vector<std::string>& values, const char* help) {
            sub.add_option(flag, values, help)->delimiter(',')->allow_extra_args(false);
        };
        sub.add_flag("--dry-run", options.dryRun, "Show the plan and the ledger, and write nothing");
        sub.add_option("--recipe", reading.recipe, "Follow the plan that --dry-run --json printed for another log");
        addList("--map", reading.map, "ROLE=COLUMN, such as reader=visitor; may be repeated");
        addList("--clicks", reading.clicks, "The label's values, or the tables, that mean a click");
        addList("--shown", reading.shown, "Those that mean shown and not clicked");
        addList("--ignore", reading.ignore, "Those to leave out; '*' for all that are not known");
        sub.add_option("--skip", reading.skip, "Pass over the files that match this pattern; may be repeated")
            ->allow_extra_args(false);
        sub.add_flag("--allow-left-out", reading.allowLeftOut, "Go on even if over a third of the rows are left out");
        addList("--keep", reading.keep, "Keep these other columns, even if they could identify readers");
        addList("--drop", reading.drop, "Do not keep these other columns");
        sub.add_option("--html", reading.html, "For tags and entities in the articles")
            ->check(CLI::IsMember({"strip", "keep"}));
        sub.add_option("--zone", reading.zone, "The log's time zone, such as Europe/Copenhagen; default UTC");
        sub.add_option("--date-order", reading.dateOrder, "For dates such as 03/04/2024")
            ->check(CLI::IsMember({"dmy", "mdy"}));
        sub.add_option("--articles", reading.articles, "The articles table, if it does not lie with the log");
        sub.add_option("--bodies", reading.bodies, "For MIND: the crawler's JSON, if it is not msn.json in the folder");
        return sub;
    }

    void addModel(CLI::App& sub, std::vector<std::string> names) {
        for (const ModelInfo* model : allModels()) {
            names.emplace_back(model->key);
        }
        sub.add_option("--model", options.model)->transform(CLI::IsMember(names, CLI::ignore_case));
        sub.add_option("--run", options.run, "A run's id, instead of the model's active run");
        sub.add_option("--set", options.settings, "KEY=VALUE; may be repeated")->allow_extra_args(false);
    }

    CLI::App& addScoring(const std::string& name, const std::string& description, Command& chosen) {
        CLI::App& sub = add(name, description, chosen);
        addModel(sub, {});
        sub.add_option("--split", options.split, "By default the run's test split");
        return sub;
    }

    CLI::App& addIntervening(const std::string& name, const std::string& description, Command& chosen) {
        CLI::App& sub = addScoring(name, description, chosen);
        sub.add_option("--intervene", options.interventions, "One of those below; may be repeated")
            ->allow_extra_args(false);
        std::vector<std::vector<std::string>> rows{{"Interventions:", "", ""}};
        const auto list = [&](std::string_view model, std::span<const InterventionKind> kinds) {
            for (const InterventionKind& kind : kinds) {
                rows.push_back({"  " + kind.synopsis(), std::string(model), std::string(kind.meaning)});
            }
        };
        list("all", commonInterventions());
        for (const ModelInfo* model : allModels()) {
            list(model->key, model->interventions);
        }
        sub.footer(table(rows));
        return sub;
    }

    void addCandidate(CLI::App& sub) {
        sub.add_option("--impression", options.impression, "Its id")->required();
        sub.add_option("--article", options.article, "A candidate's id, or any other article's")->required();
    }
};

} // namespace

std::variant<Invocation, ExitStatus> parseArguments(int argc, char** argv) {
    Parser parser;
    try {
        parser.app.parse(argc, argv);
    } catch (const CLI::ParseError& failure) {
        return ExitStatus{parser.app.exit(failure) == 0 ? 0 : 2};
    }
    return Invocation{parser.command, parser.options};
}

} // namespace newsglass::cli
