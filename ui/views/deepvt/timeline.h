#pragma once

#include "viz/charts/column_chart.h"

namespace newsglass::ui::deepvt {

/// The clicks in order, with their attention. A click can be dragged to another place; Esc gives the drag up.
class Timeline : public viz::ColumnChart {
    Q_OBJECT

public:
    explicit Timeline(QWidget* parent = nullptr);

signals:
    /// Emitted when the click in column `from` is to end up in column `to`.
    void dropped(int from, int to);

protected:
    void draw(QPainter& painter, const QRectF& exposed) const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Drag {
        int from = 0;
        double start = 0;
        std::optional<double> now; ///< The pointer's x, once it has gone far enough to be no click.
    };

    int columnNearest(double x) const;
    bool isDragging() const;
    void letGo();

    std::optional<Drag> drag_;
};

} // namespace newsglass::ui::deepvt
