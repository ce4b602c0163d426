#include "viz/canvas/label_placer.h"
#include "viz/canvas/paint.h"
#include "viz/canvas/text.h"
#include "viz/charts/mark_cloud.h"
#include "viz/charts/scatter.h"

#include <cmath>

namespace newsglass::viz {
namespace {

using Kind = Scatter::Pin::Kind;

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

void paintLasso(QPainter& painter, const QPolygonF& outline) {
    painter.setPen(QPen(theme().ink, 1));
    painter.setBrush(withAlpha(theme().ink, 0.04));
    painter.drawPolygon(outline, Qt::WindingFill);
}

} // namespace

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
    Plot::draw(painter, exposed);
    paintLasso(painter, stroke_);
    drawRing(painter);
}

void Scatter::drawStill(QPainter& painter, const QRectF& exposed) const {
    paintRounded(painter, frame(), metric::controlRadius, mix(theme().card, theme().canvas, 0.4), theme().grid);
    Plot::drawStill(painter, exposed);
    painter.save();
    painter.setClipRect(grown(frame(), -1).toRect(), painter.hasClipping() ? Qt::IntersectClip : Qt::ReplaceClip);
    drawPoints(painter);
    paintLasso(painter, toRoom_.map(lasso_));
    drawSpread(painter);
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

void Scatter::drawPoints(QPainter& painter) const {
    std::vector<CloudMark> marks;
    marks.reserve(data_.points.size());
    for (int index = 0; const Point& point : data_.points) {
        if (!spots()[index].isEmpty()) {
            const bool faint = !lassoed_.empty() && !std::ranges::binary_search(lassoed_, index);
            marks.push_back({spots()[index].center(), point.mark, point.style, faint});
        }
        ++index;
    }
    const double space = std::sqrt(room().width() * room().height() / static_cast<double>(data_.points.size() + 1));
    paintCloud(painter, frame(), marks, std::round(2 * std::clamp(space * zoom() * 0.36, 4.5, 8.5)) / 2);
}

void Scatter::drawRing(QPainter& painter) const {
    if (ringed_ < 0 || ringed_ >= std::ssize(spots()) || spots()[ringed_].isEmpty()) {
        return;
    }
    const QPointF at = spots()[ringed_].center();
    const bool point = ringed_ < std::ssize(data_.points);
    const double radius = point ? 9 : pinRadius(data_.pins[ringed_ - data_.points.size()].kind) + 4;
    painter.setPen(QPen(theme().ink, 1.6));
    painter.setBrush(point ? QBrush(theme().card) : QBrush());
    painter.drawEllipse(at, radius, radius);
    if (point) {
        data_.points[ringed_].mark.paint(painter, at, 10, data_.points[ringed_].style);
    }
}

void Scatter::drawSpread(QPainter& painter) const {
    if (data_.ellipse) {
        painter.setPen(QPen(theme().secondary, 1, Qt::DashLine));
        painter.setBrush(withAlpha(theme().ink, 0.05));
        painter.drawPath(toRoom_.map(spreadEllipse(data_.cloud)));
    }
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
