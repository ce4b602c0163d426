#pragma once

#include "viz/charts/axis.h"

#include <qcustomplot.h>

namespace newsglass::viz {

/// An Axis in QCustomPlot's terms: coordinates that run evenly whatever its spacing, and round ticks that do not
/// depend on the locale.
class AxisTicker : public QCPAxisTicker {
public:
    AxisTicker(Axis axis, double pixels) : axis_(std::move(axis)), pixels_(pixels) {}

    double coordinateOf(double value) const;
    /// The range without zoom, which is never empty.
    QCPRange whole() const;

protected:
    double getTickStep(const QCPRange& range) override;
    QVector<double> createTickVector(double step, const QCPRange& range) override;
    QString getTickLabel(double tick, const QLocale& locale, QChar format, int precision) override;

private:
    Axis axis_;
    double pixels_;
    int decimals_ = 0;
};

} // namespace newsglass::viz
