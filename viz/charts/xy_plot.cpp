#include "viz/charts/xy_plot.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <algorithm>
#include <cmath>

namespace newsglass::viz {
namespace {

constexpr double sampleWidth = 20;
constexpr double ySpacing = 26;

} // namespace

QPen Stroke::pen() const {
    const std::array colours{theme().ink, theme().muted, theme().controlBorder, theme().attention.at(0.75)};
    return {colours.at(static_cast<std::size_t>(ink)), width, dashes, Qt::RoundCap, Qt::RoundJoin};
}

void XyPlot::setData(Data data) {
    data_ = std::move(data);
    points_.clear();
    x_ = y_ = {};
    for (const Series& series : data_.series) {
        for (const Point& point : series.points) {
            points_.push_back(&point);
            x_.include(point.position.x());
            y_.include(point.position.y());
        }
    }
    x_.pad(0.04);
    y_.pad(0.08);
    rearrange();
}

void XyPlot::setPicked(const QString& key) {
    picked_ = key;
    update();
}

void XyPlot::setLit(const QString& key) {
    const auto named = [this] { return std::ranges::count(points_, lit_, &Point::key) > 0 ? lit_ : QString(); };
    const QString former = named();
    lit_ = key;
    if (named() != former) {
        update();
    }
}

std::vector<Datum> XyPlot::numbers() const {
    std::vector<Datum> all;
    for (const Series& series : data_.series) {
        for (const Point& point : series.points) {
            // A point without a name of its own goes by its series and its place along it.
            if (point.label.isEmpty()) {
                all.push_back(
                    {series.name,
                     tr("%1 at %2 = %3")
                         .arg(data_.yTitle, data_.xTitle, QString::number(point.position.x()) + data_.xSuffix),
                     point.position.y()});
            } else {
                all.push_back({point.label, data_.xTitle, point.position.x()});
                all.push_back({point.label, data_.yTitle, point.position.y()});
            }
        }
    }
    return all;
}

Canvas::Arrangement XyPlot::arrange(QSizeF room) {
    keys_.clear();
    QRectF key(0, 0, 0, 16);
    double top = 4;
    for (const Series& series : data_.series) {
        key.setWidth(sampleWidth + 7 + textWidth(series.name, viz::font(Type::Caption)));
        if (key.right() > room.width() && key.left() > 0) {
            key.moveTopLeft({0, key.bottom()});
        }
        keys_.push_back(series.name.isEmpty() || !series.stroke ? QRectF() : key);
        if (!keys_.back().isEmpty()) {
            top = key.bottom() + 6;
            key.moveLeft(key.right() + 12);
        }
    }
    y_.from = std::max(room.height() - 32, top + 1);
    y_.to = top;
    double widest = 0;
    for (const auto& tick : y_.ticks(ySpacing, true)) {
        widest = std::max(widest, textWidth(tick.text, viz::font(Type::Tick)));
    }
    x_.from = 23 + widest;
    x_.to = room.width();

    Arrangement result{.height = room.height()};
    for (const Point* point : points_) {
        result.spots.push_back(centredAt(place(*point), {11, 11}));
    }
    return result;
}

void XyPlot::draw(QPainter& painter, const QRectF& /*exposed*/) const {
    drawFrame(painter);
    for (auto index = std::ssize(data_.series) - 1; index >= 0; --index) {
        const Series& series = data_.series[index];
        QPolygonF line;
        for (const Point& point : series.points) {
            line << place(point);
            if (point.mark) {
                point.mark->paint(painter, line.back(), 8);
            }
        }
        if (series.stroke) {
            painter.setPen(series.stroke->pen());
            painter.drawPolyline(line);
        }
        if (const QRectF& key = keys_[index]; !key.isEmpty()) {
            painter.drawLine(QLineF(key.left() + 1, key.center().y(), key.left() + sampleWidth, key.center().y()));
            paintText(painter, key.adjusted(sampleWidth + 6, 0, 2, 0), series.name, viz::font(Type::Caption),
                      theme().secondary);
        }
    }
    for (const QString& key : {lit_, picked_}) {
        if (const auto found = std::ranges::find(points_, key, &Point::key); !key.isEmpty() && found != points_.end()) {
            drawCallout(painter, **found);
            break;
        }
    }
}

void XyPlot::drawFrame(QPainter& painter) const {
    const QFont small = viz::font(Type::Tick);
    for (const auto& tick : y_.ticks(ySpacing, true)) {
        const double y = std::round(y_.place(tick.value));
        painter.fillRect(QRectF(x_.from, y, x_.to - x_.from, 1),
                         tick.value == 0 ? theme().controlBorder : theme().grid);
        paintText(painter, {0, y - 7, x_.from - 5, 14}, tick.text, small, theme().muted, Qt::AlignRight);
    }
    for (const auto& tick : x_.ticks(48, false)) {
        const double x = std::round(x_.place(tick.value));
        painter.fillRect(QRectF(x, y_.to, 1, y_.from - y_.to), withAlpha(theme().grid, 0.7));
        paintText(painter, {x - 24, y_.from + 2, 48, 14}, tick.text + data_.xSuffix, small, theme().muted,
                  Qt::AlignHCenter);
    }
    const QFont title = viz::font(Type::Caption);
    paintText(painter, {x_.from - 16, y_.from + 16, x_.to - x_.from + 20, 15}, data_.xTitle, title, theme().secondary,
              Qt::AlignHCenter);
    painter.save();
    painter.rotate(-90);
    const double reach = std::max((y_.from + y_.to) / 2, textWidth(data_.yTitle, title) / 2 + 1);
    paintText(painter, {-2 * reach, -1, 2 * reach, 15}, data_.yTitle, title, theme().secondary, Qt::AlignHCenter);
    painter.restore();
}

void XyPlot::drawCallout(QPainter& painter, const Point& point) const {
    const QPointF centre = place(point);
    painter.setPen(QPen(theme().ink, 1.5));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(centre, 7.5, 7.5);

    const QFont type = viz::font(Type::Tick, QFont::DemiBold);
    const bool toLeft = centre.x() > (x_.from + x_.to) / 2;
    const double free = (toLeft ? centre.x() - x_.from : x_.to - centre.x()) - 12;
    const double width = std::min(textWidth(point.label, type) + 1, free);
    const QRectF box(toLeft ? centre.x() - 12 - width : centre.x() + 12, centre.y() - 7, width, 14);
    paintRounded(painter, box, 3, withAlpha(theme().card, 0.8));
    paintText(painter, box, point.label, type, theme().ink, toLeft ? Qt::AlignRight : Qt::AlignLeft);
}

void XyPlot::drawHover(QPainter& painter, const QRectF& box) const {
    painter.setPen(QPen(theme().muted, 1));
    painter.setBrush(Qt::NoBrush);
    painter.drawEllipse(box);
}

} // namespace newsglass::viz
