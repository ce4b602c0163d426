#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/graph/graph.h"

#include <QPaintEngine>
#include <QTimer>

#include <algorithm>
#include <numeric>

namespace newsglass::viz {
namespace {

/// The most edges, times the graph's radius in pixels, that can be stroked at their widths within a frame.
constexpr double crowd = 32'000;
/// The most edges that can be drawn as hairlines within a frame.
constexpr std::size_t mostInDraft = 400;

void drawCross(QPainter& painter, QPointF centre, double reach) {
    const std::array strokes{QLineF(centre + QPointF(-reach, -reach), centre + QPointF(reach, reach)),
                             QLineF(centre + QPointF(-reach, reach), centre + QPointF(reach, -reach))};
    painter.setPen(QPen(theme().ink, 1.6, Qt::SolidLine, Qt::RoundCap));
    painter.drawLines(strokes.data(), strokes.size());
}

void drawLines(QPainter& painter, const QRectF& box, const QStringList& lines, const QFont& type, const QColor& ink,
               Qt::Alignment side) {
    const double height = lineHeight(type) * static_cast<double>(lines.size());
    paintLines(painter, centredAt(box.center(), {box.width(), height}), lines, type, ink, side);
}

} // namespace

void Graph::draw(QPainter& painter, const QRectF& exposed) const {
    Plot::draw(painter, exposed);
    painter.setPen(QPen(withAlpha(theme().ink, 0.25), 5));
    painter.setBrush(Qt::NoBrush);
    for (int node = 0; node < std::ssize(data_.nodes); ++node) {
        if (isLit(node)) {
            painter.drawEllipse(grown(boxes_[node], 3.5));
        }
    }
}

void Graph::drawStill(QPainter& painter, const QRectF& /*exposed*/) const {
    const bool draft = hurried_->isActive() && painter.paintEngine()->type() == QPaintEngine::Raster;
    drawGround(painter);
    drawEdges(painter, draft && static_cast<double>(data_.edges.size()) * space() > crowd);
    for (int node = 0; node < std::ssize(data_.nodes); ++node) {
        if (!spots()[node].isEmpty()) {
            drawNode(painter, node);
        }
    }
    for (const Tag& tag : tags_) {
        drawTag(painter, tag);
    }
}

void Graph::drawGround(QPainter& painter) const {
    for (double depth = 0.04; const GraphData::Ring& ring : data_.rings) {
        painter.setPen(QPen(theme().controlBorder, 0.8, Qt::DashLine));
        painter.setBrush(mix(theme().card, theme().muted, std::exchange(depth, depth + 0.04)));
        painter.drawEllipse(centre_, radii_.width() * ring.radius, radii_.height() * ring.radius);
    }
    for (const GraphData::Patch& patch : data_.patches) {
        QPolygonF outline;
        for (const int node : patch.nodes) {
            outline << boxes_[node].center();
        }
        const QColor wash = mix(theme().card, patch.mark.colour(), 0.09);
        painter.setPen(QPen(wash, markSize(patch.nodes.front()) * 2.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(wash);
        painter.drawPolygon(outline, Qt::WindingFill);
    }
    painter.setPen(Qt::NoPen);
    for (std::size_t node = 0; node < data_.nodes.size(); ++node) {
        if (const double effect = data_.nodes[node].effect; effect != 0) {
            const double radius = std::sqrt(std::abs(effect)) * std::clamp(space() / 6, 22.0, 40.0);
            painter.setBrush(withAlpha(effect < 0 ? theme().effectDown : theme().effectUp, 0.4));
            painter.drawEllipse(boxes_[node].center(), radius, radius);
        }
    }
}

QPen Graph::edgePen(const GraphEdge& edge) const {
    if (edge.cut) {
        return {theme().ink, 1.3, Qt::DashLine, Qt::FlatCap};
    }
    if (data_.nodes[edge.from].cut || data_.nodes[edge.to].cut) {
        return {theme().muted, 1, Qt::DotLine, Qt::FlatCap};
    }
    if (!edge.weight) {
        return {theme().controlBorder, 0.8, Qt::SolidLine, Qt::FlatCap};
    }
    const Scale& scale = data_.scale;
    const double strength = std::clamp((std::abs(*edge.weight) - scale.even) / (scale.maximum - scale.even), 0.0, 1.0);
    const double width = 0.8 + 7 * strength * std::clamp(space() / 220, 0.55, 1.0);
    return {scale.stroke(*edge.weight), edge.from == edge.to ? std::min(width, 5.0) : width, Qt::SolidLine,
            Qt::FlatCap};
}

void Graph::drawEdges(QPainter& painter, bool draft) const {
    std::vector<int> order(data_.edges.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::sort(order, {}, [this](int index) {
        const GraphEdge& edge = data_.edges[index];
        return std::tuple(edge.cut, edge.numbered, std::abs(edge.weight.value_or(0)), index);
    });
    if (draft && order.size() > mostInDraft) {
        order.erase(order.begin(), order.end() - mostInDraft);
    }
    const QRectF seen = grown(QRectF({}, room()), 2 * inset);
    for (const int index : order) {
        const GraphEdge& edge = data_.edges[index];
        if (grown(paths_[index].controlPointRect(), 1).intersects(seen)) {
            QPen pen = edgePen(edge);
            const bool rough = draft && !edge.numbered && !edge.cut && pen.widthF() < 4;
            if (rough) {
                pen.setWidth(0);
            }
            painter.setRenderHint(QPainter::Antialiasing, !rough);
            painter.strokePath(paths_[index], pen);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
}

void Graph::drawNode(QPainter& painter, int index) const {
    const GraphNode& node = data_.nodes[index];
    const QRectF& box = boxes_[index];
    const bool ringed = index == data_.ringed;
    const bool hub = node.role == Role::Hub;
    if (hub || ringed) {
        const QColor border = ringed ? theme().ink : node.cut ? theme().muted : node.mark.colour();
        painter.setPen(QPen(border, ringed ? 1.8 : 1.4, node.cut && !ringed ? Qt::DotLine : Qt::SolidLine));
        painter.setBrush(theme().card);
        painter.drawRoundedRect(grown(box, -1), box.height() / 2 - 1, box.height() / 2 - 1);
    } else {
        painter.fillPath(node.mark.path(markSize(index) + 2.5).translated(box.center()), theme().card);
    }
    const bool pill = box.width() > box.height() + 1;
    const QPointF centre = pill ? QPointF(box.left() + 12, box.center().y()) : box.center();
    const double size = hub ? 8 : markSize(index);
    painter.fillPath(node.mark.path(size).translated(centre), withAlpha(node.mark.colour(), node.cut ? 0.35 : 1));
    if (node.cut) {
        drawCross(painter, centre, std::max(size * 0.45, 3.6));
    }
    if (pill) {
        QFont type = labelFont(index);
        type.setStrikeOut(node.cut);
        paintText(painter, box.adjusted(20, 0, -6, 0), node.label, type, node.cut ? theme().muted : theme().ink);
    }
}

void Graph::drawTag(QPainter& painter, const Tag& tag) const {
    const Theme& colours = theme();
    const QColor veil = withAlpha(colours.card, 0.72);
    if (tag.kind == Tag::Kind::Ring) {
        paintRounded(painter, tag.box, 4, veil);
        drawLines(painter, tag.box, tag.lines, viz::font(Type::Tick), colours.muted, Qt::AlignHCenter);
    } else if (tag.kind != Tag::Kind::Label) {
        const bool cut = tag.kind == Tag::Kind::Cut;
        paintRounded(painter, tag.box, 8, cut ? colours.ink : colours.card, cut ? QColor() : theme().controlBorder);
        drawLines(painter, tag.box, tag.lines, viz::font(Type::Tick, QFont::DemiBold), cut ? colours.card : colours.ink,
                  Qt::AlignHCenter);
    } else if (const GraphNode& node = data_.nodes[tag.index]; node.role == Role::Root) {
        paintRounded(painter, tag.box, 5, colours.ink);
        drawLines(painter, tag.box, tag.lines, labelFont(tag.index), colours.card, Qt::AlignHCenter);
    } else {
        const double x = boxes_[tag.index].center().x();
        const Qt::Alignment side = x < tag.box.left()    ? Qt::AlignLeft
                                   : x > tag.box.right() ? Qt::AlignRight
                                                         : Qt::AlignHCenter;
        const bool quiet = node.role == Role::Minor && tag.index != data_.ringed;
        QFont type = labelFont(tag.index);
        type.setStrikeOut(node.cut);
        paintRounded(painter, tag.box, 4, veil);
        drawLines(painter, tag.box.adjusted(1.5, 0, -1.5, 0), tag.lines, type,
                  node.cut ? colours.muted
                  : quiet  ? colours.secondary
                           : colours.ink,
                  side);
    }
}

} // namespace newsglass::viz
