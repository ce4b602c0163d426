#pragma once

#include "cli/commands.h"
#include "core/models/recommender.h"

namespace newsglass::cli {

/// Every `--set`.
std::vector<Override> overridesOf(const Options& options);
/// The run that `--run` names, or else the active one of `--model`.
Run chosenRun(const Workspace& workspace, const Options& options);
Recommender loadRecommender(const Workspace& workspace, const Options& options);
ArticleIndex requireArticle(const Workspace& workspace, const std::string& id);
/// Writes `--out` or `--predictions`, refusing to replace the workspace itself.
void writeOutput(const Options& options, const std::function<void(std::ostream&)>& write);

/// "CAST (run 3)", followed in the demo by a reminder that its data is synthetic.
std::string headingOf(const Workspace& workspace, const Run& run);
/// The keys that say whose result a report is.
Json provenance(const Workspace& workspace, const Run& run);
/// The four metrics' keys; nulls for none.
Json metricsJson(const std::optional<Metrics>& metrics);
Report runsReport(const std::vector<Run>& runs);

} // namespace newsglass::cli
