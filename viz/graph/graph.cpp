#include "viz/graph/graph.h"

#include "viz/canvas/paint.h"

#include <QTimer>

#include <algorithm>

namespace newsglass::viz {

Graph::Graph(const QString& name, QWidget* parent) : Plot(name, parent, Hover::Ring), hurried_(new QTimer(this)) {
    hurried_->setSingleShot(true);
    hurried_->setInterval(160);
    connect(hurried_, &QTimer::timeout, this, &Graph::rearrange);
}

void Graph::setData(GraphData data) {
    data_ = std::move(data);
    rearrange();
}

void Graph::putNodesBack() {
    if (!moved_.empty()) {
        moved_.clear();
        rearrange();
        emit nodesMoved(false);
    }
}

void Graph::moveNode(int node, QPointF centre) {
    const QRectF within = grown(QRectF({}, room()), -14);
    const QPointF offset = QPointF(std::max(std::min(centre.x(), within.right()), within.left()),
                                   std::max(std::min(centre.y(), within.bottom()), within.top())) -
                           centre_;
    moved_[node] = {offset.x() / radii_.width(), offset.y() / radii_.height()};
    rearrange();
    emit nodesMoved(true);
}

void Graph::hurry() {
    hurried_->start();
}

std::vector<Datum> Graph::numbers() const {
    std::vector<Datum> all;
    for (const GraphEdge& edge : data_.edges) {
        if (edge.weight) {
            all.push_back({data_.nodes[edge.from].label, (edge.numbered ? "→ " : "↔ ") + data_.nodes[edge.to].label,
                           *edge.weight});
        }
    }
    return all;
}

double Graph::markSize(int node) const {
    const double usual =
        std::clamp(space() * 4.2 / static_cast<double>(data_.nodes.size()), 7.0, space() > 260 ? 14.0 : 11.0);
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

Canvas::Arrangement Graph::plot(QSizeF room) {
    const Axis unit{.low = -1, .high = 1, .numbers = Axis::Numbers::None, .gridded = false};
    addFrame({{}, room}, unit, unit);
    // The margins hold the outer labels. The circle may stretch a little to use the room.
    const double across = std::max(room.width() / 2 - std::clamp(room.width() * 0.15, 30.0, 130.0), 20.0);
    const double up = std::max(room.height() / 2 - std::clamp(room.height() * 0.09, 12.0, 50.0), 20.0);
    radii_ = QSizeF(std::min(across, up * 1.3), std::min(up, across * 1.25)) * zoom();
    centre_ = place({0, 0});

    boxes_.clear();
    for (int node = 0; node < std::ssize(data_.nodes); ++node) {
        const auto moved = moved_.find(node);
        const QPointF unit = moved == moved_.end() ? data_.nodes[node].position : moved->second;
        const double size = markSize(node) + (node == data_.ringed ? 10 : 2);
        boxes_.push_back(
            centredAt(centre_ + QPointF(unit.x() * radii_.width(), unit.y() * radii_.height()), {size, size}));
    }
    const QRectF bounds(-inset / 2.0, 0, room.width() + inset, room.height());
    const std::vector<int> order = byImportance();
    widenHubs(order, bounds);
    paths_.clear();
    for (const GraphEdge& edge : data_.edges) {
        paths_.push_back(pathOf(edge));
    }
    placeTags(order, bounds);

    Arrangement result;
    for (const QRectF& box : boxes_) {
        result.spots.push_back(bounds.intersects(box) ? grown(box, 2) : QRectF());
    }
    return result;
}

QPainterPath Graph::pathOf(const GraphEdge& edge) const {
    const QPointF from = boxes_[edge.from].center();
    const QPointF to = boxes_[edge.to].center();
    QPainterPath path;
    if (edge.from == edge.to) {
        // A root's first edge runs straight up, so its loop leans aside.
        const QPointF outward = data_.nodes[edge.from].role == Role::Root ? QPointF(-0.6, -0.8) : QPointF(0, -1);
        path.addEllipse(from + outward * (boxes_[edge.from].height() / 2 + 2), 7.5, 7.5);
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

} // namespace newsglass::viz
