#pragma once

#include "cli/commands.h"
#include "core/runtime/trained_recommender.h"
#include "core/store/other_store.h"

namespace newsglass::cli {

/// Every `--set`.
std::vector<Override> overridesOf(const Options& options);
/// The run that `--run` names, or else the active one of `--model`.
Run chosenRun(const Workspace& workspace, const Options& options);
/// `--split`, or else the run's test split.
std::string chosenSplit(const Workspace& workspace, const Run& run, const Options& options);
/// `--impression` of that split. It notes when the run trained on it.
StoredImpression chosenImpression(const Workspace& workspace, const Run& run, const Options& options);
TrainedRecommender loadRecommender(const Workspace& workspace, const Options& options);
/// Every `--intervene`. Throws UsageError for one that this run cannot carry out.
Conditions conditionsOf(TrainedRecommender& recommender, const Options& options);
ArticleIndex requireArticle(const Workspace& workspace, const std::string& id);
/// Writes the command's output file, as `store::writeOutput` does.
void writeOutput(const Options& options, const std::function<void(std::ostream&)>& write);

/// The run's title, with any interventions, and in the demo a reminder that its data is synthetic.
std::string headingOf(const Workspace& workspace, const Run& run, const Options& options = {});
/// The keys that say whose result a report is.
Json provenance(const Workspace& workspace, const Run& run, const Options& options);
/// The four metrics' keys; nulls for none.
Json metricsJson(const std::optional<Metrics>& metrics);
std::vector<std::string> metricsHeading();
std::vector<std::string> metricsRow(std::string_view name, const Metrics& metrics);
/// Where it came from, and these metrics.
Json otherJson(const OtherSystem& system, const std::optional<Metrics>& metrics);
Json agreementJson(const Agreement& agreement);
std::string agreementText(const Agreement& agreement);
/// Opens the workspace for a command that lists stored metrics, first measuring any outdated ones again.
Workspace openRemeasured(const Options& options, const Progress& progress);
Report runsReport(const std::vector<Run>& runs);

} // namespace newsglass::cli
