#pragma once

#include "viz/canvas/canvas.h"

namespace newsglass::viz {

/// Effects that add up, each bar starting where the one above ended, and then their total. Each bar is a spot.
class Waterfall : public Canvas {
    Q_OBJECT

public:
    struct Step {
        QString label;
        QString detail;
        double effect = 0;
    };

    explicit Waterfall(const QString& name, QWidget* parent = nullptr);

    void setSteps(std::vector<Step> steps, const QString& totalLabel, const QString& totalDetail = {});
    /// The steps, then their total.
    const std::vector<Step>& bars() const { return bars_; }

    QString describe(int spot) const override;
    std::vector<Datum> numbers() const override;

protected:
    Arrangement arrange(QSizeF room) override;
    void draw(QPainter& painter, const QRectF& exposed) const override;

private:
    QString format(double effect) const;

    std::vector<Step> bars_;
    double lowest_ = 0;
    double highest_ = 0;
};

} // namespace newsglass::viz
