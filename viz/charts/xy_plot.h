#pragma once

#include "viz/canvas/axis.h"
#include "viz/canvas/canvas.h"
#include "viz/canvas/category_marks.h"

#include <optional>

namespace newsglass::viz {

/// How a line is told from the others: by its dashes as well as its colour.
struct Stroke {
    enum class Ink { Strong, Quiet, Faint, Attention };

    Ink ink = Ink::Strong;
    Qt::PenStyle dashes = Qt::SolidLine;
    double width = 1.6;

    QPen pen() const;
};

/// Lines and marked points on two numbered axes that both hold zero. Each point is a spot, series by series.
class XyPlot : public Canvas {
    Q_OBJECT

public:
    struct Point {
        QPointF position;
        std::optional<Mark> mark;
        QString label; ///< Written beside it while it is picked or lit.
        QString key;   ///< What `setPicked` and `setLit` go by.
        QString tooltip;
    };

    struct Series {
        QString name; ///< For the key above the plot.
        std::optional<Stroke> stroke;
        std::vector<Point> points;
    };

    struct Data {
        std::vector<Series> series; ///< The first is drawn on top.
        QString xTitle;
        QString yTitle; ///< Its numbers are signed.
        QString xSuffix;
    };

    explicit XyPlot(const QString& name, QWidget* parent = nullptr) : Canvas(name, parent) {}

    void setData(Data data);
    const Data& data() const { return data_; }
    const Point& pointAt(int spot) const { return *points_.at(spot); }
    void setPicked(const QString& key);
    void setLit(const QString& key);

    QString describe(int spot) const override { return pointAt(spot).tooltip; }
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawHover(QPainter& painter, const QRectF& box) const override;

private:
    QPointF place(const Point& point) const { return {x_.place(point.position.x()), y_.place(point.position.y())}; }
    void drawFrame(QPainter& painter) const;
    void drawCallout(QPainter& painter, const Point& point) const;

    Data data_;
    std::vector<const Point*> points_;
    std::vector<QRectF> keys_; ///< One for each series; empty for one without a name.
    Axis x_;
    Axis y_;
    QString picked_;
    QString lit_;
};

} // namespace newsglass::viz
