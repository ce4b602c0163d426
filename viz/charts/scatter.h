#pragma once

#include "viz/canvas/category_marks.h"
#include "viz/charts/plot.h"

#include <QTransform>

#include <array>
#include <functional>

namespace newsglass::viz {

/// Marked points on a plane, with a few pinned out and one cloud of samples. The points are the first spots, the pins
/// the rest. Each axis is stretched to fill the room.
class Scatter : public Plot {
    Q_OBJECT

public:
    struct Point {
        QPointF position; ///< y runs up.
        Mark mark;
        MarkStyle style = MarkStyle::Filled;
    };

    struct Pin {
        enum class Kind {
            Subject,   ///< What the map is about; it comes first, and the others are joined to it.
            Other,     ///< Where else the subject might have been.
            Neighbour, ///< Its title is a letter.
        };

        Kind kind = Kind::Subject;
        Point point;
        QString title;
        QString detail;
        QString tooltip;
    };

    /// A name for the points around a position.
    struct Region {
        QPointF position;
        Mark mark;
        QString name;
    };

    struct Data {
        std::vector<Point> points;
        std::function<QString(int point)> describe;
        std::vector<Pin> pins;
        std::vector<QPointF> cloud;
        std::vector<Region> regions;           ///< The regions, the most important first.
        QRectF extent;                         ///< The least area to show.
        std::array<QString, 2> axes{"x", "y"}; ///< The axes' names in an export.
        bool ellipse = true;                   ///< Whether an ellipse is drawn around the cloud.
    };

    explicit Scatter(const QString& name, QWidget* parent = nullptr) : Plot(name, parent, Hover::Ring) {}

    void setData(Data data);
    const Data& data() const { return data_; }

    /// Rings a spot, or with -1 none, until the data changes.
    void setRinged(int spot);
    int ringed() const { return ringed_; }

    /// Sets whether a drag draws a lasso instead of panning. Turning it off, a click or Esc drops the lasso.
    void setLassoing(bool lassoing);
    bool isLassoing() const { return lassoing_; }
    /// Lassoes a small circle around a spot, for those who cannot drag.
    void lassoAround(int spot);
    void dropLasso();
    bool hasLasso() const { return !lasso_.isEmpty(); }
    /// The points inside the lasso, in their order. It stays where it is when the data changes.
    const std::vector<int>& lassoed() const { return lassoed_; }

    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

signals:
    /// Emitted when the lasso is drawn or dropped.
    void lassoChanged();

protected:
    Arrangement plot(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void closeLasso(const QPolygonF& inRoom);
    void findLassoed();
    // scatter_paint.cpp
    void placeLabels(const QRectF& bounds);
    void drawRing(QPainter& painter) const;
    void drawPoints(QPainter& painter) const;
    void drawSpread(QPainter& painter) const;
    void drawPin(QPainter& painter, const Pin& pin) const;
    void drawPinLabel(QPainter& painter, const Pin& pin, const QRectF& box) const;

    Data data_;
    QRectF extent_;
    QTransform toRoom_;
    std::vector<QRectF> pinLabels_; ///< The labels' boxes, empty where there was no room, as in `regionLabels_`.
    std::vector<QRectF> regionLabels_;
    int ringed_ = -1;

    bool lassoing_ = false;
    QPolygonF stroke_; ///< The lasso that is being drawn, in the room's coordinates.
    QPolygonF lasso_;  ///< The closed lasso, in the data's coordinates.
    std::vector<int> lassoed_;
};

/// The ellipse two standard deviations out from the mean of some points.
QPainterPath spreadEllipse(const std::vector<QPointF>& points);

} // namespace newsglass::viz
