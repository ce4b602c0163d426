#pragma once

#include "core/store/workspace.h"

/// What a user does to stored runs. Each throws Error for an unknown run.
namespace newsglass {

/// The run with this id. Throws Error if there is none, and for a baseline, which goes by its key alone.
Run ownRun(const Workspace& workspace, RunId id);

/// Renames a run; an empty name removes the user's. Throws UsageError for one that `checkedName` refuses.
void renameRun(Workspace& workspace, RunId run, std::string_view name);

/// What deleting a run takes with it or changes, to be shown before it is done.
struct RunDeletion {
    Run run;
    std::vector<std::string> bookmarks; ///< The titles of the bookmarks that use it, in every session.
    std::optional<Run> heir;            ///< Its model's active run afterwards.

    /// The consequences in whole sentences.
    std::string consequences() const;
};

RunDeletion planDeletion(const Workspace& workspace, RunId run);

} // namespace newsglass
