#pragma once

#include "core/recommend/connected/connection_file.h"
#include "core/recommend/recommender.h"
#include "core/store/workspace.h"

/// Connecting, starting and loading the user's own models. A model is never called before it has been started in this
/// process, and only the user's asking for it by name may start it.
namespace newsglass::connected {

/// Throws UsageError unless a connected model may have this name.
void requireName(const Workspace& workspace, const std::string& name);

/// Checks a model and keeps the connection, which must be `completed`, in place of any of that name. The model is then
/// started. If it cannot score at all, this throws Error and nothing has changed.
Run connect(const Workspace& workspace, const std::string& name, const Connection& connection,
            const Progress& progress);
/// Forgets a connected model, with its stored results.
void disconnect(Workspace& workspace, const Run& run);

/// This user's record of a connected model. Throws Error, saying how to connect it, where there is none.
Record recordOf(const Workspace& workspace, const Run& run);

/// Starts a model if need be, and sees whether it has changed. If so, it is checked again, its stored results are
/// dropped, and the run that is returned has a new version.
Run start(const Workspace& workspace, const Run& run, const Progress& progress);
/// Whether a run can be scored as it is: any but a connected model that has not been started. It never waits.
bool isReady(const Run& run);
/// Ends a model's process, once the calls under way have returned.
void stop(const Run& run);

/// The run as it is now, after seeing whether its model has changed if that was last done some seconds ago. Throws
/// Error for a model that has not been started.
Run current(const Workspace& workspace, const Run& run, const Progress& progress);
/// The `current` run as a recommender.
std::unique_ptr<Recommender> load(const Workspace& workspace, const Run& run, const Progress& progress);

} // namespace newsglass::connected
