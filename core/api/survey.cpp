#include "core/api/survey.h"

#include "core/analysis/overview/overview_store.h"
#include "core/recommend/connected/connected.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/store/dataset_store.h"

#include <algorithm>

namespace newsglass::api {

using namespace overview;

namespace {

/// The runs that the command names one by one, by their ids or as their models' active ones.
std::vector<Run> namedRuns(const Workspace& workspace, const SurveyRequest& request,
                           const std::vector<std::string>& names) {
    std::vector<Run> runs = workspace.runs();
    std::erase_if(runs, [&](const Run& run) {
        const auto isNamed = [&](const std::string& name) { return std::ranges::count(names, name) > 0; };
        return std::ranges::count(request.runs, run.id) == 0 && !isNamed(std::to_string(run.id)) &&
               !(run.active && (isNamed(run.model) || isNamed("mean:" + run.model)));
    });
    return runs;
}

/// The runs that a command without `--run` lists.
std::vector<Run> listedRuns(const Workspace& workspace, const SurveyRequest& request) {
    std::vector<Run> runs = workspace.runs();
    std::erase_if(runs, [&](const Run& run) {
        return run.bestEpoch == 0 || run.origin == Origin::Kept ||
               (request.models.empty() ? !request.runs.empty() : std::ranges::count(request.models, run.model) == 0);
    });
    return runs;
}

std::string surveyedSplit(Client& client, const SurveyRequest& request, const std::vector<std::string>& names,
                          const Progress& progress) {
    requireReplaceable(client, request.csv);
    const Workspace& workspace = client.workspace();
    for (const Run& run : workspace.recommenders()) {
        const bool isNamed = std::ranges::count(names, run.model) + std::ranges::count(request.models, run.model) > 0;
        if (isNamed || (connected::isReady(run) && request.models.empty() && request.runs.empty() && names.empty())) {
            client.started(run, progress);
        }
    }
    const std::vector<Run> named = namedRuns(workspace, request, names);
    return request.split.value_or(
        defaultSplit(store::requireData(workspace), named.empty() ? listedRuns(workspace, request) : named));
}

} // namespace

Slice sliceOf(const std::vector<std::string>& where) {
    Slice slice;
    for (const std::string& text : where) {
        const std::size_t sign = text.find('=', 1);
        if (sign == std::string::npos) {
            throw UsageError("--where takes FACET=VALUE, such as history=1-5.");
        }
        slice.push_back({text.substr(0, sign), text.substr(sign + 1)});
    }
    return slice;
}

Json sliceJson(const Slice& slice) {
    Json json = Json::array();
    for (const auto& [facet, value] : slice) {
        json.push_back(facet + "=" + value);
    }
    return json;
}

Survey::Survey(Client& client, const SurveyRequest& request, const std::vector<std::string>& names,
               const Progress& progress)
    : workspace(client.workspace()),
      log(readLogTable(workspace, surveyedSplit(client, request, names, progress), progress)),
      client_(client),
      request_(request),
      progress_(progress),
      where_(log.coded(sliceOf(request.where))),
      recommenderIds_(recommenderIdsOf(workspace.recommenders(), store::otherSystem(workspace), log.split)) {
    log.require(where_);
    slice = where_;
    if (request.filter) {
        const std::vector<SavedFilter> saved = store::savedFilters(workspace);
        const auto found = std::ranges::find(saved, *request.filter, &SavedFilter::name);
        if (found == saved.end()) {
            throw Error("There is no saved filter " + *request.filter + ".");
        }
        slice = narrowed(slice, found->slice);
    }
    rows = log.rowsOf(slice);
    if (request.filter && rows.empty()) {
        throw UsageError("The filter " + *request.filter + " leaves fewer than " + std::to_string(fewestSliceReaders) +
                         " readers of " + log.split + ", which is too few for a slice.");
    }
}

Team Survey::chosen() {
    Team team;
    const auto add = [&](const SplitResults& one) {
        if (std::ranges::count(team, &one) == 0) {
            team.push_back(&one);
        }
    };
    for (const std::int64_t run : request_.runs) {
        add(named(std::to_string(run)));
    }
    for (const std::string& name : request_.models) {
        const std::string model = RunChoice{name}.find(workspace).model;
        for (const RecommenderId& recommenderId : recommenderIds_) {
            if (recommenderId.model == model) {
                add(results(recommenderId));
            }
        }
    }
    for (const Run& run : listedRuns(workspace, request_)) {
        if (run.data.trainsOn(log.split)) {
            leftOut_.push_back(run);
        }
    }
    const bool everyRun = request_.runs.empty() && request_.models.empty();
    for (const RecommenderId& recommenderId : recommenderIds_) {
        if (everyRun || (!recommenderId.hasWeights() && recommenderId.origin != Origin::Connected)) {
            add(results(recommenderId));
        }
    }
    for (const Run& run : workspace.recommenders()) {
        if (everyRun && !connected::isReady(run)) {
            leftOut_.push_back(run);
        }
    }
    return team;
}

const SplitResults& Survey::named(const std::string& name) {
    const std::optional<Run> active = workspace.activeRun(name);
    for (const Run& run : workspace.runs()) {
        if (active ? run.id == active->id : std::to_string(run.id) == name) {
            requireUnseen(workspace, run, log.split);
        }
    }
    std::string keys;
    for (const RecommenderId& recommenderId : recommenderIds_) {
        if (active ? recommenderId.run == active->id : recommenderId.key == name) {
            return results(recommenderId);
        }
        keys += (keys.empty() ? "" : ", ") + recommenderId.key;
    }
    throw Error(name + " is no run with weights, model or baseline; there are " + keys + ".");
}

const SplitResults& Survey::results(const RecommenderId& recommenderId) {
    if (!splitResults_.contains(recommenderId.key)) {
        const auto listener = [&](std::string_view /*stage*/, double fraction) {
            progress_.report("Scoring " + recommenderId.title(), fraction);
        };
        splitResults_[recommenderId.key] =
            splitResultsOf(workspace, log, recommenderId, client_.device(), {listener, progress_.stop});
    }
    return splitResults_.at(recommenderId.key);
}

Json Survey::articleJson(ArticleIndex article) const {
    const ArticleRef found = workspace.article(article);
    return {{"article", found->id}, {"title", found->title}};
}

Json Survey::picksJson(const Picks& picks, int count, const std::string& valueKey) const {
    Json list = Json::array();
    for (const Pick& pick : std::span(picks).first(std::min<std::size_t>(picks.size(), count))) {
        Json row{{"impression", workspace.impression(log.keys[pick.row]).id}};
        row.update(articleJson(pick.candidate));
        for (const auto& [key, article] : {std::pair("versus", pick.rival), {"click", pick.click}}) {
            if (article != noArticle) {
                row[key] = workspace.article(article)->id;
            }
        }
        row[valueKey] = pick.value;
        list.push_back(row);
    }
    return list;
}

Report Survey::report(const Json& parts, const SplitResults* subject) const {
    const bool synthetic = workspace.summary().value().synthetic;
    Json json{{"split", log.split},
              {"where", sliceJson(where_)},
              {"filter", orNull(request_.filter)},
              {"impressions", rows.size()},
              {"synthetic", synthetic}};
    std::string heading = std::to_string(rows.size()) + " " + log.split + " impressions";
    if (subject) {
        json.update({{"model", subject->recommenderId.model}, {"run", subject->recommenderId.key}});
        heading = subject->recommenderId.title() + ", on " + heading;
    }
    for (const Condition& condition : where_) {
        heading += "; " + log.describe(condition);
    }
    heading += request_.filter ? "; filter " + *request_.filter : "";
    json["left_out"] = Json::array();
    for (const Run& run : leftOut_) {
        json["left_out"].push_back({{"id", run.key()},
                                    {"name", titleOf(run)},
                                    {"reason", run.isOwn() ? "It trained on " + log.split + "."
                                                           : "It is called only when --model names it."}});
    }
    heading += synthetic ? "; synthetic data" : "";
    json.update(parts);
    return tabulate(client_, request_.csv, heading, json);
}

} // namespace newsglass::api
