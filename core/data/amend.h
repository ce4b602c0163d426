#pragma once

#include "datasets/log_plan.h"

/// Changes to the data of a workspace that has some. Its runs stay as they are. A failure changes nothing.
namespace newsglass {

/// The result of adding a log.
struct Addition {
    Ledger ledger;
    std::vector<std::string> splits; ///< The new splits.
    std::int64_t impressions = 0;
    std::int64_t articles = 0;
    std::int64_t clicks = 0;    ///< Clicks that are new to the readers' histories.
    std::int64_t skipped = 0;   ///< Impressions that were already stored.
    std::int64_t completed = 0; ///< Stored impressions that gained a click or candidates.
    std::int64_t histories = 0; ///< Stored histories that gained a click.

    bool isEmpty() const { return impressions + articles + clicks + completed == 0; }
    /// The result in whole sentences.
    std::string text() const;
};

/// Adds a log's new articles, and its new impressions as a split, which by default is named after their first day.
/// The data is then as if both logs had been imported at once, but that stored articles keep their text. What the
/// options leave open is taken from the workspace's recipe.
Addition addLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options = {},
                const std::string& split = {}, const Progress& progress = {});

/// How `addLog` would read the log. It changes nothing.
LogPlan planAddition(const std::filesystem::path& file, const std::filesystem::path& log,
                     const LogOptions& options = {}, PlanDepth depth = PlanDepth::EveryRow,
                     const Progress& progress = {});

} // namespace newsglass
