#include "viz/canvas/category_marks.h"

#include "viz/canvas/paint.h"

#include <cmath>
#include <numbers>

namespace newsglass::viz {
namespace {

constexpr int hues = 6;
constexpr int shapes = 8;

/// A regular polygon with a corner at the top; with an `inner` radius, a star.
QPolygonF corners(int count, double radius, double inner = 0) {
    QPolygonF polygon;
    const int points = inner > 0 ? 2 * count : count;
    for (int i = 0; i < points; ++i) {
        const double angle = 2 * std::numbers::pi * i / points;
        polygon << QPointF(std::sin(angle), -std::cos(angle)) * (inner > 0 && i % 2 == 1 ? inner : radius);
    }
    return polygon;
}

QPolygonF cross(double reach, double half) {
    QPolygonF polygon;
    for (int quarter = 0; quarter < 4; ++quarter) {
        polygon << QTransform().rotate(90 * quarter).map(QPolygonF({{-half, -reach}, {half, -reach}, {half, -half}}));
    }
    return polygon;
}

} // namespace

QColor Mark::colour() const {
    return hue < 0 ? theme().controlBorder : theme().categories.at(hue);
}

QPainterPath Mark::path(double size) const {
    const double r = size / 2;
    QPainterPath result;
    switch (shape) {
    case Shape::Circle:
        result.addEllipse(QPointF(), r, r);
        break;
    case Shape::Square:
        result.addRect(-0.9 * r, -0.9 * r, 1.8 * r, 1.8 * r);
        break;
    case Shape::Diamond:
        result.addPolygon(corners(4, 1.2 * r));
        break;
    case Shape::TriangleUp:
        result.addPolygon(QPolygonF({{0, -1.05 * r}, {1.1 * r, 0.9 * r}, {-1.1 * r, 0.9 * r}}));
        break;
    case Shape::TriangleDown:
        result.addPolygon(QPolygonF({{0, 1.05 * r}, {1.1 * r, -0.9 * r}, {-1.1 * r, -0.9 * r}}));
        break;
    case Shape::Pentagon:
        result.addPolygon(corners(5, 1.1 * r).translated(0, 0.08 * r));
        break;
    case Shape::Cross:
        result.addPolygon(cross(1.1 * r, 0.4 * r));
        break;
    case Shape::Star:
        result.addPolygon(corners(5, 1.3 * r, 0.62 * r).translated(0, 0.1 * r));
        break;
    }
    result.closeSubpath();
    return result;
}

void Mark::paint(QPainter& painter, QPointF centre, double size, MarkStyle style) const {
    if (!isExposed(painter, grown({centre, QSizeF(0, 0)}, size))) {
        return;
    }
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(centre);
    if (style == MarkStyle::Hollow) {
        const double stroke = std::max(1.1, size / 7);
        painter.setPen(QPen(colour(), stroke, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.setBrush(theme().card);
        painter.drawPath(path(size - stroke));
    } else {
        painter.fillPath(path(size), colour());
    }
    painter.restore();
}

CategoryMarks::CategoryMarks(const QStringList& ordered) : names_(ordered) {
    for (int i = 0; i < ordered.size(); ++i) {
        // Three is coprime to the number of shapes, so each round gives a colour a shape that it has not had.
        marks_.insert(ordered[i], {i % hues, static_cast<Shape>((i % hues + 3 * (i / hues)) % shapes)});
    }
}

Mark CategoryMarks::mark(const QString& category) const {
    return marks_.value(category);
}

} // namespace newsglass::viz
