#pragma once

#include "viz/canvas/canvas.h"

#include <QPainterPath>

namespace newsglass::viz {

/// Signed amounts that pass from stage to stage, as ribbons whose widths are their sizes. Each node is a spot.
class FlowChart : public Canvas {
    Q_OBJECT

public:
    struct Stage {
        QString title;
        double share = 1; ///< Its part of the width, in which its labels stand.
    };

    struct Node {
        int stage = 0;
        QString label;
        double value = 0;
        QString tooltip;
        QString key;
        bool quiet = false; ///< Whether it gathers what has no name of its own.
    };

    struct Link {
        int from = 0;
        int to = 0;
        double value = 0;
    };

    struct Data {
        std::vector<Stage> stages;
        std::vector<Node> nodes; ///< Stage by stage, from the top.
        std::vector<Link> links; ///< Ordered by `from`, and then by `to`.
    };

    explicit FlowChart(const QString& name, QWidget* parent = nullptr) : Canvas(name, parent) {}

    void setData(Data data);
    const Data& data() const { return data_; }
    /// Brings out a node's ribbons, or with -1 all alike.
    void setPicked(int node);

    QString keyOf(int spot) const override { return data_.nodes.at(spot).key; }
    QString describe(int spot) const override { return data_.nodes.at(spot).tooltip; }
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

private:
    /// The pixels for an amount of 1 with which every stage fits this height.
    double unitFor(const std::vector<double>& sizes, double height) const;
    void shapeRibbons(double unit);
    void drawLabel(QPainter& painter, int node) const;

    Data data_;
    int picked_ = -1;
    std::vector<double> lefts_; ///< Where each stage's labels begin.
    std::vector<QRectF> bars_;
    std::vector<QPainterPath> ribbons_;
};

} // namespace newsglass::viz
