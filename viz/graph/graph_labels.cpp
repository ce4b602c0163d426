#include "viz/canvas/label_placer.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/graph/graph.h"

#include <algorithm>
#include <numbers>
#include <numeric>
#include <span>

namespace newsglass::viz {
namespace {

/// The most numbered edges that all get a number. Past it only the heaviest do, and only where the labels leave room.
constexpr std::size_t mostWeights = 7;

/// A tag's size: the same for every number of a scale and for "cut", so that neither moves anything.
QSizeF weightSize(const Scale& scale, bool loop) {
    const auto longest = static_cast<double>(scale.format(scale.maximum).size());
    return {9 + 6 * longest + (loop ? 21 : 0), 15};
}

} // namespace

std::vector<int> Graph::byImportance() const {
    std::vector<int> order(data_.nodes.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [&](int node) {
        return std::tuple(node != data_.ringed, data_.nodes[node].role, -data_.nodes[node].importance, node);
    });
    return order;
}

QFont Graph::labelFont(int node) const {
    const Role role = data_.nodes[node].role;
    const bool strong = role == Role::Root || role == Role::Hub || node == data_.ringed;
    // By the room and not the zoom: new sizes would have every label broken into lines again.
    const double whole = space() / zoom();
    const int size = (whole > 260 ? 1 : 0) + (role != Role::Minor && whole > 140 ? 1 : 0);
    return viz::font(size == 0   ? Type::Tick
                     : size == 1 ? Type::Caption
                                 : Type::Row,
                     strong ? QFont::DemiBold : QFont::Normal);
}

void Graph::widenHubs(const std::vector<int>& order, const QRectF& bounds) {
    for (const int hub : order) {
        if (data_.nodes[hub].role != Role::Hub) {
            continue;
        }
        const QFont type = labelFont(hub);
        const double width = std::min(textWidth(data_.nodes[hub].label, type), 110.0) + 29;
        const QRectF pill = centredAt(boxes_[hub].center(), {width, type.pixelSize() * 2.0});
        const auto touched = std::ranges::count_if(boxes_, [&](const QRectF& box) { return box.intersects(pill); });
        if (touched == 1 && bounds.contains(pill)) {
            boxes_[hub] = pill;
        }
    }
}

void Graph::placeTags(const std::vector<int>& order, const QRectF& bounds) {
    tags_.clear();
    LabelPlacer placer(bounds);
    for (const QRectF& box : boxes_) {
        placer.block(box);
    }
    std::vector<int> numbered;
    std::vector<int> later;
    for (int index = 0; index < std::ssize(data_.edges); ++index) {
        if (const GraphEdge& edge = data_.edges[index]; edge.numbered || edge.cut) {
            (edge.numbered ? numbered : later).push_back(index);
        }
    }
    if (data_.ringed >= 0) {
        placer.block(pathOf({data_.ringed, data_.ringed}).boundingRect());
        placeLabel(placer, data_.ringed);
    }
    // Nothing that depends on weights or cuts goes before a label, so the labels hold still as those change.
    if (numbered.size() <= mostWeights) {
        // The self-loop's number is free to go round, so it gives way.
        std::ranges::sort(numbered, {},
                          [this](int index) { return std::pair(data_.edges[index].to == data_.ringed, index); });
        for (const int edge : numbered) {
            placeOnEdge(placer, edge);
        }
    } else {
        std::ranges::sort(numbered, {}, [this](int index) {
            return std::tuple(!data_.edges[index].cut, -data_.edges[index].weight.value_or(0), index);
        });
        later.insert(later.end(), numbered.begin(), numbered.begin() + mostWeights);
    }
    for (const int node : order) {
        if (node != data_.ringed) {
            placeLabel(placer, node);
        }
    }
    placeRingLabels(placer);
    for (const int edge : later) {
        placeOnEdge(placer, edge);
    }
}

void Graph::placeLabel(LabelPlacer& placer, int index) {
    const GraphNode& node = data_.nodes[index];
    const QRectF& box = boxes_[index];
    if (box.width() > box.height() + 1 || !QRectF({}, room()).intersects(box)) {
        return;
    }
    const QFont type = labelFont(index);
    const bool root = node.role == Role::Root;
    const QSizeF padding = root ? QSizeF(12, 6) : QSizeF(4, 1);
    const QPointF offset = box.center() - centre_;
    QPointF outward = offset.manhattanLength() < 1 ? QPointF(0, 1)
                                                   : QPointF(offset.x() / radii_.width(), offset.y() / radii_.height());
    if (node.role == Role::Major && data_.rings.size() > 1) {
        outward = {outward.y(), -outward.x()}; // Along its ring, as its edges run inwards and outwards.
    }
    const double measure = std::clamp(radii_.width() / zoom() * 0.56, 76.0, 170.0);
    // An outer label stays outside, where it covers no edges, until a zoom takes that room away.
    const bool outer = node.role == Role::Minor && index != data_.ringed && zoom() == 1;
    const std::array<std::pair<double, int>, 5> shapes{
        {{170, 3}, {measure, 2}, {measure * 0.72, 3}, {measure * 0.72, 2}, {measure, 1}}};
    for (const auto& [width, count] : std::span(shapes).subspan(zoom() >= 4 ? 0 : 1)) {
        const QStringList lines = wrapped(node.label, type, 4 * qRound(width / 4), node.role == Role::Hub ? 1 : count);
        QSizeF size(0, lineHeight(type) * static_cast<double>(lines.size()));
        for (const QString& line : lines) {
            size.setWidth(std::max(size.width(), textWidth(line, type)));
        }
        if (const auto found =
                placer.takeAround(box.center(), box.width() / 2 + 2, size + padding, outward, outer ? 2 : 6)) {
            tags_.push_back({Tag::Kind::Label, index, *found, lines});
            return;
        }
    }
}

void Graph::placeOnEdge(LabelPlacer& placer, int index) {
    const GraphEdge& edge = data_.edges[index];
    const QPainterPath& path = paths_[index];
    const bool loop = edge.from == edge.to;
    const QSizeF size = weightSize(data_.scale, loop);
    std::optional<QRectF> found;
    if (loop) {
        const QPointF middle = path.boundingRect().center();
        found = placer.takeAround(middle, 10, size, middle - boxes_[edge.from].center(), 3);
    } else {
        for (const double along : {0.55, 0.62, 0.68, 0.73, 0.78, 0.45, 0.35}) {
            if (const QRectF box = centredAt(path.pointAtPercent(along), size); !found && placer.take(box)) {
                found = box;
            }
        }
    }
    if (found && (edge.cut || edge.weight)) {
        const QString text = edge.cut ? tr("cut") : data_.scale.format(*edge.weight);
        tags_.push_back(
            {edge.cut ? Tag::Kind::Cut : Tag::Kind::Weight, index, *found, {loop ? tr("self %1").arg(text) : text}});
    }
}

void Graph::placeRingLabels(LabelPlacer& placer) {
    for (int index = 0; index < std::ssize(data_.rings); ++index) {
        const GraphData::Ring& ring = data_.rings[index];
        const QSizeF size(textWidth(ring.label, viz::font(Type::Tick)) + 4, 13);
        for (int attempt = 0; attempt < 48; ++attempt) {
            const int steps = (attempt + 1) / 2 * (attempt % 2 == 0 ? 1 : -1);
            const double angle = steps * std::numbers::pi / 24;
            const QPointF offset(std::sin(angle) * radii_.width(), std::cos(angle) * radii_.height());
            if (const QRectF box = centredAt(centre_ + offset * ring.radius, size); placer.take(box)) {
                tags_.push_back({Tag::Kind::Ring, index, box, {ring.label}});
                break;
            }
        }
    }
}

} // namespace newsglass::viz
