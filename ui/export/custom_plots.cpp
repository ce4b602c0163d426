#include "ui/export/custom_plots.h"

#include <QPicture>
#include <qcustomplot.h>

namespace newsglass::ui {

bool drawCustomPlot(QPainter& painter, QWidget& widget) {
    auto* plot = qobject_cast<QCustomPlot*>(&widget);
    if (plot) {
        QPicture shapes;
        QCPPainter own(&shapes);
        own.setModes(QCPPainter::pmVectorized | QCPPainter::pmNoCaching);
        plot->toPainter(&own);
        own.end();
        painter.drawPicture(0, 0, shapes);
    }
    return plot != nullptr;
}

std::vector<viz::Datum> customPlotNumbers(const QWidget& widget) {
    std::vector<viz::Datum> numbers;
    if (const auto* plot = qobject_cast<const QCustomPlot*>(&widget); plot && plot->graphCount() > 0) {
        for (const QCPGraphData& point : *plot->graph(0)->data()) {
            numbers.push_back({plot->xAxis->label() + ' ' + QString::number(point.key), {}, point.value});
        }
    }
    return numbers;
}

} // namespace newsglass::ui
