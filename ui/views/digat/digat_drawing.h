#pragma once

#include "core/models/digat/digat_picture.h"
#include "ui/views/model_view.h"
#include "viz/charts/bar_list.h"

// Turns DIGAT's picture into its sentence and its bars. Stage 0 is the input, and stage n follows layer n.

namespace newsglass::ui::digat {

/// The heaviest click of the heaviest topic; -1 without clicks.
int leadingClick(const DigatPicture& picture);
QString sentence(const DigatPicture& picture, const Shown& shown);
std::vector<viz::BarList::Row> gateRows(const DigatPicture& picture, int stage);
/// The topics' bars, in an order that no layer and no cut changes. A row's key is its node in the reader's graph.
std::vector<viz::BarList::Row> topicRows(const DigatPicture& picture, const Shown& shown, int stage);

} // namespace newsglass::ui::digat
