#pragma once

#include "datasets/log_plan.h"

/// Changes to the data of a workspace that has some. Its runs stay as they are. A failure changes nothing.
namespace newsglass {

/// Adds a log's new articles, and its impressions as a held-out split, which by default is named after its first day.
/// Stored articles keep their text. Histories that are built go on from the stored clicks. What the options leave open
/// is taken from the workspace's recipe.
Ledger addLog(const std::filesystem::path& file, const std::filesystem::path& log, const LogOptions& options = {},
              const std::string& split = {}, const Progress& progress = {});

/// How `addLog` would read the log. It changes nothing.
LogPlan planAddition(const std::filesystem::path& file, const std::filesystem::path& log,
                     const LogOptions& options = {}, PlanDepth depth = PlanDepth::EveryRow,
                     const Progress& progress = {});

/// Removes the reader's impressions and all that was stored about them, also from the file's free space.
/// Returns how many there were. Throws Error for an unknown reader.
std::int64_t eraseReader(const std::filesystem::path& file, const std::string& reader);

} // namespace newsglass
