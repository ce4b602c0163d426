#pragma once

#include "core/analysis/overview/reasons.h"

/// What the overview reads of the log, and what it keeps. Its results can always be worked out again, so one that is
/// stale or damaged reads as absent, and a workspace that cannot be written is no failure.
namespace newsglass::store {

// By the articles' keys.
std::vector<std::string> articleCategories(const Workspace& workspace);

/// The time of each row.
std::vector<Time> impressionTimes(const Workspace& workspace, const overview::LogTable& log);
/// The impressions of the whole log that show an article.
std::vector<ImpressionKey> impressionsShowing(const Workspace& workspace, ArticleIndex article);

/// The impressions in which a clicked article has no click in the training data, ascending.
std::vector<ImpressionKey> withColdArticle(const Workspace& workspace, std::string_view split);

using VisitHistory = std::function<void(ImpressionKey, const std::string& reader, std::span<const ArticleIndex>)>;
void forEachHistory(const Workspace& workspace, std::string_view split, const VisitHistory& visit);

// What is kept is dropped by triggers (format_2.h). Nothing is kept if its run or the data has moved on.

std::optional<overview::SplitResults> results(const Workspace& workspace, const overview::LogTable& log,
                                              const overview::RecommenderId& recommenderId);
void keepSplitResults(const Workspace& workspace, const overview::LogTable& log, const overview::SplitResults& results);

std::optional<overview::Reasons> reasons(const Workspace& workspace, const overview::LogTable& log,
                                         const overview::RecommenderId& run, const overview::Pick& pick);
void keepReasons(const Workspace& workspace, const overview::LogTable& log, const overview::RecommenderId& run,
                 const overview::Reasons& reasons);

/// The saved filters, sorted by name.
std::vector<overview::SavedFilter> savedFilters(const Workspace& workspace);
/// Saves a filter, replacing any of that name; one without conditions is removed. Throws UsageError for an empty name.
void saveFilter(Workspace& workspace, const overview::SavedFilter& filter, std::optional<std::int64_t> erasures = {});

} // namespace newsglass::store
