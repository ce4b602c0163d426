#include "viz/graph/editable_graph.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QApplication>
#include <QToolTip>
#include <QtEvents>

#include <algorithm>

namespace newsglass::viz {
namespace {

constexpr double reach = 5;
constexpr double keyStep = 12;

double distanceTo(const QPolygonF& line, QPointF point) {
    double least = reach;
    for (qsizetype end = 1; end < line.size(); ++end) {
        const QPointF along = line[end] - line[end - 1];
        const double share =
            QPointF::dotProduct(point - line[end - 1], along) / std::max(QPointF::dotProduct(along, along), 1e-9);
        least = std::min(least, QLineF(point, line[end - 1] + along * std::clamp(share, 0.0, 1.0)).length());
    }
    return least;
}

std::pair<int, int> endsOf(const GraphEdge& edge) {
    return std::minmax(edge.from, edge.to);
}

} // namespace

EditableGraph::EditableGraph(const QString& name, QWidget* parent) : Graph(name, parent) {
    connect(this, &Canvas::picked, this, [this](int node) {
        if (cutting_) {
            cutNode(node);
        } else {
            emit nodeChosen(node);
        }
    });
}

QString EditableGraph::describeEdge(int index) const {
    const GraphEdge& edge = data().edges.at(index);
    const GraphNode& from = data().nodes[edge.from];
    const GraphNode& to = data().nodes[edge.to];
    const bool loop = edge.from == edge.to;
    QString text =
        loop ? tr("%1\nto itself").arg(quoted(from.label)) : tr("%1\nto %2").arg(quoted(from.label), quoted(to.label));
    if (edge.cut) {
        text += tr("\nCut. Delete restores it.");
    } else if (from.cut || to.cut) {
        text += tr("\nOne of its nodes is cut.");
    } else if (edge.directions) {
        text +=
            (data().scale.language == Language::Effect ? tr("\nContribution %1") : tr("\nAttention, times even: %1"))
                .arg(number(edge.directions->front(), 3));
        text += loop ? QString() : tr(", and back %1").arg(number(edge.directions->back(), 3));
    }
    return text;
}

int EditableGraph::edgeAt(QPointF point) const {
    for (const Tag& tag : tags()) {
        if ((tag.kind == Tag::Kind::Weight || tag.kind == Tag::Kind::Cut) && tag.box.contains(point)) {
            return tag.index;
        }
    }
    int nearest = -1;
    double least = reach;
    for (int edge = 0; edge < std::ssize(data().edges); ++edge) {
        if (grown(edgePath(edge).controlPointRect(), reach).contains(point)) {
            if (const double distance = distanceTo(edgePath(edge).toSubpathPolygons().value(0), point);
                distance < least) {
                least = distance;
                nearest = edge;
            }
        }
    }
    return nearest;
}

int EditableGraph::pointedEdge() const {
    if (!pointedEnds_) {
        return -1;
    }
    const auto found = std::ranges::find(data().edges, *pointedEnds_, endsOf);
    return found == data().edges.end() ? -1 : static_cast<int>(found - data().edges.begin());
}

int EditableGraph::pointedNode() const {
    return hoveredSpot() >= 0 ? hoveredSpot() : data().ringed;
}

void EditableGraph::pointAt(int edge) {
    if (edge != pointedEdge()) {
        update();
    }
    pointedEnds_ = edge < 0 ? std::nullopt : std::optional(endsOf(data().edges[edge]));
}

void EditableGraph::stepThroughEdges(int step) {
    const auto count = static_cast<int>(data().edges.size());
    int edge = pointedEdge() < 0 && step < 0 ? count : pointedEdge();
    for (int tried = 0; tried < count; ++tried) {
        edge = (edge + step + count) % count;
        if (data().edges[edge].from == pointedNode() || data().edges[edge].to == pointedNode()) {
            pointAt(edge);
            setAccessibleDescription(describeEdge(edge));
            QToolTip::showText(mapToGlobal(edgePath(edge).pointAtPercent(0.5).toPoint()),
                               plainTooltip(describeEdge(edge)), this);
            return;
        }
    }
}

void EditableGraph::cutNode(int node) {
    if (data().nodes[node].role != Role::Root) {
        emit nodeCutWanted(node);
    } else {
        QToolTip::showText(mapToGlobal(spotBox(node).bottomLeft().toPoint()),
                           tr("The root cannot be cut, but its edges can."), this);
    }
}

void EditableGraph::cutPointed() {
    if (const int edge = pointedEdge(); edge >= 0) {
        QToolTip::hideText();
        emit edgeCutWanted(data().edges[edge].from, data().edges[edge].to);
    } else if (pointedNode() >= 0) {
        cutNode(pointedNode());
    }
}

void EditableGraph::draw(QPainter& painter, const QRectF& exposed) const {
    Graph::draw(painter, exposed);
    if (const int edge = pointedEdge(); edge >= 0) {
        const GraphEdge& ends = data().edges[edge];
        painter.save();
        painter.setClipRegion(QRegion(exposed.toAlignedRect()) - QRegion(grown(spots()[ends.from], -2).toRect()) -
                                  QRegion(grown(spots()[ends.to], -2).toRect()),
                              Qt::IntersectClip);
        painter.strokePath(edgePath(edge), QPen(withAlpha(theme().ink, 0.28), 8, Qt::SolidLine, Qt::FlatCap));
        painter.restore();
    }
}

bool EditableGraph::event(QEvent* event) {
    if (event->type() == QEvent::Leave || event->type() == QEvent::FocusOut) {
        pointAt(-1);
    } else if (event->type() == QEvent::ToolTip && pointedEdge() >= 0) {
        const auto* help = static_cast<QHelpEvent*>(event);
        QToolTip::showText(help->globalPos(), plainTooltip(describeEdge(pointedEdge())), this,
                           grown(QRectF(help->pos(), help->pos()), reach).toAlignedRect());
        return true;
    }
    return Graph::event(event);
}

void EditableGraph::mousePressEvent(QMouseEvent* event) {
    press_ = {event->position(), event->button() == Qt::LeftButton ? spotAt(event->position()) : -1};
    if (press_.node >= 0) {
        press_.nodeCentre = spots()[press_.node].center();
    }
    Graph::mousePressEvent(event);
}

void EditableGraph::mouseMoveEvent(QMouseEvent* event) {
    if (!(event->buttons() & Qt::LeftButton)) {
        Graph::mouseMoveEvent(event);
        pointAt(hoveredSpot() < 0 ? edgeAt(toContent(event->position())) : -1);
        setCursor(cutting_             ? Qt::CrossCursor
                  : hoveredSpot() >= 0 ? Qt::PointingHandCursor
                  : zoom() > 1         ? Qt::OpenHandCursor
                                       : Qt::ArrowCursor);
        return;
    }
    const QPointF offset = event->position() - press_.at;
    press_.dragged = press_.dragged || offset.manhattanLength() >= QApplication::startDragDistance();
    if (press_.node < 0 && zoom() > 1) {
        hurry();
        Graph::mouseMoveEvent(event);
    } else if (press_.node >= 0 && press_.dragged) {
        hurry();
        moveNode(press_.node, press_.nodeCentre + offset);
    }
}

void EditableGraph::mouseReleaseEvent(QMouseEvent* event) {
    if (press_.dragged) {
        return;
    }
    if (cutting_ && press_.node < 0 && event->button() == Qt::LeftButton) {
        pointAt(edgeAt(toContent(event->position())));
        if (pointedEdge() >= 0) {
            cutPointed();
        }
    } else {
        Graph::mouseReleaseEvent(event);
    }
}

void EditableGraph::wheelEvent(QWheelEvent* event) {
    hurry();
    pointAt(-1);
    Graph::wheelEvent(event);
}

void EditableGraph::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointF direction = directionOf(key);
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_Space;
    if (key == Qt::Key_E) {
        stepThroughEdges(event->modifiers() & Qt::ShiftModifier ? -1 : 1);
    } else if (key == Qt::Key_Delete || (enter && cutting_ && pointedEdge() >= 0)) {
        cutPointed();
    } else if (!direction.isNull() && event->modifiers() & Qt::ControlModifier) {
        if (const int node = pointedNode(); node >= 0 && !spotBox(node).isEmpty()) {
            hurry();
            moveNode(node, spots()[node].center() + direction * keyStep);
        }
    } else {
        if (!direction.isNull()) {
            pointAt(-1);
        }
        if (event->isAutoRepeat()) {
            hurry();
        }
        Graph::keyPressEvent(event);
    }
}

} // namespace newsglass::viz
