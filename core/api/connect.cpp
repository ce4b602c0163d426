#include "core/api/connect.h"

#include "core/recommend/connected/connected.h"
#include "core/store/dataset_store.h"
#include "core/store/story_runs.h"
#include "datasets/joined.h"

namespace newsglass::api {
namespace {

Run requireConnected(const Workspace& workspace, const std::string& name) {
    const std::optional<Run> run = workspace.activeRun(name);
    if (!run || run->origin != Origin::Connected) {
        throw UsageError("No model is connected as " + name + ". Say where it is with --python, --command or --url.");
    }
    return *run;
}

Report removal(Client& client, const std::string& name) {
    const Run run = requireConnected(client.workspace(), name);
    const std::vector<std::string> bookmarks = store::bookmarksUsing(client.workspace(), run.id);
    client.note("Removing " + name + " and its stored results." +
                (bookmarks.empty() ? ""
                                   : " These bookmarks show nothing of it until it is connected again: " +
                                         joined(bookmarks, "; ") + "."));
    connected::disconnect(client.workspace(), run);
    return {{{"model", name}, {"checks", Json::array()}}, ""};
}

} // namespace

Report connect(Client& client, const ConnectRequest& request, const Progress& progress) {
    if (request.remove) {
        return removal(client, request.name);
    }
    const Workspace& workspace = client.workspace();
    store::requireData(workspace);
    connected::requireName(workspace, request.name);
    if (request.connection.target.empty() && request.hasOptions) {
        throw UsageError(
            "The name alone checks a model as it was connected. To change its options, connect it anew: say "
            "where it is with --python, --command or --url, and give all of them.");
    }
    const connected::Connection connection =
        request.connection.target.empty()
            ? connected::recordOf(workspace, requireConnected(workspace, request.name)).connection
            : completed(request.connection);
    Report report{{{"model", request.name}, {"destination", destinationOf(connection)}, {"checks", Json::array()}}};
    if (request.dryRun) {
        report.text = destinationOf(connection) + "\n";
        return report;
    }
    if (connection.kind != connected::Connection::Kind::Socket) {
        client.note(destinationOf(connection));
    }
    const connected::Traits traits =
        connected::recordOf(workspace, connected::connect(workspace, request.name, connection, progress)).traits;

    const auto failed = std::ranges::count(traits.verdicts, std::optional(false), &connected::Verdict::passed);
    const std::string verdict =
        request.name + " is connected" +
        (failed == 0 ? ", and no check failed."
                     : ", but " + std::to_string(failed) + " of " + std::to_string(traits.verdicts.size()) +
                           " checks found something that you should know.");
    report.json.update({{"verdict", verdict}, {"seconds_per_case", traits.secondsPerCase}});
    report.text = verdict + "\n\n";
    for (const auto& [name, passed, text, isCaveat] : traits.verdicts) {
        report.json["checks"].push_back({{"name", name}, {"passed", orNull(passed)}, {"text", text}});
        report.text += (!passed ? "  -   " : *passed ? "  ok  " : "  !!  ") + text + "\n";
    }
    report.text += "\n";
    for (const auto& [name, present, text, isCaveat] : traits.abilities()) {
        report.json["abilities"].push_back({{"name", name}, {"present", orNull(present)}, {"text", text}});
        report.text += text + "\n";
    }
    return report;
}

} // namespace newsglass::api
