#pragma once

#include "viz/canvas/band_cache.h"
#include "viz/canvas/canvas.h"
#include "viz/canvas/spacing.h"

namespace newsglass::viz {

/// Many lines over whole steps, each named at its end. Each point is a spot, line by line; hovering picks out its line.
class TrendPlot : public Canvas {
    Q_OBJECT

public:
    struct Line {
        QString name;
        QString label; ///< A shorter name for its end. Of neighbours with the same label, one is labelled.
        std::vector<QPointF> points;
        bool strong = false;
    };

    /// What lies between a threshold and the end of the axis is shaded.
    struct Threshold {
        double value = 0;
        double end = 1;
    };

    struct Data {
        std::vector<Line> lines;
        std::vector<Threshold> thresholds;
        Spacing spacing = Spacing::Count;
        QString step; ///< What the horizontal axis counts.
    };

    explicit TrendPlot(const QString& name, QWidget* parent = nullptr);

    void setData(Data data);
    const Data& data() const { return data_; }

    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    struct EndLabel {
        const Line* line = nullptr;
        double y = 0;
    };

    QPointF place(QPointF point) const { return {x_.place(point.x()), y_.place(point.y())}; }
    void placeLabels();
    void drawAll(QPainter& painter) const;
    void drawLine(QPainter& painter, const Line& line, const QColor& colour, double width) const;

    Data data_;
    std::vector<std::pair<const Line*, QPointF>> points_;
    SpacedAxis x_;
    SpacedAxis y_;
    QRectF frame_;
    std::vector<EndLabel> labels_;
    const Line* lit_ = nullptr;
    mutable BandCache cache_;
};

} // namespace newsglass::viz
