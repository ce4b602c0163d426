#include "ui/screens/train/run_monitor.h"

#include "core/store/story_runs.h"
#include "core/train/weight_file.h"
#include "ui/export/export_button.h"
#include "ui/screens/train/curve_plot.h"
#include "ui/screens/train/health_plots.h"
#include "ui/screens/train/signal_plots.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"
#include "viz/widgets/segmented_control.h"

#include <QStackedWidget>

namespace newsglass::ui {
namespace {

struct Description {
    QString sentence;
    QString detail;
};

Description describeEntry(const RunRow& row) {
    const auto& status = row.entry->status;
    if (row.entry->stopping) {
        return {RunMonitor::tr("%1 is stopping.").arg(row.title()), RunMonitor::tr("Its whole epochs are kept.")};
    }
    if (!row.underWay) {
        return {RunMonitor::tr("%1 is waiting for its turn.").arg(row.title()),
                RunMonitor::tr("Runs are trained one at a time.")};
    }
    if (!status) {
        return {RunMonitor::tr("%1 is getting ready.").arg(row.title()),
                RunMonitor::tr("It is reading the articles and the training clicks.")};
    }
    return {RunMonitor::tr("%1 is in epoch %2 of %3.")
                .arg(row.title(), QString::number(epochUnderWay(*status)), QString::number(status->epochLimit)),
            RunMonitor::tr("%1 samples a second; about %2 left, or less if validation stops improving.")
                .arg(viz::grouped(std::llround(status->samplesPerSecond)), durationText(status->secondsLeft))};
}

Description describeRun(const Run& run) {
    const auto title = runTitle(run);
    if (run.origin == Origin::Kept) {
        return {
            RunMonitor::tr("%1 is kept for bookmarks.").arg(title),
            RunMonitor::tr("It is a copy of the weights that they were made with, and goes with the last of them.")};
    }
    const auto epochs = viz::counted(run.epochs, "epoch");
    auto kept = run.bestEpoch > 0 ? RunMonitor::tr("It keeps the weights of epoch %1.").arg(run.bestEpoch)
                                  : RunMonitor::tr("It has no weights yet, so it cannot be explored.");
    switch (run.state) {
    case RunState::Training:
        return {RunMonitor::tr("%1 is unfinished after %2.").arg(title, epochs),
                RunMonitor::tr("Another program is training it, or was cut off. %1").arg(kept)};
    case RunState::Stopped:
        return {RunMonitor::tr("%1 was stopped after %2.").arg(title, epochs), kept};
    case RunState::Failed:
        return {RunMonitor::tr("%1 failed.").arg(title), viz::fromUtf8(run.failure).section('\n', 0, 0)};
    case RunState::Finished:
        break;
    }
    if (const auto& [tau, impressions] = run.fidelity; tau) {
        return {
            RunMonitor::tr("%1 agrees with the served order at τ = %2, on %3.")
                .arg(title, viz::number(*tau, 2), viz::counted(impressions, "held-out impression")),
            RunMonitor::tr("Its curves are against that order: the AUC is the share of pairs that it orders alike.")};
    }
    const QString byContent = run.signalCurves && run.contentAuc
                                  ? RunMonitor::tr(", and %1 by content alone").arg(viz::number(*run.contentAuc, 3))
                                  : QString();
    return {run.test ? RunMonitor::tr("%1 reached an AUC of %2 on the %3 split%4.")
                           .arg(title, viz::number(run.test->auc, 3), viz::fromUtf8(run.data.testOn), byContent)
                     : RunMonitor::tr("%1 has finished.").arg(title),
            run.origin == Origin::Imported
                ? RunMonitor::tr("Its weights were imported, so it has no curves.")
                : RunMonitor::tr("It took %1 for %2. %3").arg(durationText(run.seconds), epochs, kept)};
}

CurvePlot* plotFor(const std::string& series) {
    const auto name = viz::fromUtf8(series);
    QString caption;
    if (series == lossSeries) {
        caption = RunMonitor::tr("On the training clicks; lower is better");
    } else if (series == validationSeries) {
        caption = RunMonitor::tr("By content; 0.5 is chance, and the ringed epoch is kept");
    }
    return new CurvePlot(name.left(1).toUpper() + name.mid(1), caption);
}

} // namespace

RunMonitor::RunMonitor(OpenWorkspace& openWorkspace, TrainQueue& queue)
    : openWorkspace_(openWorkspace),
      sentence_(new viz::Label(viz::Type::Sentence)),
      detail_(new viz::Label(viz::Type::Row, &viz::Theme::secondary)),
      progress_(progressBar(tr("Training"))),
      stop_(button(tr("Stop"))),
      resume_(button(tr("Resume"))),
      activate_(button(tr("Make active"))),
      explore_(button(tr("Open in Explore"))),
      export_(exportButton(
          openWorkspace.records(),
          [this] { return Exportable{*this, creditsFor(*openWorkspace_.dataset(), row_.title()), "training"}; })),
      health_(new HealthPlots(openWorkspace.records())),
      signals_(new SignalPlots),
      plotRows_(column(viz::metric::cardGap)),
      sharedPlots_(row(viz::metric::cardGap)),
      ownPlots_(row(viz::metric::cardGap)) {
    sentence_->setObjectName("runSentence");
    activate_->setToolTip(viz::plainTooltip(
        tr("Explore and the command line then use this run for its model, until you choose another.")));
    auto policy = progress_->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    progress_->setSizePolicy(policy);
    plotRows_->addLayout(sharedPlots_, 1);
    plotRows_->addLayout(ownPlots_);

    auto* texts = column(4);
    for (auto* label : {sentence_, detail_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        texts->addWidget(label);
    }
    sentence_->setMaximumLines(2);
    auto* heading = row(8);
    heading->addLayout(texts, 1);
    for (auto* action : {stop_, resume_, activate_, explore_}) {
        heading->addWidget(action);
    }
    auto* kinds = new viz::SegmentedControl(tr("Plots"), {tr("Curves"), tr("Health"), tr("Signals")});
    heading->addWidget(kinds);
    heading->addWidget(export_);
    auto* curves = new QWidget;
    curves->setLayout(plotRows_);
    auto* plots = new QStackedWidget;
    plots->addWidget(curves);
    plots->addWidget(health_);
    plots->addWidget(signals_);
    auto* layout = column(8);
    layout->addLayout(heading);
    layout->addWidget(progress_);
    layout->addWidget(plots, 1);
    setLayout(layout);

    connect(kinds, &viz::SegmentedControl::chosen, this, [this, plots](int kind) {
        plots->setCurrentIndex(kind);
        emit roomWanted(kind > 0);
    });
    connect(stop_, &QPushButton::clicked, this, [this, &queue] { queue.stop(row_.entry->ticket); });
    connect(resume_, &QPushButton::clicked, this, [this, &queue] { queue.resume(*row_.run); });
    connect(activate_, &QPushButton::clicked, this, [this] { openWorkspace_.setActiveRun(row_.run->id); });
    connect(explore_, &QPushButton::clicked, this, [this] { emit exploreWanted(row_.run->model); });
}

void RunMonitor::present(RunRow row) {
    const auto stage = [](const RunRow& of) {
        return of.run ? std::tuple(of.run->id, of.run->epochs, of.run->state) : std::tuple<RunId, int, RunState>();
    };
    const bool moved = stage(row) != stage(row_);
    if (!row.isSame(row_)) {
        stored_.clear();
    } else if (!row.entry && row_.entry && row_.entry->status) {
        // Until the workspace's copy arrives, so that the end of a run does not blink.
        stored_ = mergedPoints();
    }
    row_ = std::move(row);
    if (moved) {
        loadCurves();
    }
    describe();
    drawCurves();
    health_->present(row_.run);
    signals_->present(row_.run);
}

void RunMonitor::describe() {
    const auto& [run, entry, underWay] = row_;
    const auto [sentence, detail] = entry ? describeEntry(row_) : describeRun(*run);
    sentence_->setText(sentence);
    detail_->setText(detail);
    progress_->setVisible(underWay);
    setProgress(*progress_, entry && entry->status
                                ? std::optional(entry->status->epoch / std::max(1, entry->status->epochLimit))
                                : std::nullopt);
    const bool loadable = run && run->bestEpoch > 0;
    stop_->setVisible(entry && !entry->stopping);
    resume_->setVisible(!entry && (run->state == RunState::Stopped || run->state == RunState::Training));
    activate_->setVisible(loadable && !run->active);
    export_->setEnabled(loadable && run->origin == Origin::Trained);
    explore_->setVisible(loadable && run->active);
}

void RunMonitor::loadCurves() {
    openWorkspace_.records().retire(this);
    if (row_.run) {
        openWorkspace_.records().ask(
            this, [id = row_.run->id](JobContext& job) { return job.client.workspace().curve(id); },
            [this](std::vector<CurvePoint> points) {
                stored_ = std::move(points);
                drawCurves();
            });
    }
}

std::vector<CurvePoint> RunMonitor::mergedPoints() const {
    auto points = stored_;
    if (row_.entry && row_.entry->status) {
        std::map<std::string, double> storedUpTo;
        for (const CurvePoint& point : stored_) {
            storedUpTo[point.series] = std::max(storedUpTo[point.series], point.epoch);
        }
        std::ranges::copy_if(row_.entry->status->points, std::back_inserter(points),
                             [&](const CurvePoint& point) { return point.epoch > storedUpTo[point.series]; });
    }
    return points;
}

void RunMonitor::drawCurves() {
    std::vector series{std::string(lossSeries), std::string(validationSeries)};
    std::map<std::string, CurvePlot::Curve> curves;
    double epochs = row_.entry && row_.entry->status ? row_.entry->status->epochLimit : 0;
    for (const CurvePoint& point : mergedPoints()) {
        if (std::ranges::count(series, point.series) == 0) {
            series.push_back(point.series);
        }
        curves[point.series].points.append({point.epoch, point.value});
        epochs = std::max(epochs, point.epoch);
    }
    if (series != series_) {
        placePlots(series);
    }
    for (std::size_t place = 0; place < series.size(); ++place) {
        auto& curve = curves[series[place]];
        curve.epochs = std::ceil(epochs);
        curve.dotted = static_cast<double>(curve.points.size()) <= curve.epochs;
        if (series[place] == validationSeries && row_.run) {
            curve.ringedEpoch = row_.run->bestEpoch;
        }
        plots_[place]->draw(curve);
    }
}

void RunMonitor::placePlots(const std::vector<std::string>& series) {
    qDeleteAll(plots_);
    plots_.clear();
    series_ = series;
    // The two that every run has share the first row, and a model's own share the second.
    for (const std::string& name : series) {
        plots_.push_back(plotFor(name));
        (plots_.size() <= 2 ? sharedPlots_ : ownPlots_)->addWidget(plots_.back(), 1);
    }
    plotRows_->setStretchFactor(ownPlots_, series.size() > 2 ? 1 : 0);
}

} // namespace newsglass::ui
