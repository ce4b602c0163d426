#include "viz/graph/graph_layout.h"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <numeric>

namespace newsglass::viz {
namespace {

/// The point at polar coordinates. `turn` is a share of the circle, clockwise from the top.
QPointF polar(double turn, double radius) {
    const double angle = 2 * std::numbers::pi * turn;
    return QPointF(std::sin(angle), -std::cos(angle)) * radius;
}

} // namespace

double ringRadius(int ring, int rings) {
    // The inner rings get more than their share, as the root's labels and numbers are there.
    return rings <= 1 ? 0.8 * ring : std::pow(static_cast<double>(ring) / rings, 0.7);
}

std::vector<QPointF> ringLayout(std::span<const int> parents) {
    const auto count = static_cast<int>(parents.size());
    std::vector<int> depth(count, 0);
    for (int node = 1; node < count; ++node) {
        depth[node] = depth[parents[node]] + 1;
    }
    std::vector<double> below(count, 0); // The room that a node's children need.
    const auto room = [&](int node) { return std::max(below[node], depth[node] == 1 ? 2.0 : 1.0); };
    for (int node = count - 1; node > 0; --node) {
        below[parents[node]] += room(node);
    }

    std::vector<QPointF> positions(count);
    std::vector<double> next(count, 0); // Where a node's next child starts.
    if (count > 1) {
        next[0] = -room(1) / 2;
    }
    for (int node = 1; node < count; ++node) {
        const double middle = next[parents[node]] + room(node) / 2;
        next[parents[node]] += room(node);
        next[node] = middle - below[node] / 2;
        positions[node] = polar(middle / below[0], ringRadius(depth[node], std::ranges::max(depth)));
    }
    return positions;
}

std::vector<QPointF> clusterLayout(std::span<const int> clusterOfMember, int clusters) {
    const std::size_t members = clusterOfMember.size();
    std::vector<double> sizes(clusters, 0);
    for (const int cluster : clusterOfMember) {
        ++sizes[cluster];
    }
    const auto room = [&](double size) {
        return clusters == 1 ? size : std::max(size + 1.2, members > 24 ? 3.4 : 2.6);
    };
    const double total =
        std::accumulate(sizes.begin(), sizes.end(), 0.0, [&](double sum, double size) { return sum + room(size); });

    std::vector<QPointF> positions(members + clusters);
    std::vector<double> next(clusters);
    double start = clusters > 0 ? -room(sizes[0]) / 2 : 0;
    bool tuckedIn = false;
    for (int cluster = 0; cluster < clusters; ++cluster) {
        const double middle = start + room(sizes[cluster]) / 2;
        // Hubs of narrow sectors take turns at two radii, which leaves room for their names.
        const bool narrow = room(sizes[cluster]) / total < 0.09;
        tuckedIn = narrow && !tuckedIn;
        positions[members + cluster] = polar(middle / total, clusters == 1 ? 0
                                                             : !narrow     ? 0.46
                                                             : tuckedIn    ? 0.4
                                                                           : 0.66);
        next[cluster] = middle - (sizes[cluster] - 1) / 2;
        start += room(sizes[cluster]);
    }
    std::vector<int> placed(clusters, 0);
    for (std::size_t member = 0; member < members; ++member) {
        const int cluster = clusterOfMember[member];
        const int place = placed[cluster]++;
        const bool staggered = total > 48 && place % 2 == 1;
        positions[member] = polar((next[cluster] + place) / total, members == 1 ? 0.7 : staggered ? 0.91 : 1);
    }
    return positions;
}

} // namespace newsglass::viz
