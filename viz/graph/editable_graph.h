#pragma once

#include "viz/graph/graph.h"

namespace newsglass::viz {

/// A graph whose nodes can be dragged, whose edges can be pointed at, and which asks for either to be cut.
///
/// Ctrl and the arrows move a node, E and Shift+E step through its edges, and Delete asks for a cut. They act on what
/// the pointer or the keyboard is on, or else on the ringed node.
class EditableGraph : public Graph {
    Q_OBJECT

public:
    explicit EditableGraph(const QString& name, QWidget* parent = nullptr);

    /// Sets whether a click or Enter asks for a cut too.
    void setCutting(bool cutting) { cutting_ = cutting; }
    QString describeEdge(int edge) const;

signals:
    /// Emitted when a node is chosen. Connect to it in place of `picked`.
    void nodeChosen(int node);
    /// Emitted to ask that a node be cut, or restored if it is cut. `edgeCutWanted` asks that of an edge.
    void nodeCutWanted(int node);
    void edgeCutWanted(int from, int to);

protected:
    void draw(QPainter& painter, const QRectF& exposed) const override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Press {
        QPointF at;
        int node = -1;
        QPointF nodeCentre;
        bool dragged = false;
    };

    /// The edge at a point, or -1. `pointedEdge` and `pointedNode` also give -1 for none.
    int edgeAt(QPointF point) const;
    int pointedEdge() const;
    int pointedNode() const;

    void pointAt(int edge);
    void stepThroughEdges(int step);
    void cutNode(int node);
    void cutPointed();

    bool cutting_ = false;
    Press press_;
    std::optional<std::pair<int, int>> pointedEnds_; ///< An edge by its ends, which outlast a change of the data.
};

} // namespace newsglass::viz
