#pragma once

#include "viz/charts/xy_plot.h"
#include "viz/widgets/card.h"

namespace newsglass::ui {

/// One series against epochs, on a card.
class CurvePlot : public viz::Card {
    Q_OBJECT
public:
    struct Curve {
        QList<QPointF> points;
        double epochs = 1;                 ///< How far the axis runs.
        bool dotted = false;               ///< Marks each point, for a series that has few.
        std::optional<double> ringedEpoch; ///< The epoch whose point is singled out.
    };

    CurvePlot(const QString& title, const QString& caption);

    void draw(const Curve& curve);

private:
    viz::XyPlot* plot_;
    viz::Label* latest_;
};

} // namespace newsglass::ui
