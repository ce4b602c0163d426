#pragma once

#include "viz/category_marks.h"
#include "viz/zoom_canvas.h"

#include <QTransform>

namespace newsglass::viz {

class LabelPlacer;

/// Marked points on a plane, with a few pinned out and one cloud of samples. The points are the first spots, the pins
/// the rest. Each axis is stretched to fill the room.
class Scatter : public ZoomCanvas {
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
        std::vector<Region> regions; ///< The most important first.
        QRectF extent;               ///< What to show at least.
    };

    explicit Scatter(const QString& name, QWidget* parent = nullptr);

    void setData(Data data);
    const Data& data() const { return data_; }

    QString describe(int spot) const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawHover(QPainter& painter, const QRectF& box) const override;

private:
    void placeLabels(const QRectF& bounds);
    void drawGrid(QPainter& painter, const QRectF& frame) const;
    void drawCloud(QPainter& painter) const;
    void drawPin(QPainter& painter, const Pin& pin) const;
    void drawPinLabel(QPainter& painter, const Pin& pin, const QRectF& box) const;

    Data data_;
    QRectF extent_;
    QTransform toRoom_;
    std::vector<QRectF> pinLabels_; ///< These two are empty where there was no room.
    std::vector<QRectF> regionLabels_;
};

/// The ellipse two standard deviations out from the mean of some points.
QPainterPath spreadEllipse(const std::vector<QPointF>& points);

} // namespace newsglass::viz
