#include "ui/export/figure.h"

#include <QPainter>

namespace newsglass::ui {

void paintFigure(QPainter& painter, const Figure& figure, const std::function<void(const Figure::Text&)>& drawText) {
    painter.setRenderHint(QPainter::Antialiasing);
    const QTransform whole = painter.transform();
    int clip = -1;
    for (const Figure::Step& step : figure.steps) {
        if (step.clip != std::exchange(clip, step.clip)) {
            clip < 0 ? painter.setClipping(false) : painter.setClipPath(figure.clips[clip]);
        }
        if (const auto* shape = std::get_if<Figure::Shape>(&step.drawn)) {
            painter.setPen(shape->pen);
            painter.setBrush(shape->fill);
            painter.drawPath(shape->path);
        } else if (const auto* text = std::get_if<Figure::Text>(&step.drawn)) {
            painter.setTransform(text->place, true);
            painter.setPen(text->colour);
            drawText(*text);
            painter.setTransform(whole);
        } else {
            const auto& bitmap = std::get<Figure::Bitmap>(step.drawn);
            painter.setTransform(bitmap.place, true);
            painter.drawImage(0, 0, bitmap.image);
            painter.setTransform(whole);
        }
    }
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
        } else if (auto* text = std::get_if<Figure::Text>(&step.drawn)) {
            text->place *= move;
        } else {
            std::get<Figure::Bitmap>(step.drawn).place *= move;
        }
        figure.steps.push_back(std::move(step));
    }
}

} // namespace newsglass::ui
