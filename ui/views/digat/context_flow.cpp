#include "ui/views/digat/context_flow.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass::ui {
namespace {

constexpr double labelWidth = 50;
constexpr double textRow = 17;

QString stageName(int stage) {
    return stage == 0 ? QObject::tr("Input") : QObject::tr("Layer %1").arg(stage);
}

double dot(const std::vector<float>& one, const std::vector<float>& other) {
    return one.size() != other.size() ? 0 : std::inner_product(one.begin(), one.end(), other.begin(), 0.0);
}

double product(const DigatPicture::Stage& stage) {
    return dot(stage.newsContext, stage.readerContext);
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

const std::vector<float>& ContextFlow::channels(int stage, Row row) const {
    const DigatPicture::Stage& at = stages_.at(stage);
    return *std::array{&at.newsContext, &at.newsSteering, &at.readerSteering, &at.readerContext}.at(row);
}

bool ContextFlow::isOff(int stage, Row row) const {
    return std::ranges::all_of(channels(stage, row), [](float channel) { return channel == 0; });
}

QString ContextFlow::describe(int spot) const {
    const auto length = [&](Row row) {
        const std::vector<float>& vector = channels(spot, row);
        return isOff(spot, row) ? tr("nothing")
                                : tr("a context of length %1").arg(viz::number(std::sqrt(dot(vector, vector)), 2));
    };
    QString text = stageName(spot);
    if (spot > 0) {
        text += tr("\nThe reader’s graph hands the news graph %1\nThe news graph hands the reader’s graph %2")
                    .arg(length(ToNews), length(ToReader));
    }
    return text + (spot + 1 == std::ssize(stages_) ? tr("\nThe product of the two contexts, which is the score: %1")
                                                   : tr("\nThe product of the two contexts so far: %1"))
                      .arg(viz::number(product(stages_.at(spot)), 3));
}

std::vector<viz::Datum> ContextFlow::numbers() const {
    const std::array names{tr("news context"), tr("steering the news graph"), tr("steering the reader’s graph"),
                           tr("reader’s context")};
    std::vector<viz::Datum> all;
    for (int stage = 0; stage < std::ssize(stages_); ++stage) {
        for (const Row row : rows) {
            const QString name = stageName(stage) + ", " + names.at(row);
            for (int channel = 0; const float value : channels(stage, row)) {
                all.push_back({name, tr("Channel %1").arg(++channel), value});
            }
        }
        all.push_back({stageName(stage), tr("Product"), product(stages_[stage])});
    }
    return all;
}

viz::Canvas::Arrangement ContextFlow::arrange(QSizeF room) {
    const auto count = static_cast<double>(stages_.size());
    const double gap = std::clamp((room.width() - labelWidth) / std::max(count, 1.0) * 0.32, 14.0, 56.0);
    const double pitch = (room.width() - labelWidth + gap) / std::max(count, 1.0);
    Arrangement result;
    for (int stage = 0; stage < count; ++stage) {
        result.spots.emplace_back(labelWidth + stage * pitch - 3, 1, pitch - gap + 6, room.height() - 2);
    }
    return result;
}

QRectF ContextFlow::strip(int stage, Row row) const {
    const QRectF column = spots()[stage].adjusted(3, textRow - 2, -3, 1 - textRow);
    const double thick = std::max(std::round(column.height() * 0.28), 8.0);
    const double thin = std::max(std::round(column.height() * 0.16), 5.0);
    const std::array tops{column.top(), column.top() + thick + 1, column.bottom() - thick - thin - 1,
                          column.bottom() - thick};
    return {std::round(column.left()), tops.at(row), std::round(column.width()),
            row == News || row == Reader ? thick : thin};
}

void ContextFlow::draw(QPainter& painter, const QRectF& exposed) const {
    const viz::Theme& colours = viz::theme();
    const double foot = spots().front().bottom() - textRow + 3;
    const auto margin = [](const QRectF& box) { return QRectF(0, box.top(), labelWidth - 4, box.height()); };
    viz::paintText(painter, margin(strip(0, News)), tr("News"), viz::font(viz::Type::Control), colours.ink);
    viz::paintText(painter, margin(strip(0, Reader)), tr("Reader"), viz::font(viz::Type::Control), colours.ink);
    const bool off = stages_.size() > 1 && isOff(1, ToNews) && isOff(1, ToReader);
    const QRectF between = strip(0, ToNews) | strip(0, ToReader);
    viz::paintText(painter, margin(between) | between, off ? tr("Steering: off") : tr("Steering"),
                   viz::font(viz::Type::Caption), off ? colours.ink : colours.muted);
    viz::paintText(painter, {0, foot, labelWidth, 15}, tr("Product"), viz::font(viz::Type::Caption), colours.muted);
    for (int stage = 0; stage < std::ssize(stages_); ++stage) {
        const bool current = stage == current_;
        const QRectF column = spots()[stage].adjusted(-4, 0, 4, 0);
        const QFont type = viz::font(viz::Type::Caption, current ? QFont::DemiBold : QFont::Normal);
        const QColor ink = current ? colours.ink : colours.secondary;
        viz::paintText(painter, {column.left(), 0, column.width(), 15}, stageName(stage), type, ink, Qt::AlignHCenter);
        viz::paintText(painter, {column.left(), foot, column.width(), 15}, viz::number(product(stages_[stage]), 2),
                       type, ink, Qt::AlignHCenter);
        for (const Row row : rows) {
            if (!channels(stage, row).empty() && column.intersects(exposed)) {
                drawStrip(painter, stage, row);
            }
        }
        if (stage > 0) {
            drawArrows(painter, stage);
        }
    }
}

void ContextFlow::drawArrows(QPainter& painter, int stage) const {
    const QColor colour = stage == current_ ? viz::theme().ink : viz::theme().activation.at(0.55);
    for (const auto& [from, to] : {std::pair(News, News), {Reader, Reader}, {Reader, ToNews}, {News, ToReader}}) {
        const QRectF start = strip(stage - 1, from);
        const QRectF end = strip(stage, to);
        const double y = from == to ? start.center().y() : from == News ? start.bottom() : start.top();
        const QLineF line(start.right() + 3, y, end.left() - 2, end.center().y());
        if (from == to || !isOff(stage, to)) {
            drawArrow(painter, line, colour);
        } else {
            painter.setPen(QPen(viz::theme().controlBorder, 1, Qt::DotLine));
            painter.drawLine(line);
        }
    }
}

void ContextFlow::drawStrip(QPainter& painter, int stage, Row row) const {
    const QRectF box = strip(stage, row);
    const bool context = row == News || row == Reader;
    if (!context && isOff(stage, row)) {
        painter.setPen(QPen(viz::theme().muted, 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box.adjusted(2.5, 0.5, -2.5, -0.5));
        return;
    }
    const std::vector<float>& values = channels(stage, row);
    const QRectF inner = context ? viz::grown(box, -2) : box.adjusted(2, 0, -2, 0);
    const double width = inner.width() / static_cast<double>(values.size());
    painter.setRenderHint(QPainter::Antialiasing, false); // Else the card shows through between the channels.
    for (int channel = 0; channel < std::ssize(values); ++channel) {
        painter.fillRect(QRectF(inner.left() + channel * width, inner.top(), width, inner.height()),
                         scale_.fill(std::abs(values[channel])));
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (context) {
        viz::paintRounded(painter, box, 4, {}, stage == current_ ? viz::theme().ink : viz::theme().controlBorder);
    }
}

} // namespace newsglass::ui
