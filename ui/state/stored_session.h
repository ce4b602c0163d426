#pragma once

#include "core/store/story_store.h"
#include "ui/state/session.h"

namespace newsglass::ui {

/// A session as the workspace keeps it.
store::StoredSession storedFormOf(const Session& session);

} // namespace newsglass::ui
