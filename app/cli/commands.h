#pragma once

#include "datasets/progress.h"

#include <nlohmann/json.hpp>

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace newsglass::cli {

using Json = nlohmann::ordered_json;

/// How `import` and `add` read a log.
struct ReadingOptions {
    std::vector<std::string> map;
    std::vector<std::string> clicks;
    std::vector<std::string> shown;
    std::vector<std::string> ignore;
    std::vector<std::string> skip;
    std::vector<std::string> keep;
    std::vector<std::string> drop;
    std::string zone;
    std::string dateOrder;
    std::string html;
    std::optional<std::string> articles;
    std::optional<std::string> bodies;
    std::optional<std::string> recipe;
    bool allowLeftOut = false;
};

/// The command line, parsed. Each command reads the members that it declared flags for.
struct Options {
    std::string workspace;
    std::string path; ///< What `import` or `import-weights` reads, or `copy` writes.
    std::optional<std::string> vectors;
    std::optional<std::string> languageModel;
    bool graphOnly = false;
    std::string histories;
    ReadingOptions reading;
    std::string addedSplit;
    std::optional<std::string> out;

    std::string model;
    std::optional<std::int64_t> run;
    std::string device = "auto";
    std::vector<std::string> settings;
    std::vector<std::string> interventions;

    std::string preset = "quick";
    std::uint64_t seed = 1;
    std::optional<int> epochs;
    std::vector<std::string> trainOn;
    std::string testOn;
    std::string name;
    bool resume = false;
    std::optional<int> batch;
    double seconds = 10;
    bool separateClicks = false;

    std::optional<std::string> split; ///< By default the run's test split.
    std::optional<std::string> impression;
    std::optional<std::string> reader;
    bool catalogue = false;
    std::string article;
    std::vector<std::string> without;
    std::optional<int> top;

    std::optional<std::string> versus;
    std::string method = "shapley";
    std::optional<std::string> target;
    int sample = 200;
    std::optional<std::string> against;

    std::optional<std::int64_t> activated;
    std::optional<std::int64_t> deleted;
    std::optional<std::pair<std::int64_t, std::string>> renamed;

    std::vector<std::string> categoryNames;
    std::vector<std::string> valueNames;
    std::optional<std::string> lookupTable;
    std::string field = "category";

    std::optional<std::string> predictions;
    bool byId = false;
    bool served = false;
    bool remove = false;

    std::vector<std::string> models;
    std::vector<std::int64_t> runs;
    std::vector<std::string> compare;
    std::vector<std::string> where;
    std::optional<std::string> filter;
    std::vector<std::string> by;
    std::optional<int> explained; ///< The size of a sample whose default is core's.
    int list = 0;
    std::optional<std::string> filterName;

    bool dryRun = false;
    bool json = false;
};

/// A command's result, for programs and for people.
struct Report {
    Json json;
    std::string text;
};

using Command = Report(const Options&, const Progress&);

Command demo, importData, addData, erase, info, copy, train, bench, evaluate, rank, trace, explain, audit, scan;
Command runs, renameValues, weightsOut, weightsIn, otherSystem;
Command metrics, filters, agreement, exposure, drivers, whoGets, findCases, alike, gazrecCases;

} // namespace newsglass::cli
