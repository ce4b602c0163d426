#include "core/api/ranking.h"

#include "core/runtime/run_data.h"
#include "core/runtime/run_edits.h"
#include "core/runtime/scan.h"

#include <charconv>

namespace newsglass::api {
namespace {

using Rows = std::vector<std::vector<std::string>>;

Json numberOrNull(int value, int shift = 0) {
    return value < 0 ? Json() : Json(value + shift);
}

Json scanJson(const Scan& scan) {
    Json json{{"impressions", scan.impressions},
              {"findings", Json::array()},
              {"heads", Json::array()},
              {"checks", Json::array()}};
    for (const Finding& finding : scan.findings()) {
        const bool measured = finding.flaw != Flaw::NonFinite;
        json["findings"].push_back({{"kind", finding.key},
                                    {"tap", finding.tap},
                                    {"layer", numberOrNull(finding.layer)},
                                    {"head", numberOrNull(finding.head, 1)},
                                    {"value", measured ? Json(finding.value) : Json()},
                                    {"threshold", measured ? Json(finding.threshold) : Json()},
                                    {"text", finding.text}});
    }
    for (const HeadHealth& head : scan.heads) {
        json["heads"].push_back({{"tap", head.tap},
                                 {"layer", numberOrNull(head.layer)},
                                 {"head", head.head + 1},
                                 {"rows", head.rows},
                                 {"entropy", head.rows > 0 ? Json(head.entropy) : Json()},
                                 {"nearest_head", numberOrNull(head.twin, 1)},
                                 {"distance", head.twin >= 0 ? Json(head.twinDistance) : Json()},
                                 {"finite", head.finite}});
    }
    for (const Reading& reading : scan.readings) {
        json["checks"].push_back({{"kind", reading.check},
                                  {"tap", reading.tap},
                                  {"layer", numberOrNull(reading.layer)},
                                  {"value", reading.value},
                                  {"threshold", reading.threshold}});
    }
    return json;
}

/// A row for each attention tap with its heads' entropies, and one for each check. `other` adds a column.
Rows measuresOf(const Scan& scan, const std::optional<Scan>& other) {
    const auto withLayer = [](const std::string& name, int layer, const char* joint) {
        return layer < 0 ? name : name + joint + std::to_string(layer);
    };
    const auto entropies = [](const Scan& of, const HeadHealth& first) {
        std::string text;
        for (int head = 0; const HeadHealth* health = of.find(first.tap, first.layer, head); ++head) {
            text += (head == 0 ? "" : " ") + (health->rows > 0 ? fixed(health->entropy, 3) : "-");
        }
        return text;
    };
    Rows rows{{"Measure", "This run", other ? "The other" : ""}};
    for (const HeadHealth& head : scan.heads) {
        if (head.head == 0) {
            rows.push_back({"Entropy of " + withLayer(head.tap, head.layer, "."), entropies(scan, head),
                            other ? entropies(*other, head) : ""});
        }
    }
    for (const Reading& reading : scan.readings) {
        rows.push_back({withLayer(reading.name, reading.layer, ", layer "), fixed(reading.value, 3), ""});
        for (const Reading& theirs : other ? other->readings : std::vector<Reading>()) {
            if (theirs.name == reading.name && theirs.layer == reading.layer) {
                rows.back().back() = fixed(theirs.value, 3);
            }
        }
    }
    return rows;
}

TrainedRecommender& otherRun(Client& client, const Run& own, std::string_view against) {
    if (!own.isOwn()) {
        throw UsageError("--against is for a run of Newsglass's own.");
    }
    if (against == "untrained") {
        return client.counterpart(own, true);
    }
    RunId id = 0;
    if (const auto [end, failure] = std::from_chars(against.begin(), against.end(), id);
        failure != std::errc() || end != against.end()) {
        throw UsageError("--against takes a run's id or \"untrained\".");
    }
    return client.counterpart(ownRun(client.workspace(), id), false);
}

} // namespace

Report scan(Client& client, const ScanRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    Recommender& recommender = request.load(client, progress);
    const std::vector<Intervention> interventions = request.interventionsOn(recommender);
    TrainedRecommender* compared = request.against ? &otherRun(client, recommender.run(), *request.against) : nullptr;
    const std::vector runs{recommender.run(), compared != nullptr ? compared->run() : recommender.run()};
    const std::string split = request.split.value_or(defaultSplit(workspace.summary().value(), runs));
    std::optional<Scan> other;
    if (compared != nullptr) {
        other = scanRun(*compared, workspace, split, request.sample, {}, progress);
    }
    const Scan found = scanRun(recommender, workspace, split, request.sample, interventions, progress);

    Report report = reportOn(workspace, recommender.run(), request.interventions);
    report.json.update(scanJson(found));
    report.json["against"] = other ? scanJson(*other) : Json();
    report.text += " on " + std::to_string(found.impressions) + " " + split + " impressions\n" +
                   table(measuresOf(found, other)) + "\n";
    const std::vector<Finding> findings = found.findings();
    for (const Finding& finding : findings) {
        report.text += finding.text + "\n";
    }
    report.text += findings.empty() ? "Nothing passes a threshold.\n" : "";
    return report;
}

} // namespace newsglass::api
