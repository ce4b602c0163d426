#pragma once

#include "viz/canvas/category_marks.h"
#include "viz/charts/plot.h"

namespace newsglass::viz {

/// How a line is told from the others: by its dashes as well as its colour.
struct Stroke {
    enum class Ink { Strong, Quiet, Faint, Attention };

    Ink ink = Ink::Strong;
    Qt::PenStyle dashes = Qt::SolidLine;
    double width = 1.6;

    QPen pen() const;
};

/// Lines and marked points on two axes. Each point is a spot, series by series.
class XyPlot : public Plot {
    Q_OBJECT

public:
    struct Point {
        QPointF position;
        std::optional<Mark> mark;
        QString label;   ///< The text beside the point while it is picked or lit.
        QString key;     ///< What `setPicked` and `setLit` go by.
        QString tooltip; ///< By default its series and its position.
    };

    struct Series {
        QString name;
        std::optional<Stroke> stroke;
        std::vector<Point> points;
        /// A label at the line's end, in place of its name in the key above the plot. Neighbours share an equal one.
        QString endLabel;
        bool dotted = false; ///< Whether its points show, where they are far enough apart.
    };

    /// A level of y, from which the plot is shaded as far as `end`.
    struct Threshold {
        double value = 0;
        double end = 1;
    };

    struct Data {
        std::vector<Series> series; ///< The first is drawn on top, and is the first to be labelled.
        Axis x{.margin = 0.04};     ///< Both are widened to hold the points.
        Axis y{.margin = 0.08, .apart = 24, .withSign = true};
        std::vector<Threshold> thresholds;
    };

    explicit XyPlot(const QString& name, QWidget* parent = nullptr) : Plot(name, parent, Hover::Ring) {}

    void setData(Data data);
    const Data& data() const { return data_; }
    /// Rings the point with this key, unless another is lit.
    void setPicked(const QString& key);

    QString keyOf(int spot) const override { return points_.at(spot).second->key; }
    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement plot(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;
    void drawHover(QPainter& painter, int spot) const override;
    void repaintSpot(int /*spot*/) override { update(); } // A callout or a whole line follows it.

private:
    struct Label {
        const Series* series = nullptr;
        QRectF box;
    };

    double placeKey(double width);
    void placeEndLabels();
    void addSeries(const Series& series);
    void drawCallout(QPainter& painter, int spot) const;

    Data data_;
    std::vector<std::pair<const Series*, const Point*>> points_;
    std::vector<Label> key_;
    std::vector<Label> endLabels_;
    QString picked_;
};

} // namespace newsglass::viz
