#pragma once

#include "cli/common.h"
#include "core/analysis/overview/accuracy.h"

#include <map>

namespace newsglass::cli {

/// Every `--where`.
overview::Slice sliceOf(const Options& options);
Json sliceJson(const overview::Slice& slice);
Json estimateJson(const Estimate& estimate);

/// A report of `json`'s lists of rows: as tables below `heading`, and with `--csv` in that file too.
/// A row's leading strings name it.
Report tabulate(const Options& options, const std::string& heading, const Json& json);

/// A slice of a split, and the standings that have been asked for.
class Survey {
public:
    Survey(const Options& options, const Progress& progress);

    /// Those of `--model` and `--run`, or else every run; then the baselines and any other system. Runs that
    /// trained on the split are left out, and the report lists them.
    overview::Team chosen();
    /// A run's id, a model for its active run, a baseline's key or "other". Throws Error for a run that
    /// trained on the split.
    const overview::SplitResults& named(const std::string& name);
    const overview::SplitResults& results(const overview::RecommenderId& recommenderId);

    /// A row that starts with the article's id and title.
    Json articleJson(ArticleIndex article) const;
    /// At most `count` rows, with `valueKey` for each pick's value.
    Json picksJson(const overview::Picks& picks, int count, const std::string& valueKey) const;
    /// `parts`, after what says which impressions and whose results they are.
    Report report(const Json& parts, const overview::SplitResults* subject = nullptr) const;

    const Workspace workspace;
    const overview::LogTable log;
    overview::Slice slice; ///< `--where` and `--filter` together.
    overview::Rows rows;

private:
    const Options& options_;
    const Progress& progress_;
    overview::Slice where_;
    std::vector<overview::RecommenderId> recommenderIds_;
    std::vector<Run> leftOut_;
    std::map<std::string, overview::SplitResults> splitResults_;
};

} // namespace newsglass::cli
