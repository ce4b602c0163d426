#include "ui/views/digat/context_flow.h"

#include "viz/paint.h"
#include "viz/text.h"

#include <algorithm>
#include <numeric>

namespace newsglass::ui {
namespace {

constexpr double labelWidth = 50;
constexpr double textRow = 17;

QString stageName(int stage) {
    return stage == 0 ? QObject::tr("Input") : QObject::tr("Layer %1").arg(stage);
}

double product(const DigatPicture::Stage& stage) {
    return stage.readerContext.size() != stage.newsContext.size()
               ? 0
               : std::inner_product(stage.newsContext.begin(), stage.newsContext.end(), stage.readerContext.begin(),
                                    0.0);
}

void drawArrow(QPainter& painter, const QLineF& line, const QColor& colour) {
    const QPointF along = (line.p2() - line.p1()) / std::max(line.length(), 1.0);
    const QPointF across(-along.y(), along.x());
    const QPointF base = line.p2() - along * 5;
    painter.setPen(QPen(colour, 1.2));
    painter.drawLine(line.p1(), base);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({line.p2(), base + across * 2.8, base - across * 2.8}));
}

} // namespace

ContextFlow::ContextFlow(QWidget* parent) : Canvas(tr("Contexts by layer"), parent) {}

void ContextFlow::setStages(std::vector<DigatPicture::Stage> stages) {
    stages_ = std::move(stages);
    std::vector<float> sizes{0};
    for (const auto& stage : stages_) {
        for (const auto* context : {&stage.newsContext, &stage.readerContext}) {
            for (const float channel : *context) {
                sizes.push_back(std::abs(channel));
            }
        }
    }
    // A few channels are far larger than the rest, and would leave the strips blank.
    const auto cap = sizes.begin() + std::ssize(sizes) * 97 / 100;
    std::ranges::nth_element(sizes, cap);
    scale_ = viz::Scale::fitting(viz::Language::Activation, *cap);
    rearrange();
}

void ContextFlow::setCurrent(int stage) {
    current_ = stage;
    update();
}

QString ContextFlow::describe(int spot) const {
    return (spot + 1 == std::ssize(stages_) ? tr("%1\nThe product of the two contexts, which is the score: %2")
                                            : tr("%1\nThe product of the two contexts so far: %2"))
        .arg(stageName(spot), viz::number(product(stages_.at(spot)), 3));
}

viz::Canvas::Arrangement ContextFlow::arrange(QSizeF room) {
    const auto count = static_cast<double>(stages_.size());
    const double gap = std::clamp((room.width() - labelWidth) / std::max(count, 1.0) * 0.3, 14.0, 56.0);
    const double pitch = (room.width() - labelWidth + gap) / std::max(count, 1.0);
    Arrangement result;
    for (int stage = 0; stage < count; ++stage) {
        result.spots.emplace_back(labelWidth + stage * pitch - 3, 1, pitch - gap + 6, room.height() - 2);
    }
    return result;
}

QRectF ContextFlow::strip(int stage, int graph) const {
    const QRectF column = spots()[stage].adjusted(3, textRow, -3, -textRow - 1);
    const double height = std::clamp(std::round(column.height() * 0.33), 8.0, 56.0);
    return {std::round(column.left()), graph == 0 ? column.top() : column.bottom() - height, std::round(column.width()),
            height};
}

void ContextFlow::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    const viz::Theme& colours = viz::theme();
    const double foot = spots().front().bottom() - textRow + 2;
    for (const int graph : {0, 1}) {
        viz::paintText(painter, {0, strip(0, graph).top(), labelWidth - 4, strip(0, graph).height()},
                       graph == 0 ? tr("News") : tr("Reader"), viz::font(viz::Type::Control), colours.ink);
    }
    viz::paintText(painter, {0, foot, labelWidth, 15}, tr("Product"), viz::font(viz::Type::Caption), colours.muted);
    for (int stage = 0; stage < std::ssize(stages_); ++stage) {
        const bool current = stage == current_;
        const QRectF column = spots()[stage].adjusted(-4, 0, 4, 0);
        const QFont type = viz::font(viz::Type::Caption, current ? QFont::DemiBold : QFont::Normal);
        const QColor ink = current ? colours.ink : colours.secondary;
        viz::paintText(painter, {column.left(), 0, column.width(), 15}, stageName(stage), type, ink, Qt::AlignHCenter);
        viz::paintText(painter, {column.left(), foot, column.width(), 15}, viz::number(product(stages_[stage]), 2),
                       type, ink, Qt::AlignHCenter);
        drawStrip(painter, strip(stage, 0), stages_[stage].newsContext, current);
        drawStrip(painter, strip(stage, 1), stages_[stage].readerContext, current);
        for (int arrow = 0; stage > 0 && arrow < 4; ++arrow) {
            const QRectF from = strip(stage - 1, arrow / 2);
            const QRectF to = strip(stage, arrow % 2);
            const double lean = (arrow % 2 - (arrow >> 1)) * from.height() * 0.4;
            drawArrow(painter, {from.right() + 3, from.center().y() + lean, to.left() - 3, to.center().y() - lean},
                      current ? colours.ink : colours.activation.at(0.55));
        }
    }
}

void ContextFlow::drawStrip(QPainter& painter, const QRectF& box, const std::vector<float>& channels,
                            bool current) const {
    const QRectF inner = viz::grown(box, -2);
    const double width = inner.width() / std::max(static_cast<double>(channels.size()), 1.0);
    painter.setRenderHint(QPainter::Antialiasing, false); // Else the card shows through between the channels.
    for (int channel = 0; channel < std::ssize(channels); ++channel) {
        painter.fillRect(QRectF(inner.left() + channel * width, inner.top(), width, inner.height()),
                         scale_.fill(std::abs(channels[channel])));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    viz::paintRounded(painter, box, 4, {}, current ? viz::theme().ink : viz::theme().controlBorder);
}

} // namespace newsglass::ui
