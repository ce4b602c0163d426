#include "viz/graph.h"

#include "viz/paint.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

Graph::Graph(const QString& name, QWidget* parent) : ZoomCanvas(name, parent) {}

void Graph::setData(Data data) {
    data_ = std::move(data);
    rearrange();
}

void Graph::setLit(const QString& key) {
    lit_ = key;
    update();
}

double Graph::markSize(int node) const {
    const double space = std::min(radii_.width(), radii_.height());
    const double usual =
        std::clamp(space * 4.2 / static_cast<double>(data_.nodes.size()), 7.0, space > 260 ? 14.0 : 11.0);
    switch (data_.nodes[node].role) {
    case Role::Root:
        return usual * 2;
    case Role::Hub:
        return 17;
    case Role::Major:
        return usual * 1.25;
    case Role::Minor:
        break;
    }
    return usual;
}

Canvas::Arrangement Graph::arrange(QSizeF room) {
    // The margins hold the outer labels. The circle may stretch a little to use the room.
    const double across = std::max(room.width() / 2 - std::clamp(room.width() * 0.15, 30.0, 130.0), 20.0);
    const double up = std::max(room.height() / 2 - std::clamp(room.height() * 0.09, 12.0, 50.0), 20.0);
    radii_ = QSizeF(std::min(across, up * 1.3), std::min(up, across * 1.25)) * zoom();
    centre_ = zoomed({room.width() / 2, room.height() / 2}, room);

    boxes_.clear();
    for (int node = 0; node < std::ssize(data_.nodes); ++node) {
        const QPointF unit = data_.nodes[node].position;
        const double size = markSize(node) + (node == data_.ringed ? 10 : 2);
        boxes_.push_back(
            centredAt(centre_ + QPointF(unit.x() * radii_.width(), unit.y() * radii_.height()), {size, size}));
    }
    const QRectF bounds(-inset / 2.0, 0, room.width() + inset, room.height());
    const std::vector<int> order = byImportance();
    widenHubs(order, bounds);
    placeTags(order, bounds);

    Arrangement result;
    for (const QRectF& box : boxes_) {
        result.spots.push_back(bounds.intersects(box) ? grown(box, 2) : QRectF());
    }
    return result;
}

QPainterPath Graph::edgePath(const Edge& edge) const {
    const QPointF from = boxes_[edge.from].center();
    const QPointF to = boxes_[edge.to].center();
    QPainterPath path;
    if (edge.from == edge.to) {
        path.addEllipse(QPointF(from.x(), boxes_[edge.from].top() - 2), 7, 8);
        return path;
    }
    path.moveTo(from);
    if (edge.bendsTo < 0) {
        path.lineTo(to);
    } else {
        const QLineF pull((from + to) / 2, boxes_[edge.bendsTo].center());
        path.quadTo(pull.pointAt(std::min(0.7, 0.4 * QLineF(from, to).length() / std::max(pull.length(), 1.0))), to);
    }
    return path;
}

void Graph::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    drawGround(painter);
    std::vector<Edge> edges = data_.edges;
    std::ranges::sort(edges, {}, [](const Edge& edge) {
        return std::tuple(edge.numbered, edge.weight.value_or(0), edge.from, edge.to);
    });
    painter.setBrush(Qt::NoBrush);
    for (const Edge& edge : edges) {
        drawEdge(painter, edge);
    }
    for (int node = 0; node < std::ssize(data_.nodes); ++node) {
        drawNode(painter, node);
    }
    for (const Tag& tag : tags_) {
        drawTag(painter, tag);
    }
}

void Graph::drawHover(QPainter& painter, const QRectF& box) const {
    paintRounded(painter, box, box.height() / 2, {}, theme().ink);
}

void Graph::drawGround(QPainter& painter) const {
    for (const Ring& ring : data_.rings) {
        painter.setPen(QPen(theme().controlBorder, 0.8, Qt::DashLine));
        painter.setBrush(withAlpha(theme().muted, 0.04));
        painter.drawEllipse(centre_, radii_.width() * ring.radius, radii_.height() * ring.radius);
    }
    for (const Patch& patch : data_.patches) {
        QPolygonF outline;
        for (const int node : patch.nodes) {
            outline << boxes_[node].center();
        }
        const QColor wash = mix(theme().card, patch.mark.colour(), 0.09);
        painter.setPen(QPen(wash, markSize(patch.nodes.front()) * 2.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(wash);
        painter.drawPolygon(outline, Qt::WindingFill);
    }
}

void Graph::drawEdge(QPainter& painter, const Edge& edge) const {
    QPen pen(theme().controlBorder, 0.8, Qt::SolidLine, Qt::RoundCap);
    if (edge.weight) {
        const double thinning = std::clamp(std::min(radii_.width(), radii_.height()) / 220, 0.55, 1.0);
        const double width = 0.6 + 15 * *edge.weight * thinning;
        pen.setWidthF(edge.from == edge.to ? std::min(width, 5.0) : width);
        // The palest colours would vanish on a hairline.
        pen.setColor(data_.scale.ramp().at(std::max(data_.scale.position(*edge.weight), 0.25)));
    }
    painter.setPen(pen);
    painter.drawPath(edgePath(edge));
}

void Graph::drawNode(QPainter& painter, int index) const {
    const Node& node = data_.nodes[index];
    const QRectF& box = boxes_[index];
    const bool ringed = index == data_.ringed;
    if (!node.key.isEmpty() && node.key == lit_) {
        paintRounded(painter, grown(box, 5), box.height(), withAlpha(theme().ink, 0.18));
    }
    if (node.role == Role::Hub || ringed) {
        painter.setPen(QPen(ringed ? theme().ink : node.mark.colour(), ringed ? 1.8 : 1.4));
        painter.setBrush(theme().card);
        painter.drawRoundedRect(grown(box, -1), box.height() / 2 - 1, box.height() / 2 - 1);
    } else {
        painter.fillPath(node.mark.path(markSize(index) + 2.5).translated(box.center()), theme().card);
    }
    if (node.role != Role::Hub) {
        node.mark.paint(painter, box.center(), markSize(index));
    } else if (box.width() > box.height() + 1) {
        node.mark.paint(painter, {box.left() + 12, box.center().y()}, 8);
        paintText(painter, box.adjusted(20, 0, -6, 0), node.label, labelFont(index), theme().ink);
    } else {
        node.mark.paint(painter, box.center(), 8);
    }
}

} // namespace newsglass::viz
