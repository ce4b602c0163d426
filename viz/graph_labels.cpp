#include "viz/graph.h"
#include "viz/label_placer.h"
#include "viz/paint.h"
#include "viz/text.h"

#include <algorithm>
#include <map>
#include <numbers>
#include <numeric>

namespace newsglass::viz {
namespace {

/// With more numbered edges than this, only the heaviest get a number, and only where the labels leave room.
constexpr std::size_t mostWeights = 7;

QFont weightFont() {
    return font(Type::Tick, QFont::DemiBold);
}

struct Block {
    QStringList lines;
    QSizeF size;
};

/// Breaking lines is most of the cost of arranging a graph, which each step of a drag does again.
const Block& block(const QString& text, const QFont& type, int width, int lines) {
    static std::map<std::tuple<QString, int, int, int, int>, Block> known;
    if (known.size() > 5000) {
        known.clear();
    }
    const auto [entry, isNew] = known.try_emplace({text, type.pixelSize(), type.weight(), width, lines});
    Block& result = entry->second;
    if (isNew) {
        result.lines = wrapped(text, type, width, lines);
        result.size = {0, lineHeight(type) * static_cast<double>(result.lines.size())};
        for (const QString& line : std::as_const(result.lines)) {
            result.size.setWidth(std::max(result.size.width(), textWidth(line, type)));
        }
    }
    return result;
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
    const double space = std::min(radii_.width(), radii_.height());
    const bool strong = role == Role::Root || role == Role::Hub || node == data_.ringed;
    const int size = (space > 260 ? 1 : 0) + (role != Role::Minor && space > 140 ? 1 : 0);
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
    for (int edge = 0; edge < std::ssize(data_.edges); ++edge) {
        if (data_.edges[edge].numbered && data_.edges[edge].weight) {
            numbered.push_back(edge);
        }
    }
    if (data_.ringed >= 0) {
        placer.block(edgePath({data_.ringed, data_.ringed}).boundingRect());
        placeLabel(placer, data_.ringed);
    }
    // Nothing that depends on the weights goes before a label, so the labels hold still as the weights change.
    const bool few = numbered.size() <= mostWeights;
    if (few) {
        placeWeights(placer, numbered);
    }
    for (const int node : order) {
        if (node != data_.ringed) {
            placeLabel(placer, node);
        }
    }
    placeRingLabels(placer);
    if (!few) {
        std::ranges::sort(numbered, {}, [&](int edge) { return std::pair(-*data_.edges[edge].weight, edge); });
        numbered.resize(mostWeights);
        placeWeights(placer, numbered);
    }
}

void Graph::placeLabel(LabelPlacer& placer, int index) {
    const Node& node = data_.nodes[index];
    const QRectF& box = boxes_[index];
    if (box.width() > box.height() + 1 || !QRectF({}, room()).intersects(box)) {
        return;
    }
    const QFont type = labelFont(index);
    const bool root = node.role == Role::Root;
    const QSizeF padding = root ? QSizeF(12, 6) : QSizeF(4, 1);
    QPointF outward = node.position.isNull() ? QPointF(0, 1) : node.position;
    if (node.role == Role::Major && data_.rings.size() > 1) {
        outward = {outward.y(), -outward.x()}; // Along its ring, as its edges run inwards and outwards.
    }
    const double measure = std::clamp(radii_.width() * 0.56, 76.0, 170.0);
    // An outer label stays outside, where it covers no edges.
    const bool outer = node.role == Role::Minor && index != data_.ringed;
    for (const auto& [width, count] : {std::pair(measure, 2), {measure * 0.72, 3}, {measure * 0.72, 2}, {measure, 1}}) {
        const auto& [lines, size] = block(node.label, type, qRound(width / 4) * 4, node.role == Role::Hub ? 1 : count);
        if (const auto found =
                placer.takeAround(box.center(), box.width() / 2 + 2, size + padding, outward, outer ? 2 : 6)) {
            tags_.push_back({Tag::Kind::Label, index, *found, lines});
            return;
        }
    }
}

void Graph::placeWeights(LabelPlacer& placer, const std::vector<int>& edges) {
    const double digits = textWidth(data_.scale.format(0), weightFont());
    for (const int index : edges) {
        const Edge& edge = data_.edges[index];
        const QString text = data_.scale.format(*edge.weight);
        const QPainterPath path = edgePath(edge);
        if (edge.from == edge.to) {
            const QString self = tr("self ");
            const QSizeF size(textWidth(self, weightFont()) + digits + 9, 15);
            if (const auto box = placer.takeAround(path.boundingRect().center(), 10, size, {0, -1}, 3)) {
                tags_.push_back({Tag::Kind::Weight, index, *box, {self + text}});
            }
            continue;
        }
        for (const double along : {0.55, 0.62, 0.68, 0.73, 0.78, 0.45, 0.35}) {
            if (const QRectF box = centredAt(path.pointAtPercent(along), {digits + 9, 15}); placer.take(box)) {
                tags_.push_back({Tag::Kind::Weight, index, box, {text}});
                break;
            }
        }
    }
}

void Graph::placeRingLabels(LabelPlacer& placer) {
    for (int index = 0; index < std::ssize(data_.rings); ++index) {
        const Ring& ring = data_.rings[index];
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

void Graph::drawTag(QPainter& painter, const Tag& tag) const {
    const QColor veil = withAlpha(theme().card, 0.72);
    if (tag.kind == Tag::Kind::Weight) {
        paintRounded(painter, tag.box, 8, theme().card, data_.scale.ramp().at(0.5));
        paintText(painter, tag.box, tag.lines.first(), weightFont(), theme().ink, Qt::AlignHCenter);
        return;
    }
    if (tag.kind == Tag::Kind::Ring) {
        paintRounded(painter, tag.box, 4, veil);
        paintText(painter, tag.box, tag.lines.first(), viz::font(Type::Tick), theme().muted, Qt::AlignHCenter);
        return;
    }
    const Node& node = data_.nodes[tag.index];
    if (node.role == Role::Root) {
        paintRounded(painter, tag.box, 5, theme().ink);
        paintLines(painter, tag.box.adjusted(0, 3, 0, 0), tag.lines, labelFont(tag.index), theme().card,
                   Qt::AlignHCenter);
        return;
    }
    const double x = boxes_[tag.index].center().x();
    const Qt::Alignment side = x < tag.box.left()    ? Qt::AlignLeft
                               : x > tag.box.right() ? Qt::AlignRight
                                                     : Qt::AlignHCenter;
    const bool quiet = node.role == Role::Minor && tag.index != data_.ringed && node.key != lit_;
    paintRounded(painter, tag.box, 4, veil);
    paintLines(painter, tag.box.adjusted(1.5, 0.5, -1.5, 0), tag.lines, labelFont(tag.index),
               quiet ? theme().secondary : theme().ink, side);
}

} // namespace newsglass::viz
