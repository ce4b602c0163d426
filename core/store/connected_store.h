#pragma once

#include "core/store/workspace.h"

/// What a workspace keeps of a connected model: its name, its version and a random key, but never how to reach it.
namespace newsglass::store {

/// Adds a connected model, or gives the one of this name a new connection and drops its stored results.
Run putConnected(const Workspace& workspace, const std::string& name, const std::string& connection,
                 const std::string& answers);

/// The hash of the answers that the model gave when it was last checked.
std::string answersOf(const Workspace& workspace, RunId connected);

} // namespace newsglass::store
