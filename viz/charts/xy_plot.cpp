#include "viz/charts/xy_plot.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <ranges>

namespace newsglass::viz {
namespace {

constexpr double sampleWidth = 20;
constexpr double labelHeight = 12;
constexpr double leader = 10;

} // namespace

QPen Stroke::pen() const {
    const std::array colours{theme().ink, theme().muted, theme().controlBorder, theme().attention.at(0.75)};
    return {colours.at(static_cast<std::size_t>(ink)), width, dashes, Qt::RoundCap, Qt::RoundJoin};
}

void XyPlot::setData(Data data) {
    // A curve that only grows keeps its zoom.
    const auto start = [](const Data& of) {
        return of.series.empty() || of.series[0].points.empty() ? QPointF() : of.series[0].points[0].position;
    };
    if (zoom() > 1 && start(data) != start(data_)) {
        resetZoom();
    }
    data_ = std::move(data);
    std::erase_if(data_.series, [](const Series& series) { return series.points.empty(); });
    points_.clear();
    for (const Series& series : data_.series) {
        for (const Point& point : series.points) {
            points_.emplace_back(&series, &point);
            data_.x.include(point.position.x());
            data_.y.include(point.position.y());
        }
    }
    rearrange();
}

void XyPlot::setPicked(const QString& key) {
    if (std::exchange(picked_, key) != key) {
        update();
    }
}

QString XyPlot::describe(int spot) const {
    const auto& [series, point] = points_.at(spot);
    return point->tooltip.isEmpty() ? QString("%1\n%2 %3: %4")
                                          .arg(series->name, data_.x.title, shortNumber(point->position.x()),
                                               shortNumber(point->position.y()))
                                    : point->tooltip;
}

std::vector<Datum> XyPlot::numbers() const {
    std::vector<Datum> all;
    for (const auto& [series, point] : points_) {
        const QString x = data_.x.percent ? percent(point->position.x()) : QString::number(point->position.x());
        const double y = point->position.y();
        // A point without a name of its own goes by its series and its place along it.
        if (!point->label.isEmpty()) {
            all.push_back({point->label, data_.x.title, point->position.x()});
            all.push_back({point->label, data_.y.title, y});
        } else if (!data_.y.title.isEmpty()) {
            all.push_back({series->name, tr("%1 at %2 = %3").arg(data_.y.title, data_.x.title, x), y});
        } else {
            const QString step = data_.x.title + ' ' + x;
            all.push_back(series->name.isEmpty() ? Datum{step, {}, y} : Datum{series->name, step, y});
        }
    }
    return all;
}

Canvas::Arrangement XyPlot::plot(QSizeF room) {
    if (points_.empty()) {
        return {};
    }
    double right = 0;
    for (const Series& series : data_.series) {
        if (!series.endLabel.isEmpty()) {
            right = std::max(right, textWidth(series.endLabel, viz::font(Type::Tick, QFont::Medium)) + leader + 2);
        }
    }
    const double top = placeKey(room.width()) + 6;
    addFrame({0, top, room.width() - std::min(right, room.width() * 0.42), std::max(room.height() - top - 1, 40.0)},
             data_.x, data_.y);
    for (const auto& [value, end] : data_.thresholds) {
        addShade({data_.x.low, value}, {data_.x.high, end});
        addLine({{data_.x.low, value}, {data_.x.high, value}}, QPen(theme().muted, 1, Qt::DashLine));
    }
    for (const Series& series : std::views::reverse(data_.series)) {
        addSeries(series);
    }
    placeEndLabels();

    Arrangement result;
    for (const auto& [series, point] : points_) {
        result.spots.push_back(spotAround(point->position, 11));
    }
    return result;
}

void XyPlot::addSeries(const Series& series) {
    QPolygonF line;
    for (const Point& point : series.points) {
        line << point.position;
        if (point.mark) {
            addDots({point.position}, {point.mark->path(8), point.mark->colour()});
        }
    }
    if (series.stroke) {
        addLine(line, series.stroke->pen());
        if (series.dotted && static_cast<double>(line.size()) * 10 <= frame().width() * zoom()) {
            addDots(line, {circle(series.stroke->width / 2 + 1.2), series.stroke->pen().color()});
        }
    }
}

/// Lays out the key, and returns the height that it takes.
double XyPlot::placeKey(double width) {
    key_.clear();
    QRectF box(0, 0, 0, 16);
    for (const Series& series : data_.series) {
        if (series.stroke && !series.name.isEmpty() && series.endLabel.isEmpty()) {
            box.setWidth(sampleWidth + 7 + textWidth(series.name, viz::font(Type::Caption)));
            if (box.right() > width && box.left() > 0) {
                box.moveTopLeft({0, box.bottom()});
            }
            key_.push_back({&series, box});
            box.moveLeft(box.right() + 12);
        }
    }
    return key_.empty() ? 0 : box.bottom();
}

void XyPlot::placeEndLabels() {
    endLabels_.clear();
    const double left = frame().right() + leader;
    for (const Series& series : data_.series) {
        const QRectF end = spotAround(series.points.back().position, labelHeight);
        const auto repeats = [&](const Label& other) {
            return other.series->endLabel == series.endLabel &&
                   std::abs(other.box.top() - end.top()) < frame().height() / 4;
        };
        if (!series.endLabel.isEmpty() && !end.isEmpty() && std::ranges::none_of(endLabels_, repeats) &&
            static_cast<double>(endLabels_.size()) * labelHeight <= frame().height()) {
            endLabels_.push_back({&series, {left, end.top(), room().width() - left + 4, labelHeight}});
        }
    }
    // Pushed apart downwards, and then back up from the foot.
    std::ranges::sort(endLabels_, {}, [](const Label& label) { return std::pair(label.box.top(), label.series); });
    for (double limit = 0; Label & label : endLabels_) {
        label.box.moveTop(std::max(label.box.top(), limit));
        limit = label.box.bottom();
    }
    for (double limit = frame().bottom() + labelHeight / 2; Label & label : std::views::reverse(endLabels_)) {
        label.box.moveBottom(std::min(label.box.bottom(), limit));
        limit = label.box.top();
    }
}

void XyPlot::drawStill(QPainter& painter, const QRectF& exposed) const {
    Plot::drawStill(painter, exposed);
    for (const auto& [series, box] : key_) {
        painter.setPen(series->stroke->pen());
        painter.drawLine(QLineF(box.left() + 1, box.center().y(), box.left() + sampleWidth, box.center().y()));
        paintText(painter, box.adjusted(sampleWidth + 6, 0, 2, 0), series->name, viz::font(Type::Caption),
                  theme().secondary);
    }
    for (const auto& [series, box] : endLabels_) {
        const bool strong = series->stroke && series->stroke->ink == Stroke::Ink::Strong;
        painter.setPen(QPen(theme().controlBorder, 1));
        painter.drawLine(place(series->points.back().position) + QPointF(4, 0), {box.left() - 2, box.center().y()});
        paintText(painter, box, series->endLabel, viz::font(Type::Tick, strong ? QFont::Medium : QFont::Normal),
                  strong ? theme().ink : theme().secondary);
    }
}

void XyPlot::draw(QPainter& painter, const QRectF& exposed) const {
    Plot::draw(painter, exposed);
    int ringed = -1;
    for (int spot = 0; spot < std::ssize(spots()); ++spot) {
        if (isLit(spot) || (ringed < 0 && !picked_.isEmpty() && keyOf(spot) == picked_)) {
            ringed = spot;
        }
    }
    if (ringed >= 0 && !spots()[ringed].isEmpty()) {
        drawCallout(painter, ringed);
    }
}

void XyPlot::drawCallout(QPainter& painter, int spot) const {
    const QPointF centre = spots()[spot].center();
    painter.setPen(QPen(theme().ink, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 7.5, 7.5);

    const QString& label = points_[spot].second->label;
    const QFont type = viz::font(Type::Tick, QFont::DemiBold);
    const bool toLeft = centre.x() > frame().center().x();
    const double free = (toLeft ? centre.x() - frame().left() : frame().right() - centre.x()) - 12;
    const double width = std::min(std::ceil(textWidth(label, type)), free);
    const QRectF box(toLeft ? centre.x() - 12 - width : centre.x() + 12, centre.y() - 7, width, 14);
    paintRounded(painter, box, 3, withAlpha(theme().card, 0.8));
    paintText(painter, box, label, type, theme().ink, toLeft ? Qt::AlignRight : Qt::AlignLeft);
}

/// Picks out the line under the pointer, where lines are named at their ends and so are many and alike.
void XyPlot::drawHover(QPainter& painter, int spot) const {
    Plot::drawHover(painter, spot);
    if (const Series& series = *points_[spot].first; !series.endLabel.isEmpty()) {
        QPolygonF line;
        for (const Point& point : series.points) {
            line << place(point.position);
        }
        painter.setClipRect(frame(), Qt::IntersectClip);
        for (const auto& [colour, width] : {std::pair(theme().card, 5.0), {theme().ink, 2.4}}) {
            painter.setPen(QPen(colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            painter.drawPolyline(line);
        }
    }
}

} // namespace newsglass::viz
