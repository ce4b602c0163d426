#include "core/api/runs.h"

#include "core/runtime/run_edits.h"
#include "core/runtime/run_title.h"
#include "core/store/story_runs.h"
#include "datasets/time_text.h"

namespace newsglass::api {
namespace {

Json settingsJson(const std::vector<Override>& settings) {
    Json object = Json::object();
    for (const auto& [key, value] : settings) {
        object[key] = value;
    }
    return object;
}

Json curvesJson(const SignalCurves& curves) {
    Json list = Json::array();
    for (const SignalInput& input : curves ? signalInputs() : std::span<const SignalInput>()) {
        list.push_back({{"signal", signalName(input.signal)},
                        {"input", input.key},
                        {"knots", input.knots},
                        {"values", std::span(curves.values).subspan(input.firstKnot, input.knots.size())}});
    }
    return list;
}

Json runJson(const Run& run) {
    return {{"id", std::to_string(run.id)},
            {"model", run.model},
            {"name", run.name.empty() ? titleOf(run) : run.name},
            {"title", titleOf(run)},
            {"preset", presetName(run.preset)},
            {"seed", run.seed},
            {"state", runStateName(run.state)},
            {"failure", orNull(run.failure)},
            {"active", run.active},
            {"pinned", run.pinned},
            {"imported", run.origin == Origin::Imported},
            {"device", run.device},
            {"started", isoTime(run.started)},
            {"epochs", run.epochs},
            {"best_epoch", run.bestEpoch},
            {"keeps_epochs", run.keepsEpochs},
            {"seconds", run.seconds},
            {"train_on", run.data.trainOn},
            {"test_on", orNull(run.data.testOn)},
            {"imitates", run.data.imitatesServed ? Json("served") : Json()},
            {"agreement", run.data.imitatesServed ? agreementJson(run.fidelity) : Json()},
            {"validation_auc", orNull(run.validationAuc)},
            {"test", metricsJson(run.test)},
            {"content_auc", orNull(run.contentAuc)},
            {"signals", curvesJson(run.signalCurves)},
            {"dev", metricsJson(run.data.testOn == devSplit ? run.test : std::nullopt)},
            {"settings", settingsJson(run.settings)},
            {"changes", settingsJson(changedSettings(run))},
            {"chosen", settingsJson(run.chosen)}};
}

std::vector<std::string> runRow(const Run& run) {
    const std::string results = run.pinned ? ", chosen" : run.active ? ", active" : "";
    return {std::to_string(run.id),
            std::to_string(run.seed),
            std::string(runStateName(run.state)) + results,
            run.origin == Origin::Imported ? "imported"
            : run.epochs == 0 && run.bestEpoch > 0
                ? "the start"
                : std::to_string(run.bestEpoch) + " of " + std::to_string(run.epochs),
            fixed(run.seconds, 0),
            run.validationAuc ? fixed(*run.validationAuc, 4) : "-",
            run.test ? fixed(run.test->auc, 4) + " on " + run.data.testOn : "-",
            run.contentAuc ? fixed(*run.contentAuc, 4) : "-",
            titleOf(run)};
}

} // namespace

Report runsReport(const std::vector<Run>& runs) {
    Json list = Json::array();
    std::vector<std::vector<std::string>> rows{
        {"Run", "Seed", "State", "Best epoch", "Seconds", "Validation AUC", "Test AUC", "By content", "Name"}};
    for (const Run& run : runs) {
        list.push_back(runJson(run));
        rows.push_back(runRow(run));
    }
    return {{{"runs", list}}, runs.empty() ? "No runs yet.\n" : table(rows)};
}

Report runs(Client& client, const RunsRequest& request, const Progress& progress) {
    Workspace& workspace = client.remeasured(progress);
    // Everything is checked before anything is changed.
    if (request.deleted) {
        ownRun(workspace, *request.deleted);
        if (request.deleted == request.activated) {
            throw UsageError("A run cannot be both activated and deleted.");
        }
    }
    if (request.renamed) {
        ownRun(workspace, request.renamed->first);
        checkedName(request.renamed->second);
    }
    if (request.activated) {
        workspace.setActiveRun(ownRun(workspace, *request.activated).id);
    }
    if (request.renamed) {
        renameRun(workspace, request.renamed->first, request.renamed->second);
    }
    if (request.deleted) {
        const RunDeletion deletion = planDeletion(workspace, *request.deleted);
        client.note("Deleting " + titleOf(deletion.run) + ". " + deletion.consequences());
        store::deleteRun(workspace, deletion.run.id);
    }
    Report report = runsReport(workspace.runs());
    report.json["connected"] = Json::array();
    for (const Run& run : workspace.recommenders()) {
        if (run.origin == Origin::Connected) {
            report.json["connected"].push_back(run.model);
            report.text += "Connected: " + table({{run.model}});
        }
    }
    return report;
}

} // namespace newsglass::api
