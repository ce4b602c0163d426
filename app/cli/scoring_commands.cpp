#include "cli/command_line.h"
#include "core/api/explain.h"
#include "core/api/internals.h"
#include "core/api/ranking.h"
#include "edit_options.h"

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

std::vector<CLI::Option*> addEditing(CLI::App& options, api::CaseRequest& request) {
    addIntervening(options, request);
    return addEditOptions(options, request.edits);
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
    addRules(options, request.edits.rules, "List only the first N. Rules are for those, or else for 5");
}

void addTrace(CommandLine& commands) {
    auto [options, request] = commands.add("trace", "Record every tap of one forward pass", api::trace);
    addEditing(options, request);
    addCandidate(options, request);
    options.add_option("--out", request.out, "Write the tensors to this safetensors file");
    options.add_flag("--contributions", request.contributions,
                     "Trace it beside the other candidates, with what each value adds to its advantage");
}

void addFlowAndPatch(CommandLine& commands) {
    for (const auto& [options, request] :
         {commands.add("flow", "Follow an advantage from the history's words to the candidate's", api::flow),
          commands.add("patch", "Find the heads and taps through which an edit acts", api::patch)}) {
        addEditing(options, request);
        addCandidate(options, request);
        options.add_option("--versus", request.versus, "A rival, in place of the other candidates");
    }
}

void addAblate(CommandLine& commands) {
    auto [options, request] =
        commands.add("ablate", "Measure what each idea, tap and head of a run is worth", api::ablate);
    addScoring(options, request);
    options.add_option("--sample", request.sample, "Impressions; default 500")->check(CLI::Range(1, 100'000));
    addCsv(options, request.csv);
}

void addExplain(CommandLine& commands) {
    auto [options, request] = commands.add("explain", "Say why a candidate stands where it does", api::explain);
    std::vector<CLI::Option*> ofOneCase = addEditing(options, request);
    addCandidate(options, request);
    addRules(options, request.edits.rules, "The places that the rules are for; default 5");
    for (const char* name : {"--cap", "--floor", "--max-age", "--pin", "--top"}) {
        ofOneCase.push_back(options.get_option(name));
    }
    ofOneCase.push_back(options.get_option("--impression")->required(false));
    ofOneCase.push_back(options.get_option("--article")->required(false));
    ofOneCase.push_back(options.add_option("--versus", request.versus, "A rival: why this article and not that one"));
    options.add_option(
        "--method", request.method,
        "For single clicks: shapley (default), leave-one-out, integrated-gradients, contribution or attention");
    ofOneCase.push_back(options.add_option("--target", request.target,
                                           "The counterfactual's: top:K, into:K, rank, rival or above-rival"));
    ofOneCase.push_back(
        options.add_option("--words", request.words, "leave-one-out (default) or integrated-gradients"));
    CLI::Option* many =
        options.add_option("--impressions", request.impressions,
                           "Explain the first choices of N impressions, of all, or of those in a file of ids");
    options.add_option("--out", request.out, "The .csv or .parquet file for those")->needs(many);
    for (CLI::Option* option : ofOneCase) {
        many->excludes(option);
    }
}

void addAudit(CommandLine& commands) {
    auto [options, request] =
        commands.add("audit", "Test a run's explanations by removing the clicks that they name", api::audit);
    addIntervening(options, request);
    options.add_option("--sample", request.sample, "Impressions; default 200")->check(CLI::Range(1, 1'000'000));
    options.add_option("--fewest-clicks", request.fewestClicks, "The distinct clicks that each must have; default 3")
        ->check(CLI::Range(3, 10'000));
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
    for (const auto add : {addEvaluate, addRank, addTrace, addFlowAndPatch, addExplain, addAudit, addScan, addAblate}) {
        add(commands);
    }
}

} // namespace newsglass::cli
