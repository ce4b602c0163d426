#include "viz/graph/flow_chart.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <numeric>

namespace newsglass::viz {
namespace {

constexpr double titleHeight = 20;
constexpr double labelHeight = 14;
constexpr double nodeGap = 3;
constexpr double barWidth = 5;
constexpr double scoreWidth = 50; ///< The room after the last bar, for its number.

QString amountOf(double value) {
    return signedNumber(value, std::abs(value) < 0.0095 ? 3 : 2);
}

} // namespace

void FlowChart::setData(Data data) {
    data_ = std::move(data);
    setPicked(-1);
}

void FlowChart::setPicked(int node) {
    picked_ = node;
    rearrange();
}

std::vector<Datum> FlowChart::numbers() const {
    std::vector<Datum> all;
    all.reserve(data_.nodes.size() + data_.links.size());
    for (const Node& node : data_.nodes) {
        all.push_back({node.label, data_.stages.at(node.stage).title, node.value});
    }
    for (const Link& link : data_.links) {
        all.push_back({data_.nodes[link.from].label, "→ " + data_.nodes[link.to].label, link.value});
    }
    return all;
}

double FlowChart::unitFor(const std::vector<double>& sizes, double height) const {
    const auto fits = [&](double unit) {
        std::vector<double> heights(data_.stages.size());
        for (std::size_t node = 0; node < sizes.size(); ++node) {
            heights[data_.nodes[node].stage] += std::max(sizes[node] * unit, labelHeight) + nodeGap;
        }
        return std::ranges::max(heights) <= height;
    };
    const double largest = std::max(std::ranges::max(sizes), 1e-9);
    double unit = height / largest;
    while (!fits(unit) && unit * largest > 2 * labelHeight) {
        unit *= 0.97;
    }
    return unit;
}

Canvas::Arrangement FlowChart::arrange(QSizeF room) {
    bars_.clear();
    lefts_.clear();
    if (data_.nodes.empty()) {
        return {};
    }
    std::vector<double> sizes(data_.nodes.size());
    std::vector<double> arriving(sizes.size());
    for (const Link& link : data_.links) {
        sizes[link.from] += std::abs(link.value);
        arriving[link.to] += std::abs(link.value);
    }
    std::ranges::transform(sizes, arriving, sizes.begin(), [](double out, double in) { return std::max(out, in); });
    const double height = room.height() - titleHeight;
    const double unit = unitFor(sizes, height);
    const double shares = std::transform_reduce(data_.stages.begin(), data_.stages.end(), 0.0, std::plus(),
                                                [](const Stage& stage) { return stage.share; });
    Arrangement result;
    double left = 0;
    for (int stage = 0, node = 0; stage < std::ssize(data_.stages); ++stage) {
        const double width = room.width() * data_.stages[stage].share / shares;
        const int end = node + static_cast<int>(std::ranges::count(data_.nodes, stage, &Node::stage));
        double needed = 0;
        for (int each = node; each < end; ++each) {
            needed += std::max(sizes[each] * unit, labelHeight);
        }
        const double gap = std::clamp((height - needed) / std::max(end - node, 1), nodeGap, 22.0);
        double top = titleHeight + std::max((height - needed - gap * (end - node - 1)) / 2, 0.0);
        lefts_.push_back(left);
        // The last stage has its bar before its label, as no ribbon leaves it.
        const bool last = stage + 1 == std::ssize(data_.stages);
        for (; node < end; ++node) {
            const double slot = std::max(sizes[node] * unit, labelHeight);
            const double middle = top + slot / 2;
            const double text = std::min(textWidth(data_.nodes[node].label + amountOf(data_.nodes[node].value),
                                                   viz::font(Type::Caption, QFont::DemiBold)) +
                                             20,
                                         width - 8);
            bars_.push_back(centredAt({left + (last ? width - scoreWidth : width) - barWidth / 2, middle},
                                      {barWidth, std::max(sizes[node] * unit, 1.0)}));
            result.spots.emplace_back(left + width - (last ? scoreWidth + barWidth : text), top,
                                      last ? scoreWidth + barWidth : text, slot);
            top += slot + gap;
        }
        result.height = std::max(result.height, top - gap);
        left += width;
    }
    shapeRibbons(unit);
    return result;
}

void FlowChart::shapeRibbons(double unit) {
    std::vector<double> leaving(bars_.size());
    std::vector<double> arriving(bars_.size());
    for (const Link& link : data_.links) {
        leaving[link.from] -= std::abs(link.value) * unit / 2;
        arriving[link.to] -= std::abs(link.value) * unit / 2;
    }
    ribbons_.clear();
    for (const Link& link : data_.links) {
        const QPointF width(0, std::abs(link.value) * unit);
        const QPointF from(bars_[link.from].right(), bars_[link.from].center().y() + leaving[link.from]);
        const QPointF to(bars_[link.to].left(), bars_[link.to].center().y() + arriving[link.to]);
        const QPointF pull((to.x() - from.x()) * 0.45, 0);
        QPainterPath& path = ribbons_.emplace_back(from);
        path.cubicTo(from + pull, to - pull, to);
        path.lineTo(to + width);
        path.cubicTo(to + width - pull, from + width + pull, from + width);
        leaving[link.from] += width.y();
        arriving[link.to] += width.y();
    }
}

void FlowChart::drawStill(QPainter& painter, const QRectF& /*exposed*/) const {
    for (std::size_t stage = 0; stage < lefts_.size(); ++stage) {
        const bool last = stage + 1 == lefts_.size();
        paintText(painter, {lefts_[stage], 0, (last ? room().width() : lefts_[stage + 1]) - lefts_[stage], 16},
                  data_.stages[stage].title, viz::font(Type::Caption, QFont::DemiBold), theme().secondary,
                  Qt::AlignRight);
    }
    for (std::size_t place = 0; place < ribbons_.size(); ++place) {
        const Link& link = data_.links[place];
        const double alpha = picked_ < 0 ? 0.42 : link.from == picked_ || link.to == picked_ ? 0.85 : 0.14;
        painter.fillPath(ribbons_[place], withAlpha(link.value < 0 ? theme().effectDown : theme().effectUp, alpha));
    }
    for (int node = 0; node < std::ssize(bars_); ++node) {
        painter.fillRect(bars_[node], data_.nodes[node].quiet ? theme().muted : theme().ink);
        drawLabel(painter, node);
    }
}

void FlowChart::drawLabel(QPainter& painter, int index) const {
    const Node& node = data_.nodes[index];
    const QFont bold = viz::font(Type::Caption, QFont::DemiBold);
    const QColor ink = node.value < 0 ? theme().effectDownText : theme().effectUpText;
    QRectF box = centredAt(spots()[index].center(), {spots()[index].width(), labelHeight});
    if (node.stage + 1 == std::ssize(data_.stages)) {
        paintText(painter, box.adjusted(barWidth + 5, 0, 0, 0), amountOf(node.value), viz::font(Type::CardTitle), ink);
        return;
    }
    box.adjust(0, 0, -barWidth - 2, 0);
    paintRounded(painter, box, 3, withAlpha(theme().card, 0.8), index == picked_ ? theme().ink : QColor());
    paintText(painter, box.adjusted(0, 0, -3, 0), amountOf(node.value), bold, ink, Qt::AlignRight);
    paintText(painter, box.adjusted(2, 0, -7 - textWidth(amountOf(node.value), bold), 0), node.label,
              viz::font(Type::Caption), node.quiet ? theme().secondary : theme().ink, Qt::AlignRight);
}

} // namespace newsglass::viz
