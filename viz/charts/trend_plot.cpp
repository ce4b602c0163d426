#include "viz/charts/trend_plot.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

constexpr double labelHeight = 12;
constexpr double leader = 12;

} // namespace

TrendPlot::TrendPlot(const QString& name, QWidget* parent) : Canvas(name, parent) {
    connect(this, &Canvas::hovered, this, [this](int spot) {
        lit_ = spot < 0 ? nullptr : points_.at(spot).first;
        update();
    });
}

void TrendPlot::setData(Data data) {
    data_ = std::move(data);
    std::erase_if(data_.lines, [](const Line& line) { return line.points.empty(); });
    lit_ = nullptr;
    points_.clear();
    std::vector<double> steps;
    std::vector<double> values;
    for (const Line& line : data_.lines) {
        for (const QPointF point : line.points) {
            points_.emplace_back(&line, point);
            steps.push_back(point.x());
            values.push_back(point.y());
        }
    }
    x_ = {Spacing::Count, steps};
    y_ = {data_.spacing, values};
    rearrange();
}

QString TrendPlot::describe(int spot) const {
    const auto& [line, point] = points_.at(spot);
    return QString("%1\n%2 %3: %4").arg(line->name, data_.step, number(point.x(), 0), shortNumber(point.y()));
}

std::vector<Datum> TrendPlot::numbers() const {
    std::vector<Datum> all;
    all.reserve(points_.size());
    for (const auto& [line, point] : points_) {
        all.push_back({line->name, data_.step + ' ' + number(point.x(), 0), point.y()});
    }
    return all;
}

Canvas::Arrangement TrendPlot::arrange(QSizeF room) {
    cache_.reset(room.height());
    double widest = 0;
    for (const Line& line : data_.lines) {
        widest = std::max(widest, textWidth(line.label, viz::font(Type::Tick, QFont::Medium)));
    }
    frame_ = QRectF(QPointF(32, 7), QPointF(room.width() - std::min(widest + leader + 2, room.width() * 0.42),
                                            std::max(room.height() - 20, 8.0)));
    x_.layAlong(frame_.left() + 4, frame_.right() - 4);
    y_.layAlong(frame_.bottom(), frame_.top());
    placeLabels();
    Arrangement result{.height = room.height()};
    for (const auto& [line, point] : points_) {
        result.spots.push_back(centredAt(place(point), {11, 11}));
    }
    return result;
}

void TrendPlot::placeLabels() {
    labels_.clear();
    const auto most = static_cast<std::size_t>(frame_.height() / labelHeight) + 1;
    for (const bool strong : {true, false}) {
        for (const Line& line : data_.lines) {
            const double y = y_.place(line.points.back().y());
            const auto repeats = [&](const EndLabel& other) {
                return other.line->label == line.label && std::abs(other.y - y) < frame_.height() / 4;
            };
            if (line.strong == strong && labels_.size() < most && std::ranges::none_of(labels_, repeats)) {
                labels_.push_back({&line, y});
            }
        }
    }
    // Pushed apart downwards, and then back up from the foot.
    std::ranges::sort(labels_, {}, [](const EndLabel& label) { return std::pair(label.y, label.line); });
    for (std::size_t label = 1; label < labels_.size(); ++label) {
        labels_[label].y = std::max(labels_[label].y, labels_[label - 1].y + labelHeight);
    }
    double limit = frame_.bottom();
    for (std::size_t label = labels_.size(); label-- > 0;) {
        labels_[label].y = std::min(labels_[label].y, limit);
        limit = labels_[label].y - labelHeight;
    }
}

void TrendPlot::draw(QPainter& painter, const QRectF& exposed) const {
    cache_.paint(painter, exposed, room().width(), [this](QPainter& into, const QRectF& /*part*/) { drawAll(into); });
    if (lit_ != nullptr) {
        drawLine(painter, *lit_, theme().card, 5);
        drawLine(painter, *lit_, theme().ink, 2.4);
    }
}

void TrendPlot::drawAll(QPainter& painter) const {
    const QFont small = viz::font(Type::Tick);
    for (const auto& [value, text] : y_.ticks(14)) {
        const double y = std::round(y_.place(value));
        painter.fillRect(QRectF(frame_.left(), y, frame_.width(), 1), theme().grid);
        paintText(painter, {-4, y - 7, frame_.left() - 1, 14}, text, small, theme().muted, Qt::AlignRight);
    }
    const double foot = frame_.bottom() + 5;
    for (const auto& [value, text] : x_.ticks(26)) {
        paintText(painter, {x_.place(value) - 20, foot, 40, 14}, text, small, theme().muted, Qt::AlignHCenter);
    }
    paintText(painter, {frame_.right() + leader, foot, 60, 14}, data_.step, small, theme().muted);
    for (const auto& [value, end] : data_.thresholds) {
        const double y = std::round(y_.place(value));
        painter.fillRect(QRectF(frame_.left(), y, frame_.width(), y_.place(end) - y).normalized(),
                         withAlpha(theme().muted, 0.16));
        painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
        painter.drawLine(QLineF(frame_.left(), y + 0.5, frame_.right(), y + 0.5));
    }
    for (const bool strong : {false, true}) {
        for (const Line& line : data_.lines) {
            if (line.strong == strong) {
                drawLine(painter, line, strong ? theme().ink : withAlpha(theme().muted, 0.75), strong ? 1.6 : 1.2);
            }
        }
    }
    for (const auto& [line, y] : labels_) {
        painter.setPen(QPen(theme().controlBorder, 1));
        painter.drawLine(place(line->points.back()) + QPointF(4, 0), QPointF(frame_.right() + leader - 2, y));
        paintText(painter, {frame_.right() + leader, y - 7, room().width() - frame_.right() - leader + 4, 14},
                  line->label, line->strong ? viz::font(Type::Tick, QFont::Medium) : small,
                  line->strong ? theme().ink : theme().secondary);
    }
}

void TrendPlot::drawLine(QPainter& painter, const Line& line, const QColor& colour, double width) const {
    QPolygonF path;
    for (const QPointF point : line.points) {
        path << place(point);
    }
    painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(path);
    if (static_cast<double>(path.size()) * 10 <= frame_.width()) {
        painter.setPen(QPen(colour, width + 2.4, Qt::SolidLine, Qt::RoundCap));
        painter.drawPoints(path);
    }
}

} // namespace newsglass::viz
