#include "viz/charts/scatter.h"

#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"

#include <QApplication>
#include <QtEvents>

#include <numeric>

namespace newsglass::viz {
namespace {

constexpr double margin = 22;
constexpr double keyboardLassoRadius = 40;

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
    ringed_ = -1;
    findLassoed();
    rearrange();
}

QString Scatter::describe(int spot) const {
    const auto points = std::ssize(data_.points);
    if (spot >= points) {
        return data_.pins.at(spot - points).tooltip;
    }
    return data_.describe ? data_.describe(spot) : tr("Point %1").arg(spot + 1);
}

std::vector<Datum> Scatter::numbers() const {
    std::vector<Datum> result;
    const auto add = [&](QString row, QPointF position) {
        row.replace('\n', "; ");
        result.push_back({row, data_.axes[0], position.x()});
        result.push_back({row, data_.axes[1], position.y()});
    };
    for (const Pin& pin : data_.pins) {
        add(pin.tooltip.startsWith(pin.title) ? pin.tooltip : pin.title + '\n' + pin.tooltip, pin.point.position);
    }
    for (int sample = 0; const QPointF position : data_.cloud) {
        add(tr("Sample %1").arg(++sample), position);
    }
    for (int index = 0; const Point& point : data_.points) {
        add(describe(index++), point.position);
    }
    return result;
}

Canvas::Arrangement Scatter::plot(QSizeF room) {
    const auto axis = [](double low, double high, double pixels) {
        return Axis{.low = low,
                    .high = high,
                    .margin = margin / std::max(pixels - 2 * margin, 1.0),
                    .numbers = Axis::Numbers::None,
                    .apart = 56};
    };
    addFrame({{}, room}, axis(extent_.left(), extent_.right(), room.width()),
             axis(extent_.top(), extent_.bottom(), room.height()));
    const QPointF origin = place({0, 0});
    const QPointF unit = place({1, 1}) - origin;
    toRoom_ = QTransform(unit.x(), 0, 0, unit.y(), origin.x(), origin.y());
    const QRectF bounds({}, room);
    Arrangement result;
    result.spots.reserve(data_.points.size() + data_.pins.size());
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
    if (lassoing_) {
        setCursor(Qt::CrossCursor); // Zooming sets its own.
    }
    return result;
}

void Scatter::setRinged(int spot) {
    for (const int changed : {std::exchange(ringed_, spot), spot}) {
        if (changed >= 0) {
            update(grown(spotBox(changed), 12).toAlignedRect());
        }
    }
}

void Scatter::setLassoing(bool lassoing) {
    lassoing_ = lassoing;
    if (!lassoing) {
        dropLasso();
    }
    setCursor(lassoing ? Qt::CrossCursor : zoom() > 1 ? Qt::OpenHandCursor : Qt::ArrowCursor);
}

void Scatter::lassoAround(int spot) {
    QPainterPath circle;
    circle.addEllipse(toContent(spotBox(spot).center()), keyboardLassoRadius, keyboardLassoRadius);
    closeLasso(circle.toFillPolygon());
}

void Scatter::dropLasso() {
    stroke_.clear();
    if (!lasso_.isEmpty()) {
        closeLasso({});
    }
}

void Scatter::closeLasso(const QPolygonF& inRoom) {
    lasso_ = toRoom_.inverted().map(inRoom);
    findLassoed();
    rearrange();
    emit lassoChanged();
}

void Scatter::findLassoed() {
    lassoed_.clear();
    const QRectF bounds = lasso_.boundingRect();
    for (int index = 0; !lasso_.isEmpty() && index < std::ssize(data_.points); ++index) {
        if (const QPointF at = data_.points[index].position;
            bounds.contains(at) && lasso_.containsPoint(at, Qt::WindingFill)) {
            lassoed_.push_back(index);
        }
    }
}

void Scatter::mousePressEvent(QMouseEvent* event) {
    if (lassoing_ && event->button() == Qt::LeftButton) {
        stroke_ = {toContent(event->position())};
    }
    Plot::mousePressEvent(event);
}

void Scatter::mouseMoveEvent(QMouseEvent* event) {
    if (stroke_.isEmpty()) {
        Plot::mouseMoveEvent(event);
    } else if (const QPointF at = toContent(event->position()); (at - stroke_.last()).manhattanLength() >= 3) {
        stroke_ << at;
        update(grown(stroke_.boundingRect().translated(inset, 0), 3).toAlignedRect());
    }
}

void Scatter::mouseReleaseEvent(QMouseEvent* event) {
    const QPolygonF stroke = std::exchange(stroke_, {});
    const QSizeF size = stroke.boundingRect().size();
    // A loop ends where it began, which must not pass for a click.
    if (size.width() + size.height() >= QApplication::startDragDistance()) {
        closeLasso(stroke);
    } else {
        if (!stroke.isEmpty()) {
            dropLasso();
            update();
        }
        Plot::mouseReleaseEvent(event);
    }
}

void Scatter::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape && !lasso_.isEmpty()) {
        dropLasso();
    } else {
        Plot::keyPressEvent(event);
    }
}

} // namespace newsglass::viz
