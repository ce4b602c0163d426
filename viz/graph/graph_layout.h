#pragma once

#include <QPointF>

#include <span>
#include <vector>

// Layouts within the unit circle. They depend on a graph's shape alone, so they repeat, and hold still as weights
// change.

namespace newsglass::viz {

/// The radius of ring `ring` when there are `rings` around the centre.
double ringRadius(int ring, int rings);

/// Lays out a tree in rings by depth, each branch in a sector of its own. Node 0 is the root; every other node's parent
/// comes before it.
std::vector<QPointF> ringLayout(std::span<const int> parents);

/// Lays out members on an outer ring, in a sector for each cluster, with the cluster's hub further in. Returns the
/// members' positions, then the hubs'. Members of a cluster run clockwise in their given order.
std::vector<QPointF> clusterLayout(std::span<const int> clusterOfMember, int clusters);

} // namespace newsglass::viz
