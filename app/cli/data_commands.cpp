#include "cli/common.h"
#include "cli/console.h"
#include "cli/import_reports.h"
#include "core/data/amend.h"
#include "core/data/data_health.h"
#include "core/data/import.h"
#include "core/store/import_store.h"
#include "core/text/language/hub.h"
#include "core/text/language/language_store.h"
#include "datasets/joined.h"
#include "datasets/recipe.h"
#include "datasets/time_text.h"

#include "core/data/erase.h"

namespace newsglass::cli {
namespace {

std::string datasetText(const DatasetSummary& dataset) {
    const Zone zone(dataset.zone);
    const VectorSummary& vectors = dataset.vectors;
    std::vector<std::vector<std::string>> facts{
        {"Dataset", dataset.name + (dataset.synthetic ? " (synthetic: model-written text, simulated clicks)" : "")},
        {"Articles", std::to_string(dataset.articles) + " in " + std::to_string(dataset.categories.size()) +
                         " categories; " + std::to_string(dataset.withAbstract) + " with an abstract, " +
                         std::to_string(dataset.withBody) + " with a body"},
        {"Readers", std::to_string(dataset.readers)},
        {"Word vectors", std::to_string(vectors.words) + " of width " + std::to_string(vectors.width) + ", " +
                             (vectors.file.empty() ? "computed from the training articles"
                                                   : "from " + vectors.file + ", which has " +
                                                         fixed(100 * vectors.coverage, 0) + "% of the training text")}};
    for (const SplitSummary& split : dataset.splits) {
        facts.push_back(
            {"Split " + split.name, std::to_string(split.impressions) + " impressions, " +
                                        (split.labelled ? std::to_string(split.clicks) + " clicks" : "unlabelled") +
                                        ", " + isoTime(zone.local(split.first)) + " to " + zone.text(split.last)});
    }
    if (!dataset.extraColumns.empty()) {
        facts.push_back({"Other columns", joined(dataset.extraColumns, ", ")});
    }
    for (const auto& [field, names] : dataset.names.byField) {
        std::vector<std::string> pairs;
        for (const auto& [code, name] : names) {
            pairs.push_back(code + "=" + name);
        }
        facts.push_back({"Names of " + field, joined(pairs, ", ")});
    }
    for (const DataGap& gap : gapsIn(dataset)) {
        facts.push_back({"Gap", gap.text});
        facts.push_back({"", gap.cost});
    }
    for (const std::string& text : dataset.notes) {
        facts.push_back({"Note", text});
    }
    return table(facts);
}

Report describe(const std::string& file) {
    const Workspace workspace = Workspace::open(file);
    const std::optional<DatasetSummary> stored = workspace.summary();
    const DatasetSummary dataset = stored.value_or(DatasetSummary());
    const Zone zone(dataset.zone);
    Json splits = Json::object();
    for (const SplitSummary& split : dataset.splits) {
        splits[split.name] = {{"impressions", split.impressions},
                              {"clicks", split.clicks},
                              {"labelled", split.labelled},
                              {"first", isoTime(zone.local(split.first))},
                              {"last", isoTime(zone.local(split.last))}};
    }
    Json gaps = Json::array();
    for (const DataGap& gap : gapsIn(dataset)) {
        gaps.push_back({{"kind", gap.kind},
                        {"share", gap.share ? Json(*gap.share) : Json()},
                        {"text", gap.text},
                        {"cost", gap.cost}});
    }
    const VectorSummary& vectors = dataset.vectors;
    const UnknownIds& unknown = dataset.unknownIds;
    const std::string languageModel = store::languageModelName(workspace);
    const Report runs = runsReport(workspace.runs());
    return {{{"name", dataset.name},
             {"synthetic", dataset.synthetic},
             {"articles", dataset.articles},
             {"categories", dataset.categories.size()},
             {"readers", dataset.readers},
             {"zone", zone.name()},
             {"splits", splits},
             {"unknown_ids",
              {{"distinct", unknown.distinct},
               {"in_histories", unknown.inHistories},
               {"in_candidates", unknown.inCandidates}}},
             {"vectors",
              {{"file", vectors.file.empty() ? Json() : Json(vectors.file)},
               {"width", vectors.width},
               {"words", vectors.words},
               {"coverage", vectors.file.empty() ? Json() : Json(vectors.coverage)}}},
             {"language_model", languageModel.empty() ? Json() : Json(languageModel)},
             {"columns", dataset.extraColumns},
             {"names", dataset.names.byField},
             {"gaps", gaps},
             {"notes", dataset.notes},
             {"runs", runs.json["runs"]}},
            stored ? datasetText(dataset) + "\n" + runs.text : "The workspace holds no data yet.\n"};
}

Report describeImport(const Options& options, const Ledger& ledger) {
    Report report = describe(options.workspace);
    report.json["ledger"] = ledgerJson(ledger);
    report.json["recipe"] = Json::parse(recipeText(store::recipeOf(Workspace::open(options.workspace))));
    report.text = ledgerText(ledger) + "\n" + report.text;
    // The text already has them.
    for (const auto& text : options.json ? report.json["notes"] : Json::array()) {
        note(text.get<std::string>());
    }
    return report;
}

} // namespace

Report demo(const Options& options, const Progress& progress) {
    importDemo(options.workspace, options.seed, progress);
    return describe(options.workspace);
}

Report importData(const Options& options, const Progress& progress) {
    LogOptions reading = logOptionsOf(options.reading);
    if (!options.histories.empty()) {
        reading.histories = options.histories == "fixed" ? Histories::Fixed : Histories::Growing;
    }
    if (options.dryRun) {
        return planReport(planLog(options.path, reading, PlanDepth::EveryRow, progress));
    }
    std::optional<LanguageChoice> choice;
    if (const auto& source = options.languageModel) {
        choice = {*source == "default" ? std::string(language::defaultModel) : *source, !options.graphOnly};
    }
    return describeImport(options,
                          importLog(options.workspace, options.path, reading, options.vectors, progress, choice));
}

Report addData(const Options& options, const Progress& progress) {
    const LogOptions reading = logOptionsOf(options.reading);
    if (options.dryRun) {
        return planReport(planAddition(options.workspace, options.path, reading, PlanDepth::EveryRow, progress));
    }
    const Addition addition = addLog(options.workspace, options.path, reading, options.addedSplit, progress);
    openRemeasured(options, progress);
    Report report = describeImport(options, addition.ledger);
    report.json["added"] = {{"splits", addition.splits},       {"impressions", addition.impressions},
                            {"articles", addition.articles},   {"already_stored", addition.skipped},
                            {"completed", addition.completed}, {"histories", addition.histories}};
    if (options.json) {
        note(addition.text());
    }
    report.text = table({{addition.text()}}) + "\n" + report.text;
    return report;
}

Report erase(const Options& options, const Progress& progress) {
    const std::string& reader = options.reader.value();
    if (!options.dryRun && !options.json) {
        const Erasure planned = planErasure(Workspace::open(options.workspace), reader);
        if (const std::vector<std::string> losses = planned.losses(); losses.size() > 1) {
            note("Erasing also removes: " + joined(std::span(losses).subspan(1), "; ") + ".");
        }
    }
    const Erasure erasure = options.dryRun ? planErasure(Workspace::open(options.workspace), reader)
                                           : eraseReader(options.workspace, reader);
    if (options.json && !options.dryRun) {
        openRemeasured(options, progress);
    }
    Json runs = Json::array();
    for (const RunId run : erasure.runs) {
        runs.push_back(std::to_string(run));
    }
    Report report = describe(options.workspace);
    report.json["erased_impressions"] = options.dryRun ? 0 : erasure.data.impressions;
    report.json["receipt"] = {{"id", erasure.receipt},
                              {"erased_at", erasure.time ? Json(isoTime(*erasure.time)) : Json()},
                              {"impressions", erasure.data.impressions},
                              {"clicked_articles", erasure.data.clicks},
                              {"bookmarks", erasure.data.bookmarks.size()},
                              {"kept_runs", erasure.data.keptRuns.size()},
                              {"edited_impressions", erasure.data.editedImpressions},
                              {"filters", erasure.data.filters},
                              {"mentions", erasure.data.mentions},
                              {"runs_that_learned", runs}};
    report.text = erasure.text();
    return report;
}

Report info(const Options& options, const Progress& progress) {
    openRemeasured(options, progress);
    return describe(options.workspace);
}

Report copy(const Options& options, const Progress& progress) {
    openRemeasured(options, progress).copyTo(options.path);
    return describe(options.path);
}

} // namespace newsglass::cli
