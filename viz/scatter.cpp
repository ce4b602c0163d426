#include "viz/scatter.h"

#include "viz/label_placer.h"
#include "viz/paint.h"
#include "viz/text.h"

#include <QtMath>

#include <numeric>

namespace newsglass::viz {
namespace {

using Kind = Scatter::Pin::Kind;

constexpr double margin = 22;

QFont titleFont(Kind kind) {
    return font(Type::Caption, kind == Kind::Other ? QFont::Normal : QFont::DemiBold);
}

double pinRadius(Kind kind) {
    return kind == Kind::Subject ? 11 : kind == Kind::Other ? 8 : 6;
}

QSizeF labelSize(const Scatter::Pin& pin) {
    const double width =
        std::max(textWidth(pin.title, titleFont(pin.kind)), textWidth(pin.detail, font(Type::Caption)));
    if (pin.kind == Kind::Neighbour) {
        return {width + 6, 14};
    }
    return {std::min(width, 220.0) + 17, pin.detail.isEmpty() ? 21.0 : 37.0};
}

} // namespace

QPainterPath spreadEllipse(const std::vector<QPointF>& points) {
    QPainterPath path;
    if (points.size() < 3) {
        return path;
    }
    const auto count = static_cast<double>(points.size());
    const QPointF mean = std::accumulate(points.begin(), points.end(), QPointF()) / count;
    double xx = 0;
    double xy = 0;
    double yy = 0;
    for (const QPointF& point : points) {
        const QPointF offset = point - mean;
        xx += offset.x() * offset.x() / count;
        xy += offset.x() * offset.y() / count;
        yy += offset.y() * offset.y() / count;
    }
    const double split = std::hypot((xx - yy) / 2, xy); // The eigenvalues lie this far either side of their mean.
    path.addEllipse(QPointF(), 2 * std::sqrt((xx + yy) / 2 + split),
                    2 * std::sqrt(std::max((xx + yy) / 2 - split, 0.0)));
    return QTransform().translate(mean.x(), mean.y()).rotateRadians(std::atan2(2 * xy, xx - yy) / 2).map(path);
}

Scatter::Scatter(const QString& name, QWidget* parent) : ZoomCanvas(name, parent) {}

void Scatter::setData(Data data) {
    data_ = std::move(data);
    QPolygonF all(data_.cloud.begin(), data_.cloud.end());
    for (const Point& point : data_.points) {
        all << point.position;
    }
    for (const Pin& pin : data_.pins) {
        all << pin.point.position;
    }
    if (!data_.extent.isNull()) {
        all << data_.extent.topLeft() << data_.extent.bottomRight();
    }
    extent_ = grown(all.boundingRect(), 1e-6);
    rearrange();
}

QString Scatter::describe(int spot) const {
    const auto points = std::ssize(data_.points);
    return spot < points ? data_.describe(spot) : data_.pins.at(spot - points).tooltip;
}

Canvas::Arrangement Scatter::arrange(QSizeF room) {
    const QPointF middle = zoomed({room.width() / 2, room.height() / 2}, room);
    toRoom_ = QTransform()
                  .translate(middle.x(), middle.y())
                  .scale(zoom() * std::max(room.width() - 2 * margin, 1.0) / extent_.width(),
                         -zoom() * std::max(room.height() - 2 * margin, 1.0) / extent_.height())
                  .translate(-extent_.center().x(), -extent_.center().y());
    const QRectF bounds({}, room);
    Arrangement result;
    const auto add = [&](QPointF position, double size) {
        const QPointF at = toRoom_.map(position);
        result.spots.push_back(bounds.contains(at) ? centredAt(at, {size, size}) : QRectF());
    };
    for (const Point& point : data_.points) {
        add(point.position, 12);
    }
    for (const Pin& pin : data_.pins) {
        add(pin.point.position, 11); // The smaller spot wins, so a pin is found among the points that it covers.
    }
    placeLabels(grown(bounds, -4));
    return result;
}

void Scatter::placeLabels(const QRectF& bounds) {
    LabelPlacer placer(bounds);
    for (const Pin& pin : data_.pins) {
        placer.block(grown({toRoom_.map(pin.point.position), QSizeF()}, pinRadius(pin.kind)));
    }
    pinLabels_.assign(data_.pins.size(), {});
    // The letters go first, as they must stay next to their points; the callouts can stand off on a line.
    for (const bool letters : {true, false}) {
        for (std::size_t i = 0; i < data_.pins.size(); ++i) {
            const Pin& pin = data_.pins[i];
            const QPointF at = toRoom_.map(pin.point.position);
            if ((pin.kind == Kind::Neighbour) != letters || !grown(bounds, 4).contains(at)) {
                continue;
            }
            const QPointF away = at - (i == 0 ? bounds.center() : toRoom_.map(data_.pins[0].point.position));
            for (const double distance : letters ? std::array{8.0, 16.0, 26.0} : std::array{34.0, 60.0, 100.0}) {
                if (const auto box = placer.takeAround(at, distance, labelSize(pin), away)) {
                    pinLabels_[i] = *box;
                    break;
                }
            }
        }
        if (letters) {
            const QRectF cloud = toRoom_.mapRect(spreadEllipse(data_.cloud).boundingRect());
            placer.block(centredAt(cloud.center(), cloud.size().boundedTo({110, 110})));
        }
    }
    regionLabels_.clear();
    for (const Region& region : data_.regions) {
        const QSizeF size(std::min(textWidth(region.name, titleFont(Kind::Subject)), 130.0) + 25, 18);
        const QPointF at = toRoom_.map(region.position);
        const QRectF on = centredAt(at, size);
        regionLabels_.push_back(placer.take(on) ? on
                                : bounds.contains(at)
                                    ? placer.takeAround(at, 12, size, at - bounds.center()).value_or(QRectF())
                                    : QRectF());
    }
}

void Scatter::draw(QPainter& painter, const QRectF& exposed) const {
    const QRectF frame({}, room());
    paintRounded(painter, frame, metric::controlRadius, withAlpha(theme().canvas, 0.4), theme().grid);
    painter.save();
    painter.setClipRect(grown(frame, -1), Qt::IntersectClip);
    drawGrid(painter, frame);

    const double space = std::sqrt(frame.width() * frame.height() / static_cast<double>(data_.points.size() + 1));
    const double size = std::clamp(space * zoom() * 0.36, 4.5, 8.5);
    for (std::size_t i = 0; i < data_.points.size(); ++i) {
        if (const Point& point = data_.points[i]; spots()[i].intersects(exposed)) {
            // Hollow ones are left unfilled here, so that they do not blot out the others.
            const QPainterPath shape = point.mark.path(size).translated(spots()[i].center());
            if (point.style == MarkStyle::Hollow) {
                painter.strokePath(shape, QPen(withAlpha(point.mark.colour(), 0.55), 1));
            } else {
                painter.fillPath(shape, withAlpha(point.mark.colour(), 0.6));
            }
        }
    }

    drawCloud(painter);
    for (std::size_t i = 0; i < data_.regions.size(); ++i) {
        if (const QRectF& box = regionLabels_[i]; !box.isEmpty()) {
            paintRounded(painter, box, 9, withAlpha(theme().card, 0.9), theme().cardBorder);
            data_.regions[i].mark.paint(painter, {box.left() + 10, box.center().y()}, 8);
            paintText(painter, box.adjusted(18, 0, -6, 0), data_.regions[i].name, titleFont(Kind::Subject),
                      theme().ink);
        }
    }
    for (std::size_t i = 0; i < data_.pins.size(); ++i) {
        const Pin& pin = data_.pins[i];
        const QPointF at = toRoom_.map(pin.point.position);
        painter.setPen(QPen(theme().ink, pin.kind == Kind::Other ? 1.4 : 1,
                            pin.kind == Kind::Other ? Qt::DashLine : Qt::SolidLine));
        painter.drawLine(at, toRoom_.map(data_.pins[0].point.position));
        if (const QRectF& box = pinLabels_[i]; !box.isEmpty()) {
            painter.setPen(QPen(theme().muted, 1));
            painter.drawLine(at, {std::clamp(at.x(), box.left() + 3, box.right() - 3),
                                  std::clamp(at.y(), box.top() + 3, box.bottom() - 3)});
        }
    }
    for (std::size_t i = data_.pins.size(); i-- > 0;) {
        drawPin(painter, data_.pins[i]);
        drawPinLabel(painter, data_.pins[i], pinLabels_[i]);
    }
    painter.restore();
}

void Scatter::drawHover(QPainter& painter, const QRectF& box) const {
    paintRounded(painter, grown(box, 2), box.height(), {}, theme().ink);
}

void Scatter::drawGrid(QPainter& painter, const QRectF& frame) const {
    const QPointF origin = toRoom_.map(QPointF());
    const double step = 80 * zoom() / std::exp2(std::floor(std::log2(zoom())));
    const auto first = [step](double through) { return through - step * std::floor(through / step); };
    for (int i = 0; first(origin.x()) + i * step < frame.width(); ++i) {
        painter.fillRect(QRectF(std::round(first(origin.x()) + i * step), 0, 1, frame.height()), theme().grid);
    }
    for (int i = 0; first(origin.y()) + i * step < frame.height(); ++i) {
        painter.fillRect(QRectF(0, std::round(first(origin.y()) + i * step), frame.width(), 1), theme().grid);
    }
}

void Scatter::drawCloud(QPainter& painter) const {
    painter.setPen(QPen(theme().secondary, 1, Qt::DashLine));
    painter.setBrush(withAlpha(theme().ink, 0.05));
    painter.drawPath(toRoom_.map(spreadEllipse(data_.cloud)));
    painter.setPen(QPen(theme().card, 0.7));
    painter.setBrush(theme().ink);
    for (const QPointF& sample : data_.cloud) {
        painter.drawEllipse(toRoom_.map(sample), 2, 2);
    }
}

void Scatter::drawPin(QPainter& painter, const Pin& pin) const {
    const QPointF at = toRoom_.map(pin.point.position);
    const double radius = pinRadius(pin.kind);
    painter.setPen(pin.kind == Kind::Neighbour ? QPen(Qt::NoPen)
                                               : QPen(theme().ink, pin.kind == Kind::Subject ? 2 : 1));
    painter.setBrush(theme().card);
    painter.drawEllipse(at, radius, radius);
    pin.point.mark.paint(painter, at, pin.kind == Kind::Subject ? 11 : 9, pin.point.style);
}

void Scatter::drawPinLabel(QPainter& painter, const Pin& pin, const QRectF& box) const {
    if (box.isEmpty()) {
        return;
    }
    if (pin.kind == Kind::Neighbour) {
        paintRounded(painter, box, 4, withAlpha(theme().card, 0.86));
        paintText(painter, box, pin.title, titleFont(pin.kind), theme().ink, Qt::AlignHCenter);
        return;
    }
    const bool subject = pin.kind == Kind::Subject;
    const QColor ink = subject ? theme().card : theme().ink;
    paintRounded(painter, box, 5, subject ? theme().ink : theme().card, subject ? QColor() : theme().controlBorder);
    const QRectF line(box.left() + 8, box.top() + 3, box.width() - 16, 15);
    paintText(painter, line, pin.title, titleFont(pin.kind), ink);
    paintText(painter, line.translated(0, 15), pin.detail, viz::font(Type::Caption), withAlpha(ink, 0.8));
}

} // namespace newsglass::viz
