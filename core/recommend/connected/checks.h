#pragma once

#include "core/recommend/connected/link.h"
#include "core/store/workspace.h"

namespace newsglass::connected {

/// Tries a model on some of the workspace's impressions. Throws Error if it cannot score them at all.
Traits examine(const std::shared_ptr<Link>& link, const Workspace& workspace, const Progress& progress);

/// A hash of the version that the model states, and of its scores for `traits.probes` impressions.
std::string hashOfAnswers(Link& link, const Traits& traits, const Workspace& workspace, const Progress& progress);

} // namespace newsglass::connected
