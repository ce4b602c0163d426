#pragma once

#include "core/models/digat/digat_picture.h"
#include "ui/views/model_view.h"
#include "ui/views/shared/quantity.h"
#include "viz/charts/bar_list.h"

namespace newsglass::ui::digat {

// Turns DIGAT's picture into its sentences and its bars. Stage 0 is the input, and stage n follows layer n.

using Bars = std::vector<viz::BarList::Row>;

/// The click that contributes most; -1 without clicks.
int leadingClick(const DigatPicture& picture);

QString sentence(const DigatPicture& picture, Quantity quantity, int stage);
QString subLine(const DigatPicture& picture, Quantity quantity, int stage);

/// The candidate against its neighbours: what each brings to its score, or the gate between them.
Bars sourceRows(const DigatPicture& picture, Quantity quantity, int stage);
/// The clicks, from the one that does or gets most. A row's key is its node in the reader's graph, as is a topic's.
Bars clickRows(const DigatPicture& picture, const Shown& shown, Quantity quantity, int stage);
/// The topics' bars. For attention they are marked at their shares of the clicks, in an order that no layer changes.
Bars topicRows(const DigatPicture& picture, const Shown& shown, Quantity quantity, int stage);

} // namespace newsglass::ui::digat
