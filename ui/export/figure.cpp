#include "ui/export/figure.h"

#include <cmath>

namespace newsglass::ui {

QByteArray decimal(double value, int decimals) {
    QByteArray text = QByteArray::number(std::isfinite(value) ? value : 0, 'f', decimals);
    while (text.contains('.') && (text.endsWith('0') || text.endsWith('.'))) {
        text.chop(1);
    }
    return text == "-0" ? "0" : text;
}

QByteArray decimals(std::initializer_list<double> values, int decimals) {
    QByteArrayList texts;
    for (const double value : values) {
        texts.append(decimal(value, decimals));
    }
    return texts.join(' ');
}

QByteArray pathText(const QPainterPath& path, const PathSyntax& syntax) {
    QByteArray text;
    QPointF start;
    for (int index = 0; index < path.elementCount();) {
        const QPainterPath::Element first = path.elementAt(index);
        QByteArrayList operands;
        QPointF reached;
        for (const int end = index + (first.isCurveTo() ? 3 : 1); index < end; ++index) {
            reached = path.elementAt(index);
            operands.append(decimals({reached.x(), reached.y()}));
        }
        const bool endsPart = index == path.elementCount() || path.elementAt(index).isMoveTo();
        if (first.isMoveTo()) {
            start = reached;
            if (endsPart) {
                continue;
            }
        }
        const char* name = first.isMoveTo() ? syntax.move : first.isLineTo() ? syntax.line : syntax.curve;
        text += syntax.operandsFirst ? operands.join(' ') + name : name + operands.join(' ');
        // Qt closes a part by ending it where it began.
        if (endsPart && reached == start) {
            text += syntax.close;
        }
    }
    return text;
}

QByteArray dashText(const QPen& pen) {
    QByteArrayList lengths;
    for (const double length : pen.dashPattern()) {
        lengths.append(decimal(length * pen.widthF()));
    }
    return lengths.join(' ');
}

void overlay(Figure& figure, const Figure& part, QPointF corner, double scale) {
    const QTransform move(scale, 0, 0, scale, corner.x(), corner.y());
    const int firstClip = static_cast<int>(figure.clips.size());
    for (const QPainterPath& clip : part.clips) {
        figure.clips.push_back(move.map(clip));
    }
    for (Figure::Step step : part.steps) {
        step.clip += step.clip < 0 ? 0 : firstClip;
        if (auto* shape = std::get_if<Figure::Shape>(&step.drawn)) {
            shape->path = move.map(shape->path);
            shape->pen.setWidthF(shape->pen.widthF() * scale);
            if (const QGradient* gradient = shape->fill.gradient()) {
                QLinearGradient moved = *static_cast<const QLinearGradient*>(gradient);
                moved.setStart(move.map(moved.start()));
                moved.setFinalStop(move.map(moved.finalStop()));
                shape->fill = moved;
            }
        } else {
            std::get<Figure::Text>(step.drawn).place *= move;
        }
        figure.steps.push_back(std::move(step));
    }
}

} // namespace newsglass::ui
