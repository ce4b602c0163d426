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
        Major, ///< These two are a mark with a label beside it.
        Minor,
    };

    QPointF position; ///< Within the unit circle.
    Role role = Role::Minor;
    Mark mark;
    QString label;
    QString tooltip;
    QString key;           ///< What `setLit` goes by.
    double importance = 0; ///< Among the nodes of its role.
    bool cut = false;      ///< It is crossed out, and keeps its place.
};

struct GraphEdge {
    int from = 0;
    int to = 0;
    std::optional<double> weight;                    ///< Without one it is a plain hairline.
    std::optional<std::array<double, 2>> directions; ///< How `from` looks at `to`, and back; for its tooltip.
    int bendsTo = -1;                                ///< A node that it curves towards.
    bool numbered = false;                           ///< Its weight is written on it; `from` is then the ringed node.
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
