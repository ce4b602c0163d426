#pragma once

#include "core/explain/audit.h"
#include "viz/charts/xy_plot.h"

namespace newsglass::ui {

/// "Leave one out".
QString methodTitle(Method method);
/// The line that stands for a method throughout the screen.
viz::Stroke methodStroke(Method method);
/// "0.41 to 0.63".
QString intervalText(const Estimate& estimate);
/// Its mean under this `name`, and the ends of its interval.
std::vector<viz::Datum> numbersOf(const Estimate& estimate, const QString& row, const QString& name);

/// Each method's measures with their intervals, and its lead over a random order drawn against zero.
/// Each row is a spot.
class MethodTable : public viz::Plot {
    Q_OBJECT
public:
    MethodTable() : Plot(tr("Measures of each method"), nullptr, Hover::Wash) {}

    void setMethods(std::vector<MethodAudit> methods, int impressions);
    QString describe(int spot) const override;
    std::vector<viz::Datum> numbers() const override;

protected:
    Arrangement plot(QSizeF room) override;
    void drawStill(QPainter& painter, const QRectF& exposed) const override;

private:
    enum Column { Name, Comprehensiveness, Sufficiency, StaysInTop, Lead, Chart, End };

    void plotLeads(const std::vector<QRectF>& rows);
    QRectF cell(Column column, const QRectF& row) const;
    void drawRow(QPainter& painter, const MethodAudit& method, const QRectF& row) const;

    std::vector<MethodAudit> methods_;
    int impressions_ = 0;
    std::array<double, End + 1> lefts_{};
};

} // namespace newsglass::ui
