#pragma once

#include "ui/views/guide.h"

namespace newsglass::ui {

/// The guided story for a board, under the guide's run: the audience, one reader, and a rule with its cost.
std::vector<Bookmark> boardStory(Guide& guide, const Workspace& workspace);

} // namespace newsglass::ui
