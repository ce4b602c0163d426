#include "cli/command_line.h"
#include "core/api/explain.h"
#include "core/api/ranking.h"

namespace newsglass::cli {
namespace {

void addIntervening(CLI::App& options, api::ScoringRequest& request) {
    addScoring(options, request);
    addRepeated(options, "--intervene", request.interventions, "One of those below; may be repeated");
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
    options.footer(api::table(rows));
}

void addEditing(CLI::App& all, api::CaseRequest& request) {
    addIntervening(all, request);
    api::EditRequest& edits = request.edits;
    for (CLI::Option* option :
         {addList(all, "--without", edits.without, "Leave these articles out of the history"),
          addList(all, "--add-click", edits.added, "Add clicks on these articles, as the latest"),
          addRepeated(all, "--move-click", edits.moved, "Move a click; place 1 is the latest")->type_name("ID PLACE"),
          addRepeated(all, "--edit", edits.edited, "Change an article's title, abstract, body, category or subcategory")
              ->type_name("ID FIELD TEXT"),
          addRepeated(all, "--write", edits.written, "Add a candidate of your own, under a new id")
              ->type_name("ID TITLE"),
          all.add_flag("--new-reader", edits.newReader, "Start from a reader without clicks"),
          addList(all, "--interests", edits.interests, "The categories that they declare")->needs("--new-reader")}) {
        option->group("What if");
    }
}

void addEvaluate(CommandLine& commands) {
    auto [options, request] = commands.add("evaluate", "Measure a run on a split", api::evaluate);
    addIntervening(options, request);
    options.add_option("--predictions", request.predictions, "Write MIND's prediction.txt here");
}

void addRank(CommandLine& commands) {
    auto [options, request] =
        commands.add("rank", "Rank an impression's candidates, or the catalogue for a reader", api::rank);
    addEditing(options, request);
    options.add_option("--impression", request.impression, "Its id");
    options.add_option("--reader", request.reader, "Rank the catalogue after this reader's last impression");
    options.add_flag("--catalogue", request.catalogue, "Rank the catalogue at the moment of --impression");
    options.add_option("--top", request.top, "List only the first N")
        ->check(CLI::Range(1, std::numeric_limits<int>::max()));
}

void addTrace(CommandLine& commands) {
    auto [options, request] = commands.add("trace", "Record every tap of one forward pass", api::trace);
    addEditing(options, request);
    addCandidate(options, request);
    options.add_option("--out", request.out, "Write the tensors to this safetensors file");
}

void addExplain(CommandLine& commands) {
    auto [options, request] = commands.add("explain", "Say why a candidate stands where it does", api::explain);
    addEditing(options, request);
    addCandidate(options, request);
    options.add_option("--versus", request.versus, "A rival: why this article and not that one");
    options.add_option("--method", request.method,
                       "shapley (default), leave-one-out, integrated-gradients or attention");
    options.add_option("--target", request.target, "The counterfactual's: rank, top:K or rival");
}

void addAudit(CommandLine& commands) {
    auto [options, request] =
        commands.add("audit", "Test a run's explanations by removing the clicks that they name", api::audit);
    addScoring(options, request);
    options.add_option("--sample", request.sample, "Impressions; default 200")->check(CLI::Range(1, 1'000'000));
}

void addScan(CommandLine& commands) {
    auto [options, request] =
        commands.add("scan", "Find uniform, collapsed, duplicate and non-finite heads", api::scan);
    addIntervening(options, request);
    options.add_option("--sample", request.sample, "Impressions; default 200")->check(CLI::Range(1, 100'000));
    options.add_option("--against", request.against, "Another run's id, or untrained for this run's start");
}

} // namespace

void addScoringCommands(CommandLine& commands) {
    for (const auto add : {addEvaluate, addRank, addTrace, addExplain, addAudit, addScan}) {
        add(commands);
    }
}

} // namespace newsglass::cli
