#pragma once

#include "viz/canvas/canvas.h"
#include "viz/charts/axis.h"

#include <QPainterPath>
#include <QPen>

#include <array>
#include <optional>

class QCPAxis;
class QCPAxisRect;
class QCPCurve;
class QCustomPlot;

namespace newsglass::viz {

/// The base of every picture with numeric axes. QCustomPlot holds their ranges and draws the axes, grids and whatever
/// is added to a frame, in the theme's colours; the canvas adds spots, the keyboard and export.
///
/// Where it zooms, the wheel zooms and a drag pans, as do +, − and 0, and Shift with the arrows. Marks and text keep
/// their size.
class Plot : public Canvas {
    Q_OBJECT

public:
    ~Plot() override;

    bool zooms() const { return zooms_; }
    double zoom() const { return zoom_; }
    void zoomIn() { zoomBy(1.4, frame().center()); }
    void zoomOut() { zoomBy(1 / 1.4, frame().center()); }
    void resetZoom() { zoomBy(0, {}); }

protected:
    /// A shape around the origin, for `addDots`.
    struct Symbol {
        QPainterPath shape;
        QBrush fill;
        QPen outline = Qt::NoPen;
    };

    Plot(const QString& name, QWidget* parent, Hover hover, bool zooms = true);

    /// Stands in for `arrange`: it adds a frame, then what is plotted in that, and returns the spots.
    virtual Arrangement plot(QSizeF room) = 0;

    /// Adds a frame for two axes, whose numbers and titles are within `box` too. Only the first frame zooms.
    void addFrame(const QRectF& box, const Axis& x, const Axis& y);
    /// Adds a frame across the rows of a table. Its numbers stand outside `box`, and its y values are pixels.
    void addRowFrame(const QRectF& box, const Axis& x);

    // These plot values in the latest frame, each over the one before.
    void addLine(const QPolygonF& values, const QPen& pen);
    void addDots(const QPolygonF& values, const Symbol& symbol);
    void addShade(QPointF corner, QPointF opposite);
    static QPainterPath circle(double radius);

    /// The inside of the first frame.
    QRectF frame() const;
    QPointF place(QPointF value, std::size_t frame = 0) const;
    /// A square spot at a value; empty while that is out of the frame.
    QRectF spotAround(QPointF value, double size) const;

    void drawStill(QPainter& painter, const QRectF& exposed) const override;
    void wheelEvent(QWheelEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Frame {
        QCPAxisRect* rect = nullptr;
        std::array<QCPAxis*, 2> axes{};
    };

    Arrangement arrange(QSizeF room) final;
    void clear();
    void addAxes(const QRectF& box, const Axis& x, const Axis& y, bool rows);
    QCPCurve& addCurve(const QPolygonF& values);
    void zoomBy(double factor, QPointF fixed);
    void moveRanges(double scale, QPointF fixed, QPointF pixels);

    QCustomPlot* chart_; ///< The chart, which is never shown but asked for its shapes.
    std::vector<Frame> frames_;
    bool zooms_;
    double zoom_ = 1;
    std::array<double, 2> pan_{}; ///< Where each axis starts, as a share of its whole range.
    QPointF draggedFrom_;
};

} // namespace newsglass::viz
