#pragma once

#include "viz/canvas/canvas.h"

namespace newsglass::viz {

/// A canvas that the wheel zooms and a drag pans, as do +, − and 0, and Shift with the arrows.
/// Only positions are magnified: marks and text keep their size, so more labels fit.
class ZoomCanvas : public Canvas {
    Q_OBJECT

public:
    double zoom() const { return zoom_; }
    void zoomIn() { zoomBy(1.4, middle()); }
    void zoomOut() { zoomBy(1 / 1.4, middle()); }
    void resetZoom();

protected:
    using Canvas::Canvas;

    /// Where a point of the whole picture now is.
    QPointF zoomed(QPointF point, QSizeF room) const;

    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QPointF middle() const { return {room().width() / 2, room().height() / 2}; }
    void zoomBy(double factor, QPointF fixed);
    void panBy(QPointF pixels);

    double zoom_ = 1;
    QPointF pan_; ///< As a share of the room, so that it survives a resize.
    QPointF draggedFrom_;
};

} // namespace newsglass::viz
