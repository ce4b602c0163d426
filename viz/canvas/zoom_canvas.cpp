#include "viz/canvas/zoom_canvas.h"

#include <QtEvents>

#include <algorithm>
#include <cmath>

namespace newsglass::viz {

void ZoomCanvas::resetZoom() {
    zoom_ = 1;
    panBy({});
}

QPointF ZoomCanvas::zoomed(QPointF point, QSizeF room) const {
    return point * zoom_ + QPointF(pan_.x() * room.width(), pan_.y() * room.height());
}

void ZoomCanvas::wheelEvent(QWheelEvent* event) {
    zoomBy(std::pow(1.2, event->angleDelta().y() / 120.0), toContent(event->position()));
}

void ZoomCanvas::mousePressEvent(QMouseEvent* event) {
    draggedFrom_ = event->position();
    Canvas::mousePressEvent(event);
}

void ZoomCanvas::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() & Qt::LeftButton) {
        panBy(event->position() - std::exchange(draggedFrom_, event->position()));
    } else {
        Canvas::mouseMoveEvent(event);
    }
}

void ZoomCanvas::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Plus || key == Qt::Key_Equal) {
        zoomIn();
    } else if (key == Qt::Key_Minus) {
        zoomOut();
    } else if (key == Qt::Key_0) {
        resetZoom();
    } else if (const QPointF direction = directionOf(key);
               !direction.isNull() && event->modifiers() & Qt::ShiftModifier) {
        panBy(direction * -48);
    } else {
        Canvas::keyPressEvent(event);
    }
}

void ZoomCanvas::zoomBy(double factor, QPointF fixed) {
    const double before = std::exchange(zoom_, std::clamp(zoom_ * factor, 1.0, 24.0));
    const QPointF corner(pan_.x() * room().width(), pan_.y() * room().height());
    panBy((fixed - corner) * (1 - zoom_ / before));
}

void ZoomCanvas::panBy(QPointF pixels) {
    pan_ = {std::clamp(pan_.x() + pixels.x() / room().width(), 1 - zoom_, 0.0),
            std::clamp(pan_.y() + pixels.y() / std::max(room().height(), 1.0), 1 - zoom_, 0.0)};
    setCursor(zoom_ > 1 ? Qt::OpenHandCursor : Qt::ArrowCursor);
    rearrange();
}

} // namespace newsglass::viz
