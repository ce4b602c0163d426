#include "ui/screens/train/signal_plots.h"

#include "ui/widgets/controls.h"
#include "ui/widgets/notice.h"
#include "viz/canvas/text.h"
#include "viz/charts/xy_plot.h"
#include "viz/widgets/card.h"

namespace newsglass::ui {
namespace {

struct SignalPanel {
    std::string_view key; ///< How the keys of its inputs start.
    const char* title;
    const char* axis;
};

constexpr std::array<SignalPanel, 7> panels{{{"clicks", "Trend: clicks", "Clicks in the last hours"},
                                             {"showings", "Trend: showings", "Showings in the last hours"},
                                             {"rate", "Trend: click rate", "Times that of all articles"},
                                             {"age", "Freshness", "Age in hours"},
                                             {"passes", "Fatigue: passes", "Times passed over"},
                                             {"since_pass", "Fatigue: last pass", "Minutes ago"},
                                             {"read", "Fatigue: read", "Read before"}}};
constexpr std::size_t trendPanels = 3;

QString knotText(const SignalPanel& panel, double knot) {
    if (panel.key == "read") {
        return knot > 0 ? SignalPlots::tr("Yes") : SignalPlots::tr("No");
    }
    return knot >= 10 ? viz::grouped(std::llround(knot)) : viz::shortNumber(knot);
}

viz::XyPlot::Data dataOf(const SignalPanel& panel, const SignalCurves& curves) {
    constexpr std::array dashes{Qt::SolidLine, Qt::DashLine, Qt::DotLine};
    viz::XyPlot::Data data{
        .x = {.margin = 0.06, .spacing = viz::Axis::Spacing::Whole, .apart = 36, .title = panel.axis}};
    for (const float value : curves.values) {
        data.y.include(value);
    }
    for (const SignalInput& input : signalInputs()) {
        if (!input.key.starts_with(panel.key)) {
            continue;
        }
        const std::size_t window = data.series.size();
        viz::XyPlot::Series series{.name = input.signal == Signal::Trend ? viz::counted(trendHours.at(window), "hour")
                                                                         : QString(),
                                   .stroke = viz::Stroke{.dashes = dashes.at(window)},
                                   .dotted = true};
        data.x.names.clear();
        for (std::size_t knot = 0; knot < input.knots.size(); ++knot) {
            const float value = curves.values[input.firstKnot + knot];
            data.x.names << knotText(panel, input.knots[knot]);
            series.points.push_back(
                {.position = {static_cast<double>(knot), value},
                 .tooltip = SignalPlots::tr("%1: %2\nAdds %3 to the score")
                                .arg(viz::fromUtf8(input.title), data.x.names.back(), viz::signedNumber(value, 2))});
        }
        data.series.push_back(std::move(series));
    }
    return data;
}

} // namespace

SignalPlots::SignalPlots() : notice_(new Notice) {
    const std::array rows{row(viz::metric::cardGap), row(viz::metric::cardGap)};
    for (const SignalPanel& panel : panels) {
        auto* card = new viz::Card(tr(panel.title), tr("Added to the score"));
        auto* plot = new viz::XyPlot(tr(panel.title));
        plot->setMinimumSize(120, 70);
        card->addCanvas(plot);
        rows.at(plots_.size() < trendPanels ? 0 : 1)->addWidget(card, 1);
        plots_.push_back(plot);
    }
    auto* layout = column(viz::metric::cardGap);
    for (auto* each : rows) {
        layout->addLayout(each, 1);
    }
    auto* cards = new QWidget;
    cards->setLayout(layout);
    addWidget(notice_);
    addWidget(cards);
}

void SignalPlots::present(const std::optional<Run>& run) {
    const bool has = run && run->signalCurves;
    setCurrentIndex(has ? 1 : 0);
    if (!has) {
        notice_->say(run && run->bestEpoch > 0 ? tr("This run ranks by content alone. Signals are learned with "
                                                    "signals=on, from a log of real showings.")
                                               : tr("Signals are learned at the end of the first epoch."));
    } else if (std::exchange(drawn_, run->signalCurves) != drawn_) {
        for (std::size_t place = 0; place < panels.size(); ++place) {
            plots_[place]->setData(dataOf(panels[place], drawn_));
        }
    }
}

} // namespace newsglass::ui
