#pragma once

#include "core/store/workspace.h"

namespace newsglass::store {

/// A run that will always score as `id` does now: itself if it has finished, else a finished copy of its best epoch.
/// A copy does not become its model's active run.
RunId keepRun(Workspace& workspace, RunId id);

/// The titles of the bookmarks that use a run, in every session.
std::vector<std::string> bookmarksUsing(const Workspace& workspace, RunId run);
/// Deletes a run with all that was stored about it. Bookmarks stay, without this run.
void deleteRun(Workspace& workspace, RunId run);

/// The audit's sentence on the weights that `run` describes, if one has been kept.
std::optional<std::string> verdict(const Workspace& workspace, const Run& run);
/// Stores a verdict, unless one on the same weights rests on more impressions, or the workspace cannot be written.
void keepVerdict(Workspace& workspace, const Run& run, int impressions, const std::string& sentence);

} // namespace newsglass::store
