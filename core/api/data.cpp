#include "core/api/data.h"

#include "core/api/import_reports.h"
#include "core/data/amend.h"
#include "core/data/data_health.h"
#include "core/data/import.h"
#include "core/store/import_store.h"
#include "core/text/language/hub.h"
#include "core/text/language/language_store.h"
#include "datasets/joined.h"
#include "datasets/recipe.h"
#include "datasets/time_text.h"

#include "core/api/runs.h"
#include "core/data/erase.h"
#include "core/data/naming.h"
#include "core/store/dataset_store.h"

namespace newsglass::api {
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

Report describe(const Workspace& workspace) {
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
        gaps.push_back({{"kind", gap.kind}, {"share", orNull(gap.share)}, {"text", gap.text}, {"cost", gap.cost}});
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
              {{"file", orNull(vectors.file)},
               {"width", vectors.width},
               {"words", vectors.words},
               {"coverage", vectors.file.empty() ? Json() : Json(vectors.coverage)}}},
             {"language_model", orNull(languageModel)},
             {"columns", dataset.extraColumns},
             {"names", dataset.names.byField},
             {"gaps", gaps},
             {"notes", dataset.notes},
             {"runs", runs.json["runs"]}},
            stored ? datasetText(dataset) + "\n" + runs.text : "The workspace holds no data yet.\n"};
}

Report describeImport(Client& client, const Ledger& ledger) {
    Report report = describe(client.workspace());
    report.json["ledger"] = ledgerJson(ledger);
    report.json["recipe"] = Json::parse(recipeText(store::recipeOf(client.workspace())));
    report.text = ledgerText(ledger) + "\n" + report.text;
    report.json["notes"].get_to(report.notes);
    return report;
}

} // namespace

Report demo(Client& client, const DemoRequest& request, const Progress& progress) {
    importDemo(client.file(), request.seed, progress);
    return describe(client.workspace());
}

Report importData(Client& client, const ImportRequest& request, const Progress& progress) {
    const LogOptions reading = logOptionsOf(request);
    if (request.dryRun) {
        return planReport(client, planLog(request.path, reading, PlanDepth::EveryRow, progress));
    }
    std::optional<LanguageChoice> choice;
    if (const auto& source = request.languageModel) {
        choice = {*source == "default" ? std::string(language::defaultModel) : *source, !request.graphOnly};
    }
    return describeImport(client, importLog(client.file(), request.path, reading, request.vectors, progress, choice));
}

Report addData(Client& client, const AddRequest& request, const Progress& progress) {
    const LogOptions reading = logOptionsOf(request);
    if (request.dryRun) {
        return planReport(client, planAddition(client.file(), request.path, reading, PlanDepth::EveryRow, progress));
    }
    const Addition addition = addLog(client.file(), request.path, reading, request.split, progress);
    client.remeasured(progress);
    Report report = describeImport(client, addition.ledger);
    report.json["added"] = {{"splits", addition.splits},       {"impressions", addition.impressions},
                            {"articles", addition.articles},   {"already_stored", addition.skipped},
                            {"completed", addition.completed}, {"histories", addition.histories}};
    report.notes.push_back(addition.text());
    report.text = table({{addition.text()}}) + "\n" + report.text;
    return report;
}

Report erase(Client& client, const EraseRequest& request, const Progress& progress) {
    const std::string& reader = request.reader;
    if (!request.dryRun) {
        const Erasure planned = planErasure(client.workspace(), reader);
        if (const std::vector<std::string> losses = planned.losses(); losses.size() > 1) {
            client.note("Erasing also removes: " + joined(std::span(losses).subspan(1), "; ") + ".");
        }
    }
    const Erasure erasure =
        request.dryRun ? planErasure(client.workspace(), reader) : eraseReader(client.file(), reader);
    if (request.remeasure && !request.dryRun) {
        client.remeasured(progress);
    }
    Json runs = Json::array();
    for (const RunId run : erasure.runs) {
        runs.push_back(std::to_string(run));
    }
    Report report = describe(client.workspace());
    report.json["erased_impressions"] = request.dryRun ? 0 : erasure.data.impressions;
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

Report info(Client& client, const InfoRequest& /*request*/, const Progress& progress) {
    return describe(client.remeasured(progress));
}

Report copy(Client& client, const CopyRequest& request, const Progress& progress) {
    client.remeasured(progress).copyTo(request.target);
    return describe(Workspace::open(request.target));
}

Report renameValues(Client& client, const RenameRequest& request, const Progress& progress) {
    if (request.categories.empty() && request.values.empty() && !request.lookupTable) {
        throw UsageError("Give names with --category, --value or --table.");
    }
    Workspace& workspace = client.workspace();
    store::requireData(workspace);
    ValueNames changes;
    if (request.lookupTable) {
        changes.byField[request.field] = readLookupTable(workspace, request.field, *request.lookupTable);
    }
    const auto take = [&](const std::string& field, const std::vector<std::string>& pairs) {
        for (const std::string& pair : pairs) {
            const std::size_t sign = pair.find('=');
            if (sign == std::string::npos) {
                throw UsageError("A name is given as OLD=NEW, such as 142=Sport, not as \"" + pair + "\".");
            }
            changes.byField[field][findCode(workspace, field, pair.substr(0, sign))] = pair.substr(sign + 1);
        }
    };
    take(std::string(categoryField), request.categories);
    take(request.field, request.values);
    nameValues(workspace, changes);
    return info(client, {}, progress);
}

} // namespace newsglass::api
