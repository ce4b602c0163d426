#pragma once

#include "viz/category_marks.h"
#include "viz/scale.h"
#include "viz/zoom_canvas.h"

#include <optional>

namespace newsglass::viz {

class LabelPlacer;

/// Nodes at given places, joined by weighted edges. Labels never overlap: those that find no room are left to the
/// tooltips, the least important first. Each node is a spot.
class Graph : public ZoomCanvas {
    Q_OBJECT

public:
    enum class Role {
        Root,  ///< Large, with its label on ink.
        Hub,   ///< A pill that holds its label.
        Major, ///< These two are a mark with a label beside it.
        Minor,
    };

    struct Node {
        QPointF position; ///< Within the unit circle.
        Role role = Role::Minor;
        Mark mark;
        QString label;
        QString tooltip;
        QString key;           ///< What `setLit` goes by.
        double importance = 0; ///< Among the nodes of its role.
    };

    struct Edge {
        int from = 0;
        int to = 0;
        std::optional<double> weight; ///< Without one it is a plain hairline.
        int bendsTo = -1;             ///< A node that it curves towards.
        bool numbered = false;        ///< Its weight is written on it; `from` is then the ringed node.
    };

    struct Ring {
        double radius = 1;
        QString label;
    };

    /// A wash of colour behind some nodes, given in the order of its outline.
    struct Patch {
        std::vector<int> nodes;
        Mark mark;
    };

    struct Data {
        std::vector<Node> nodes;
        std::vector<Edge> edges;
        std::vector<Ring> rings;
        std::vector<Patch> patches;
        int ringed = -1;
        Scale scale;
    };

    /// A piece of text that found room.
    struct Tag {
        enum class Kind { Label, Weight, Ring };

        Kind kind = Kind::Label;
        int index = 0; ///< Of its node, edge or ring.
        QRectF box;
        QStringList lines;
    };

    explicit Graph(const QString& name, QWidget* parent = nullptr);

    void setData(Data data);
    const Data& data() const { return data_; }
    void setLit(const QString& key);
    /// As last arranged.
    const std::vector<Tag>& tags() const { return tags_; }

    QString describe(int spot) const override { return data_.nodes.at(spot).tooltip; }

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawHover(QPainter& painter, const QRectF& box) const override;

private:
    // graph_labels.cpp
    std::vector<int> byImportance() const;
    void widenHubs(const std::vector<int>& order, const QRectF& bounds);
    void placeTags(const std::vector<int>& order, const QRectF& bounds);
    void placeLabel(LabelPlacer& placer, int node);
    void placeWeights(LabelPlacer& placer, const std::vector<int>& edges);
    void placeRingLabels(LabelPlacer& placer);
    QFont labelFont(int node) const;
    void drawTag(QPainter& painter, const Tag& tag) const;

    double markSize(int node) const;
    QPainterPath edgePath(const Edge& edge) const;
    void drawGround(QPainter& painter) const;
    void drawEdge(QPainter& painter, const Edge& edge) const;
    void drawNode(QPainter& painter, int node) const;

    Data data_;
    QString lit_;
    QPointF centre_;
    QSizeF radii_;
    std::vector<QRectF> boxes_;
    std::vector<Tag> tags_;
};

} // namespace newsglass::viz
