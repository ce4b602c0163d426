#include "ui/screens/train/curve_plot.h"

#include "viz/canvas/text.h"
#include "viz/widgets/label.h"

namespace newsglass::ui {

CurvePlot::CurvePlot(const QString& title, const QString& caption)
    : Card(title, caption),
      plot_(new viz::XyPlot(tr("%1 by epoch").arg(title))),
      latest_(new viz::Label(viz::Type::Sentence)) {
    plot_->setMinimumSize(120, 70);
    plot_->setEmptyText(tr("No values yet."));
    addLegend(latest_);
    addCanvas(plot_);
}

void CurvePlot::draw(const Curve& curve) {
    viz::XyPlot::Data data{
        .series = {{.stroke = viz::Stroke(), .dotted = curve.dotted}},
        .x = {.high = curve.epochs, .margin = 0.02, .spacing = viz::Axis::Spacing::Whole, .title = tr("Epoch")},
        .y = {.low = INFINITY, .high = -INFINITY, .margin = 0.08, .apart = 24}};
    auto& points = data.series[0].points;
    for (const QPointF point : curve.points) {
        if (std::isfinite(point.y())) {
            points.push_back(
                {.position = point,
                 .key = QString::number(point.x()),
                 .tooltip = tr("%1 at epoch %2").arg(viz::number(point.y(), 4), viz::shortNumber(point.x()))});
            // Or a level curve would have no range.
            data.y.include(point.y() - 0.003);
            data.y.include(point.y() + 0.003);
        }
    }
    latest_->setText(points.empty() ? QString() : viz::number(points.back().position.y(), 3));
    plot_->setAccessibleDescription(points.empty() ? plot_->emptyText() : tr("Latest value %1").arg(latest_->text()));
    plot_->setPicked(curve.ringedEpoch ? QString::number(*curve.ringedEpoch) : QString());
    plot_->setData(std::move(data));
}

} // namespace newsglass::ui
