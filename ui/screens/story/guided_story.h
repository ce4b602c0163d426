#pragma once

#include "core/api/client.h"
#include "ui/state/bookmark.h"

namespace newsglass::ui {

inline constexpr std::string_view guidedSession = "Guided story";

/// The active run for each model that is trained.
std::vector<Run> activeRuns(const Workspace& workspace);

/// A tour of the demo under these runs: Why, a what-if, each trained model's view, and a miss. Its cases are picked by
/// running them, and its notes are built from what they gave. It writes nothing. Throws Error without a run.
std::vector<Bookmark> guidedStory(api::Client& client, const std::vector<Run>& runs, const Progress& progress);

/// The name of a session that holds the guided story of the active runs. It makes one unless there is one already.
std::string storeGuidedStory(api::Client& client, const Progress& progress);

} // namespace newsglass::ui
