#pragma once

#include "viz/canvas/canvas.h"

namespace newsglass::ui {

/// GAZRec's four routes, reader by article, with the one taken in ink. The spots are WW, WC, CW and CC.
class RouteGrid : public viz::Canvas {
    Q_OBJECT

public:
    explicit RouteGrid(QWidget* parent = nullptr);

    /// Marks the route taken. `warmth` is the case that the clicks alone would give.
    void setRoute(int taken, int warmth);
    int taken() const { return taken_; }

    QString describe(int spot) const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    int taken_ = 0;
    int warmth_ = 0;
};

} // namespace newsglass::ui
