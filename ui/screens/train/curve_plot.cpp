#include "ui/screens/train/curve_plot.h"

#include "viz/canvas/text.h"
#include "viz/widgets/label.h"

#include <qcustomplot.h>

namespace newsglass::ui {
namespace {

/// Numbers with a true minus sign, whatever the locale.
class Ticker : public QCPAxisTicker {
public:
    Ticker(const QCPAxis& axis, double leastStep) : axis_(axis), leastStep_(leastStep) {}

protected:
    double getTickStep(const QCPRange& range) override {
        // Steps are rounded up, so ticks end up further apart than this.
        const int most =
            axis_.orientation() == Qt::Horizontal ? axis_.axisRect()->width() / 44 : axis_.axisRect()->height() / 24;
        const double rough = range.size() / std::clamp(most, 4, 10);
        const double power = std::pow(10.0, std::floor(std::log10(rough)));
        const double digit = rough / power;
        step_ = std::max(leastStep_, power * (digit <= 1 ? 1 : digit <= 2 ? 2 : digit <= 5 ? 5 : 10));
        return step_;
    }

    QString getTickLabel(double tick, const QLocale& /*locale*/, QChar /*format*/, int /*precision*/) override {
        return viz::number(tick, std::max(0, qCeil(-std::log10(step_) - 1e-9)));
    }

private:
    const QCPAxis& axis_;
    double leastStep_;
    double step_ = 1;
};

void styleAxis(QCPAxis& axis, double leastStep) {
    const auto& theme = viz::theme();
    axis.setTicker(QSharedPointer<Ticker>::create(axis, leastStep));
    axis.setBasePen(Qt::NoPen);
    axis.setTickPen(Qt::NoPen);
    axis.setSubTicks(false);
    axis.setTickLabelFont(viz::font(viz::Type::Tick));
    axis.setTickLabelColor(theme.muted);
    axis.setLabelFont(viz::font(viz::Type::Caption));
    axis.setLabelColor(theme.muted);
    axis.setLabelPadding(2);
    axis.grid()->setPen(QPen(theme.grid));
    axis.grid()->setZeroLinePen(QPen(theme.controlBorder));
}

} // namespace

CurvePlot::CurvePlot(const QString& title, const QString& caption)
    : Card(title, caption), plot_(new QCustomPlot), latest_(new viz::Label(viz::Type::Sentence)) {
    plot_->setAccessibleName(tr("%1 by epoch").arg(title));
    plot_->setFocusPolicy(Qt::NoFocus);
    plot_->setMinimumSize(120, 70);
    plot_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    plot_->setPlottingHint(QCP::phCacheLabels, false);
    plot_->axisRect()->setMinimumMargins({32, 6, 8, 0});
    plot_->xAxis->setLabel(tr("Epoch"));
    plot_->addGraph();
    plot_->addGraph();
    takeColours();
    addLegend(latest_);
    addContent(plot_);
    connect(plot_, &QCustomPlot::mouseMove, this, [this](const QMouseEvent* event) { readOut(event->pos()); });
}

void CurvePlot::changeEvent(QEvent* event) {
    Card::changeEvent(event);
    if (event->type() == QEvent::StyleChange) {
        takeColours();
        plot_->replot(QCustomPlot::rpQueuedReplot);
    }
}

void CurvePlot::takeColours() {
    const auto& theme = viz::theme();
    plot_->setBackground(theme.card);
    styleAxis(*plot_->xAxis, 1);
    styleAxis(*plot_->yAxis, 0);
    plot_->xAxis->setBasePen(QPen(theme.controlBorder));
    plot_->graph(0)->setPen(QPen(theme.ink, 1.6, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    plot_->graph(0)->setScatterStyle({plot_->graph(0)->scatterStyle().shape(), theme.ink, 4});
    plot_->graph(1)->setScatterStyle({QCPScatterStyle::ssCircle, QPen(theme.ink, 1.5), Qt::NoBrush, 13});
}

void CurvePlot::draw(const Curve& curve) {
    points_ = curve.points;
    points_.removeIf([](QPointF point) { return !std::isfinite(point.y()); });
    QCPGraph& line = *plot_->graph(0);
    QCPGraph& ring = *plot_->graph(1);
    line.data()->clear();
    ring.data()->clear();
    for (const QPointF point : std::as_const(points_)) {
        line.addData(point.x(), point.y());
        if (point.x() == curve.ringedEpoch) {
            ring.addData(point.x(), point.y());
        }
    }
    line.setScatterStyle({curve.dotted ? QCPScatterStyle::ssDisc : QCPScatterStyle::ssNone, viz::theme().ink, 4});

    bool any = false;
    const QCPRange values = line.getValueRange(any);
    const double room = std::max(values.size() * 0.16, 0.005);
    plot_->yAxis->setRange(any ? QCPRange(values.lower - room, values.upper + room) : QCPRange(0, 1));
    plot_->yAxis->setTickLabels(any);
    // A little past the last epoch, so that its mark is not cut in half.
    plot_->xAxis->setRange(0, std::max(1.0, curve.epochs) * 1.03);
    latest_->setText(any ? viz::number(points_.back().y(), 3) : QString());
    plot_->setAccessibleDescription(any ? tr("Latest value %1").arg(latest_->text()) : tr("No values yet"));
    plot_->replot(QCustomPlot::rpQueuedReplot);
}

void CurvePlot::readOut(QPoint position) {
    if (points_.isEmpty()) {
        return;
    }
    const double epoch = plot_->xAxis->pixelToCoord(position.x());
    const QPointF nearest =
        std::ranges::min(points_, {}, [epoch](QPointF point) { return std::abs(point.x() - epoch); });
    QToolTip::showText(plot_->mapToGlobal(position),
                       tr("%1 at epoch %2").arg(viz::number(nearest.y(), 4), viz::shortNumber(nearest.x())), plot_);
}

} // namespace newsglass::ui
