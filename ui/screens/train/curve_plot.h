#pragma once

#include "viz/widgets/card.h"

#include <QPointF>

#include <optional>

class QCustomPlot;

namespace newsglass::ui {

/// One series against epochs, on a card.
class CurvePlot : public viz::Card {
    Q_OBJECT
public:
    struct Curve {
        QList<QPointF> points;
        double epochs = 1;                 ///< How far the axis runs.
        bool dotted = false;               ///< Mark each point, for a series that has few.
        std::optional<double> ringedEpoch; ///< Whose point is singled out.
    };

    CurvePlot(const QString& title, const QString& caption);

    void draw(const Curve& curve);

protected:
    void changeEvent(QEvent* event) override;

private:
    void takeColours();
    void readOut(QPoint position);

    QCustomPlot* plot_;
    viz::Label* latest_;
    QList<QPointF> points_;
};

} // namespace newsglass::ui
