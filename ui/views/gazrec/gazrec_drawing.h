#pragma once

#include "core/models/gazrec/gazrec_picture.h"
#include "ui/views/model_view.h"
#include "viz/charts/bar_list.h"
#include "viz/charts/scatter.h"

// Turns GAZRec's picture into what the map and its lists draw.

namespace newsglass::ui::gazrec {

enum class Vectors { Both, Real, Generated };

/// Which map is drawn, and how.
struct MapChoice {
    MapSide side = MapSide::Readers;
    Projection projection = Projection::Pca; ///< A projection that the map has.
    Vectors vectors = Vectors::Both;
};

struct DrawnMap {
    viz::Scatter::Data data;
    std::vector<int> memberOfSpot; ///< Each spot's member; -1 for the subject's own pins.
};

/// Draws the picture's map, which it must have. `before` is where the reader was before the last edit, on the same map.
DrawnMap map(const GazrecPicture& picture, const Shown& shown, const MapChoice& choice,
             const std::optional<GazrecPicture::Placement>& before);

/// A member's row, with its id for a key.
viz::BarList::Row memberRow(const GazrecMap::Member& member, const viz::CategoryMarks& marks, MapSide side);
/// The neighbours' rows, in the order of `nearest`.
std::vector<viz::BarList::Row> neighbourRows(const GazrecPicture& picture, const viz::CategoryMarks& marks,
                                             MapSide side);
/// Each category's share of these members, largest first.
std::vector<viz::BarList::Row> categoryRows(const GazrecMap& map, const std::vector<int>& members,
                                            const viz::CategoryMarks& marks);

} // namespace newsglass::ui::gazrec
