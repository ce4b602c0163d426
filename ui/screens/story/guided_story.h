#pragma once

#include "core/api/client.h"
#include "ui/state/bookmark.h"

namespace newsglass::ui {

/// The stories that the demo tells by itself.
enum class Guided {
    Board,  ///< For a board: the audience, one reader, and a rule with its cost.
    Models, ///< Why, a what-if, each trained model's view, and a miss.
};

/// The name of a guided story's session.
std::string sessionOf(Guided story);

/// The active run for each model that is trained.
std::vector<Run> activeRuns(const Workspace& workspace);

/// A guided story under these runs. Its cases are picked by running them, and its notes are built from what they gave.
/// It writes nothing. Throws Error without a run.
std::vector<Bookmark> guidedStory(Guided story, api::Client& client, const std::vector<Run>& runs,
                                  const Progress& progress);

/// The name of a session that holds a guided story of the active runs. It makes one unless there is one already.
std::string storeGuidedStory(Guided story, api::Client& client, const Progress& progress);

} // namespace newsglass::ui
