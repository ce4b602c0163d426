#pragma once

#include "core/api/report.h"
#include "datasets/log_reader.h"

namespace newsglass::api {

struct InfoRequest {};
Verb<InfoRequest> info;

struct DemoRequest {
    std::uint64_t seed = 1;
};
Verb<DemoRequest> demo;

/// A log, and how to read it.
struct LogRequest {
    std::string path;
    LogOptions options;
    std::optional<std::string> recipe; ///< A file that settles what `options` leave open.
    bool dryRun = false;
};

struct ImportRequest : LogRequest {
    std::optional<std::string> vectors;
    std::optional<std::string> languageModel; ///< A folder, a name on Hugging Face, or "default".
    bool graphOnly = false;                   ///< The language model gives no word vectors.
};
Verb<ImportRequest> importData;

struct AddRequest : LogRequest {
    std::string split; ///< A name for the new split; by default its first day.
};
Verb<AddRequest> addData;

struct EraseRequest {
    std::string reader;
    bool dryRun = false;
    bool remeasure = false; ///< Brings the metrics of the report's runs up to date, which takes a while.
};
Verb<EraseRequest> erase;

struct RenameRequest {
    std::vector<std::string> categories; ///< Each OLD=NEW.
    std::string field = "category";      ///< The field that `values` and `lookupTable` are for.
    std::vector<std::string> values;
    std::optional<std::string> lookupTable;
};
Verb<RenameRequest> renameValues;

struct CopyRequest {
    std::string target;
};
Verb<CopyRequest> copy;

} // namespace newsglass::api
