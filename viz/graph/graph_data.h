#pragma once

#include "viz/canvas/category_marks.h"
#include "viz/canvas/scale.h"

#include <array>
#include <optional>
#include <vector>

namespace newsglass::viz {

struct GraphNode {
    enum class Role {
        Root,  ///< Large, with its label on ink. It cannot be cut.
        Hub,   ///< A pill that holds its label.
        Major, ///< A mark with a label beside it, as `Minor` is too.
        Minor,
    };

    QPointF position; ///< A place within the unit circle.
    Role role = Role::Minor;
    Mark mark;
    QString label;
    QString tooltip;
    QString key;           ///< What `setLit` goes by.
    double importance = 0; ///< Its importance among the nodes of its role.
    bool cut = false;      ///< Whether it is crossed out; it keeps its place.
    double effect = 0;     ///< From −1 to 1, the area and the colour of a disc behind it.
};

struct GraphEdge {
    int from = 0;
    int to = 0;
    std::optional<double> weight;                    ///< The weight, without which the edge is a plain hairline.
    std::optional<std::array<double, 2>> directions; ///< How `from` looks at `to`, and back; for its tooltip.
    int bendsTo = -1;                                ///< A node that it curves towards.
    bool numbered = false;                           ///< Whether it bears its weight; `from` is then the ringed node.
    bool cut = false;                                ///< It is dashed and tagged. One at a cut node is only dotted.
};

struct GraphData {
    struct Ring {
        double radius = 1;
        QString label;
    };

    /// A wash of colour behind some nodes, given in the order of its outline.
    struct Patch {
        std::vector<int> nodes;
        Mark mark;
    };

    std::vector<GraphNode> nodes;
    std::vector<GraphEdge> edges;
    std::vector<Ring> rings;
    std::vector<Patch> patches;
    int ringed = -1;
    Scale scale;
};

} // namespace newsglass::viz
