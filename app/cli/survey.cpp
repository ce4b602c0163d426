#include "cli/survey.h"

#include "core/analysis/overview/overview_store.h"
#include "core/runtime/run_data.h"
#include "core/runtime/run_title.h"
#include "core/store/dataset_store.h"
#include "core/store/story_runs.h"

#include <algorithm>

namespace newsglass::cli {

using namespace overview;

namespace {

/// The runs that the command names one by one, by their ids or as their models' active ones.
std::vector<Run> namedRuns(const Workspace& workspace, const Options& options) {
    std::vector<std::string> names = options.compare;
    names.insert(names.end(), {options.model, options.against.value_or("")});
    std::vector<Run> runs = workspace.runs();
    std::erase_if(runs, [&](const Run& run) {
        const auto isNamed = [&](const std::string& name) { return std::ranges::count(names, name) > 0; };
        return run.id != options.run && std::ranges::count(options.runs, run.id) == 0 &&
               !isNamed(std::to_string(run.id)) &&
               !(run.active && (isNamed(run.model) || isNamed("mean:" + run.model)));
    });
    return runs;
}

/// Those that a command without `--run` lists.
std::vector<Run> listedRuns(const Workspace& workspace, const Options& options) {
    std::vector<Run> runs = workspace.runs();
    std::erase_if(runs, [&](const Run& run) {
        return run.bestEpoch == 0 || store::keptFrom(run.id) ||
               (options.models.empty() ? !options.runs.empty() : std::ranges::count(options.models, run.model) == 0);
    });
    return runs;
}

std::string surveyedSplit(const Workspace& workspace, const Options& options) {
    const std::vector<Run> named = namedRuns(workspace, options);
    return options.split.value_or(
        defaultSplit(store::requireData(workspace), named.empty() ? listedRuns(workspace, options) : named));
}

} // namespace

Slice sliceOf(const Options& options) {
    Slice slice;
    for (const std::string& text : options.where) {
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

Json estimateJson(const Estimate& estimate) {
    return {{"mean", estimate.mean}, {"low", estimate.low}, {"high", estimate.high}};
}

Survey::Survey(const Options& options, const Progress& progress)
    : workspace(Workspace::open(options.workspace)),
      log(readLogTable(workspace, surveyedSplit(workspace, options), progress)),
      options_(options),
      progress_(progress),
      where_(log.coded(sliceOf(options))),
      recommenderIds_(recommenderIdsOf(workspace.runs(), store::otherSystem(workspace), log.split)) {
    log.require(where_);
    slice = where_;
    if (options.filter) {
        const std::vector<SavedFilter> saved = store::savedFilters(workspace);
        const auto found = std::ranges::find(saved, *options.filter, &SavedFilter::name);
        if (found == saved.end()) {
            throw Error("There is no saved filter " + *options.filter + ".");
        }
        slice = narrowed(slice, found->slice);
    }
    rows = log.rowsOf(slice);
    if (options.filter && rows.empty()) {
        throw UsageError("The filter " + *options.filter + " leaves fewer than " + std::to_string(fewestSliceReaders) +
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
    for (const std::int64_t run : options_.runs) {
        add(named(std::to_string(run)));
    }
    for (const std::string& name : options_.models) {
        const std::string model = chosenRun(workspace, {.workspace = options_.workspace, .model = name}).model;
        for (const RecommenderId& recommenderId : recommenderIds_) {
            if (recommenderId.model == model) {
                add(results(recommenderId));
            }
        }
    }
    for (const Run& run : listedRuns(workspace, options_)) {
        if (run.data.trainsOn(log.split)) {
            leftOut_.push_back(run);
        }
    }
    const bool everyRun = options_.runs.empty() && options_.models.empty();
    for (const RecommenderId& recommenderId : recommenderIds_) {
        if (everyRun || recommenderId.kind != RecommenderId::Kind::Run) {
            add(results(recommenderId));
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
    throw Error(name + " is no run with weights, trained model or baseline; there are " + keys + ".");
}

const SplitResults& Survey::results(const RecommenderId& recommenderId) {
    if (!splitResults_.contains(recommenderId.key)) {
        const auto listener = [&](std::string_view /*stage*/, double fraction) {
            progress_.report("Scoring " + recommenderId.title(), fraction);
        };
        splitResults_[recommenderId.key] =
            splitResultsOf(workspace, log, recommenderId, chooseDevice(options_.device), {listener, progress_.stop});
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
              {"filter", options_.filter ? Json(*options_.filter) : Json()},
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
    heading += options_.filter ? "; filter " + *options_.filter : "";
    json["left_out"] = Json::array();
    for (const Run& run : leftOut_) {
        json["left_out"].push_back(
            {{"id", std::to_string(run.id)}, {"name", titleOf(run)}, {"reason", "It trained on " + log.split + "."}});
    }
    heading += synthetic ? "; synthetic data" : "";
    json.update(parts);
    return tabulate(options_, heading, json);
}

} // namespace newsglass::cli
