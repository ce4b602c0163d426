#pragma once

#include "core/models/gazrec/gazrec_picture.h"
#include "ui/views/model_view.h"
#include "viz/bar_list.h"
#include "viz/scatter.h"

// Turns GAZRec's picture into what the widgets draw.

namespace newsglass::ui::gazrec {

enum class Side { Readers, Articles };
enum class Vectors { Both, Real, Generated };

struct DrawnMap {
    viz::Scatter::Data data;
    std::vector<int> memberOfSpot; ///< -1 for the subject's own pins.
};

const GazrecMap& mapOf(const GazrecPicture& picture, Side side);
const GazrecPicture::Placement& placementOf(const GazrecPicture& picture, Side side);

/// "WW", "WC", "CW" or "CC": the reader's side first, with C where the generator's vector was taken.
QString route(const GazrecPicture& picture);
QString sentence(const GazrecPicture& picture, const Shown& shown);
QString subLine(const GazrecPicture& picture);

DrawnMap map(const GazrecPicture& picture, const Shown& shown, Side side, Vectors vectors);
/// In the order of `nearest`.
std::vector<viz::BarList::Row> neighbourRows(const GazrecPicture& picture, const viz::CategoryMarks& marks, Side side);
/// Best liked first.
std::vector<viz::BarList::Row> conditionRows(const GazrecPicture& picture, const viz::CategoryMarks& marks);

} // namespace newsglass::ui::gazrec
