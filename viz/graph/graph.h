#pragma once

#include "viz/charts/plot.h"
#include "viz/graph/graph_data.h"

#include <map>

class QTimer;

namespace newsglass::viz {

class LabelPlacer;

/// Nodes at given places, joined by weighted edges. Labels never overlap: those that find no room are left to the
/// tooltips, the least important first. No weight and no cut moves one. Each node is a spot.
class Graph : public Plot {
    Q_OBJECT

public:
    using Role = GraphNode::Role;

    /// A piece of text that found room.
    struct Tag {
        enum class Kind { Label, Weight, Cut, Ring };

        Kind kind = Kind::Label;
        int index = 0; ///< The index of its node, edge or ring.
        QRectF box;
        QStringList lines;
    };

    explicit Graph(const QString& name, QWidget* parent = nullptr);

    /// Sets the graph. Nodes that were moved stay where they were put.
    void setData(GraphData data);
    const GraphData& data() const { return data_; }
    void putNodesBack();

    /// The tags as last arranged, in the coordinates of `draw`, as `edgePath` is too.
    const std::vector<Tag>& tags() const { return tags_; }
    const QPainterPath& edgePath(int edge) const { return paths_.at(edge); }

    QString keyOf(int spot) const override { return data_.nodes.at(spot).key; }
    QString describe(int spot) const override { return data_.nodes.at(spot).tooltip; }
    /// The edges' weights. A numbered edge's column is "→ LABEL", and another's "↔ LABEL".
    std::vector<Datum> numbers() const override;

signals:
    /// Emitted with whether any node is now away from its given place.
    void nodesMoved(bool any);

protected:
    Arrangement plot(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

    /// Moves a node, which stays within the room.
    void moveNode(int node, QPointF centre);
    /// Says that more frames are coming. Until they stop, only the heaviest of many edges are drawn, as hairlines.
    void hurry();

private:
    double space() const { return std::min(radii_.width(), radii_.height()); }
    double markSize(int node) const;
    QPainterPath pathOf(const GraphEdge& edge) const;

    // graph_labels.cpp
    std::vector<int> byImportance() const;
    QFont labelFont(int node) const;
    void widenHubs(const std::vector<int>& order, const QRectF& bounds);
    void placeTags(const std::vector<int>& order, const QRectF& bounds);
    void placeLabel(LabelPlacer& placer, int node);
    void placeOnEdge(LabelPlacer& placer, int edge);
    void placeRingLabels(LabelPlacer& placer);

    // graph_paint.cpp
    void drawGround(QPainter& painter) const;
    void drawEdges(QPainter& painter, bool draft) const;
    QPen edgePen(const GraphEdge& edge) const;
    void drawNode(QPainter& painter, int node) const;
    void drawTag(QPainter& painter, const Tag& tag) const;

    GraphData data_;
    std::map<int, QPointF> moved_; ///< The positions of the nodes that were moved.
    QPointF centre_;
    QSizeF radii_;
    std::vector<QRectF> boxes_;
    std::vector<QPainterPath> paths_;
    std::vector<Tag> tags_;
    QTimer* hurried_;
};

} // namespace newsglass::viz
