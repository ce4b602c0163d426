#pragma once

#include "core/analysis/overview/accuracy_json.h"
#include "core/api/overview.h"

#include <map>

namespace newsglass::api {

/// Reads conditions of the form FACET=VALUE.
overview::Slice sliceOf(const std::vector<std::string>& where);
Json sliceJson(const overview::Slice& slice);

/// A slice of a split, and the results that have been asked for.
class Survey {
public:
    /// Reads the slice. `names` are those that `named` will be asked for, which bear on the default split.
    Survey(Client& client, const SurveyRequest& request, const std::vector<std::string>& names,
           const Progress& progress);

    /// The results of `--model` and `--run`, or else every run; then the baselines and any other system. Runs that
    /// trained on the split are left out, and the report lists them.
    overview::Team chosen();
    /// The results for a name: a run's id, a model for its active run, a baseline's key or "other". Throws Error for a
    /// run that trained on the split.
    const overview::SplitResults& named(const std::string& name);
    const overview::SplitResults& results(const overview::RecommenderId& recommenderId);

    /// A row that starts with the article's id and title.
    Json articleJson(ArticleIndex article) const;
    /// At most `count` picks as JSON rows, with `valueKey` for each pick's value.
    Json picksJson(const overview::Picks& picks, int count, const std::string& valueKey) const;
    /// A report of `parts`, after a heading that says which impressions and whose results they are.
    Report report(const Json& parts, const overview::SplitResults* subject = nullptr) const;

    const Workspace& workspace;
    const overview::LogTable log;
    overview::Slice slice; ///< `--where` and `--filter` together.
    overview::Rows rows;

private:
    Client& client_;
    const SurveyRequest& request_;
    const Progress& progress_;
    overview::Slice where_;
    std::vector<overview::RecommenderId> recommenderIds_;
    std::vector<Run> leftOut_;
    std::map<std::string, overview::SplitResults> splitResults_;
};

} // namespace newsglass::api
