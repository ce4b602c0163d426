#include "core/api/survey.h"

#include "core/analysis/overview/evidence.h"
#include "core/analysis/overview/overview_store.h"
#include "core/models/model_report.h"
#include "core/runtime/run_data.h"

#include <algorithm>
#include <cmath>

namespace newsglass::api {
namespace {

using namespace overview;

/// The mean accuracy of runs. The interval covers the choice of readers alone; `auc_sd` says how much the runs differ.
Json meanJson(const Survey& survey, const Team& runs) {
    const Accuracy mean = accuracyOf(survey.log, survey.rows, runs);
    Json ids = Json::array();
    double squares = 0;
    for (const SplitResults* run : runs) {
        ids.push_back(run->recommenderId.key);
        squares += std::pow(accuracyOf(survey.log, survey.rows, {run}).metrics[0].mean - mean.metrics[0].mean, 2);
    }
    Json row = withAccuracy({{"model", runs.front()->recommenderId.model}, {"runs", ids}}, mean);
    row["content_auc"] = orNull(contentAucOf(survey.rows, runs));
    row["auc_sd"] = runs.size() > 1 && mean.impressions > 0
                        ? Json(std::sqrt(squares / static_cast<double>(runs.size() - 1)))
                        : Json();
    return row;
}

/// Each set of the chosen runs that may be averaged.
std::vector<Team> setupsIn(const Survey& survey, const Team& chosen) {
    std::vector<Team> setups;
    const std::vector<Run> runs = survey.workspace.runs();
    for (const SplitResults* each : chosen) {
        if (Team seeds = seedsOf(runs, chosen, *each); !seeds.empty() && seeds.front() == each) {
            setups.push_back(std::move(seeds));
        }
    }
    return setups;
}

/// The runs that a name stands for. "mean:MODEL" is the model's only chosen setup, or else that of its active run.
Team teamNamed(Survey& survey, const Team& chosen, const std::string& name) {
    constexpr std::string_view mean = "mean:";
    if (!name.starts_with(mean)) {
        return {&survey.named(name)};
    }
    const std::string model = name.substr(mean.size());
    std::vector<Team> setups = setupsIn(survey, chosen);
    std::erase_if(setups, [&](const Team& seeds) { return seeds.front()->recommenderId.model != model; });
    if (setups.empty()) {
        throw Error("None of the chosen runs is a finished one of " + model + ".");
    }
    const auto isActive = [&](const SplitResults* each) {
        return survey.workspace.run(each->recommenderId.run).active;
    };
    for (const Team& seeds : setups) {
        if (setups.size() == 1 || std::ranges::any_of(seeds, isActive)) {
            return seeds;
        }
    }
    throw Error("The chosen runs of " + model +
                " differ in their settings or their data, so they have no mean. Choose runs that differ only in their "
                "seeds with --run.");
}

/// What the difference between `a` and `b` amounts to in each metric.
Json evidenceJson(const Survey& survey, const Team& chosen, const Team& a, const Team& b) {
    constexpr std::array verdicts{"too few readers", "only their seeds differ", "within chance",
                                  "one seed only",   "within seed noise",       "clear"};
    const std::vector<Run> runs = survey.workspace.runs();
    const auto evidence = evidenceOf(survey.log, survey.rows, *a.front(), seedsOf(runs, chosen, *a.front()), *b.front(),
                                     seedsOf(runs, chosen, *b.front()));
    Json rows = Json::array();
    for (std::size_t metric = 0; metric < allMetrics.size(); ++metric) {
        rows.push_back(
            {{"metric", allMetrics[metric].key}, {"verdict", verdicts.at(static_cast<std::size_t>(evidence[metric]))}});
    }
    return rows;
}

std::vector<SliceAccuracy> slicesOf(const Survey& survey, const std::string& by, const Team& team, const Team& rival) {
    return by == "filters" ? accuracyBy(survey.log, survey.slice, store::savedFilters(survey.workspace), team, rival)
                           : accuracyBy(survey.log, survey.slice, survey.log.facet(by), team, rival);
}

using NamedTeam = std::pair<std::string, Team>;

/// Adds the lead of `a` over `b`, in the whole slice and by each of these facets.
void addDifferences(Json& json, const Survey& survey, const std::vector<std::string>& facets, const NamedTeam& a,
                    const NamedTeam& b) {
    const auto add = [&](const Json& facet, const Json& value, const Accuracy& lead) {
        json["differences"].push_back(
            withAccuracy({{"a", a.first}, {"b", b.first}, {"facet", facet}, {"value", value}}, lead));
    };
    add({}, {}, leadOf(survey.log, survey.rows, a.second, b.second));
    for (const std::string& by : facets) {
        for (const SliceAccuracy& slice : slicesOf(survey, by, a.second, b.second)) {
            add(by, slice.name, slice.lead);
        }
    }
}

/// Adds each chosen run's accuracy under the request's interventions, and its paired difference from the run as it is.
void addIntervened(Json& json, Client& client, const MetricsRequest& request, const Survey& survey, const Team& chosen,
                   const Progress& progress) {
    if (std::ranges::none_of(chosen, [](const SplitResults* each) { return each->recommenderId.hasWeights(); })) {
        throw UsageError("Interventions are for trained runs, and none is chosen.");
    }
    for (const SplitResults* plain : chosen) {
        if (!plain->recommenderId.hasWeights()) {
            continue;
        }
        const ScoringRequest scoring{{.run = plain->recommenderId.run}, {}, request.interventions};
        Recommender& recommender = scoring.load(client, progress);
        const SplitResults changed =
            measureSplit(survey.workspace, survey.log, recommender, scoring.interventionsOn(recommender), progress);
        const std::string& key = plain->recommenderId.key;
        const std::string id = key + " intervened";
        json["scorers"].push_back(
            withAccuracy({{"id", id}, {"name", headingOf(survey.workspace, recommender.run(), request.interventions)}},
                         accuracyOf(survey.log, survey.rows, {&changed})));
        json["scorers"].back()["content_auc"] = orNull(contentAucOf(survey.rows, {&changed}));
        addDifferences(json, survey, request.by, {id, {&changed}}, {key, {plain}});
    }
}

} // namespace

Report metrics(Client& client, const MetricsRequest& request, const Progress& progress) {
    if (!request.interventions.empty() && request.models.empty() && request.runs.empty()) {
        throw UsageError("An intervention is of one model; name its runs with --model or --run.");
    }
    Survey survey(client, request, request.compare, progress);
    const Team chosen = survey.chosen();
    Json json;
    for (const char* part : {"scorers", "models", "differences", "slices", "worst"}) {
        json[part] = Json::array();
    }
    for (const SplitResults* each : chosen) {
        const RecommenderId& recommenderId = each->recommenderId;
        json["scorers"].push_back(withAccuracy({{"id", recommenderId.key}, {"name", recommenderId.title()}},
                                               accuracyOf(survey.log, survey.rows, {each})));
        json["scorers"].back()["content_auc"] = orNull(contentAucOf(survey.rows, {each}));
        for (const std::string& by : request.by) {
            for (const SliceAccuracy& slice : slicesOf(survey, by, {each}, {})) {
                json["slices"].push_back(
                    withAccuracy({{"id", recommenderId.key}, {"facet", by}, {"value", slice.name}}, slice.own));
            }
        }
    }
    for (const Team& seeds : setupsIn(survey, chosen)) {
        json["models"].push_back(meanJson(survey, seeds));
    }
    if (!request.compare.empty()) {
        const Team a = teamNamed(survey, chosen, request.compare.at(0));
        const Team b = teamNamed(survey, chosen, request.compare.at(1));
        addDifferences(json, survey, request.by, {request.compare[0], a}, {request.compare[1], b});
        json["evidence"] = evidenceJson(survey, chosen, a, b);
    }
    if (!request.interventions.empty()) {
        addIntervened(json, client, request, survey, chosen, progress);
    }
    json["worst"] = survey.picksJson(worstFirst(survey.rows, *chosen.front(), 0), request.list, "auc");
    return survey.report(json);
}

Report filters(Client& client, const FiltersRequest& request, const Progress& progress) {
    Workspace& workspace = client.workspace();
    const LogTable log = readLogTable(workspace, request.split.value_or(defaultSplit(workspace)), progress);
    if (request.name) {
        const SavedFilter filter{*request.name, log.coded(sliceOf(request.where))};
        log.require(filter.slice);
        if (filter.slice.empty() && !request.remove) {
            throw UsageError("Say what the filter keeps with --where, or pass --remove.");
        }
        if (request.remove &&
            std::ranges::count(store::savedFilters(workspace), filter.name, &SavedFilter::name) == 0) {
            throw Error("There is no saved filter " + filter.name + ".");
        }
        store::saveFilter(workspace, filter);
    }
    Json json{{"facets", Json::array()}, {"filters", Json::array()}};
    for (const Facet& facet : log.facets) {
        Json values = Json::array();
        for (const std::string& value : facet.values) {
            values.push_back(log.nameOf({facet.key, value}));
        }
        json["facets"].push_back({{"facet", facet.key}, {"title", facet.title}, {"values", values}});
    }
    for (const auto& [name, slice] : log.nameable(store::savedFilters(workspace))) {
        const Rows rows = log.rowsOf(slice);
        json["filters"].push_back(
            {{"name", name}, {"where", sliceJson(slice)}, {"impressions", rows.empty() ? Json() : Json(rows.size())}});
    }
    return tabulate(client, {}, "Ways to slice the " + log.split + " split", json);
}

Report modelReport(Client& client, const ModelReportRequest& request, const Progress& progress) {
    const Workspace& workspace = client.workspace();
    requireReplaceable(client, request.csv);
    TrainedRecommender& recommender = client.trained(request.find(workspace));
    const auto [tables, subject] = recommender.info().report->make(recommender, workspace, progress);
    Report report = reportOn(workspace, recommender.run());
    report.json.update(tables);
    return tabulate(client, request.csv, report.text + subject, report.json);
}

} // namespace newsglass::api
