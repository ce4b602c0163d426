#pragma once

#include "viz/charts/plot.h"

namespace newsglass::viz {

/// Rows of dots on one axis from 0 to 1, with what lies beyond each row's thresholds shaded. Each dot is a spot.
class DotStrips : public Plot {
    Q_OBJECT

public:
    struct Dot {
        double value = 0;
        QString name; ///< The name that tells it from the others of its row, in exports.
        QString tooltip;
        bool strong = false;
        bool hollow = false; ///< Whether it belongs to the other side of a comparison.
    };

    struct Row {
        QString label;  ///< Written only where it differs from that of the row above.
        QString detail; ///< Quieter text at the right of the label.
        std::optional<double> low;
        std::optional<double> high;
        std::vector<Dot> dots;
    };

    explicit DotStrips(const QString& name, QWidget* parent = nullptr) : Plot(name, parent, Hover::Ring) {}

    void setRows(std::vector<Row> rows);

    QString describe(int spot) const override { return dots_.at(spot)->tooltip; }
    std::vector<Datum> numbers() const override;

protected:
    Arrangement plot(QSizeF room) override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

private:
    void addRow(const Row& row, double top, std::vector<QRectF>& spots);
    void drawRow(QPainter& painter, std::size_t place) const;

    std::vector<Row> rows_;
    std::vector<const Dot*> dots_;
    double step_ = 0;
};

} // namespace newsglass::viz
