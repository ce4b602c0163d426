#include "ui/screens/story/report_maker.h"

#include "core/runtime/run_title.h"
#include "core/store/outputs.h"
#include "ui/export/pdf_writer.h"
#include "ui/screens/story/stage.h"
#include "ui/screens/story/verdicts.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

namespace newsglass::ui {
namespace {

/// The size of a report's view: narrow, so that its type can be read on an upright page.
constexpr QSize viewSize(920, 840);

Remark dataFact(const DatasetSummary& dataset) {
    return {ReportMaker::tr("Data"),
            ReportMaker::tr("%1: %2 and %3.%4")
                .arg(viz::fromUtf8(dataset.name), viz::counted(dataset.articles, "article"),
                     viz::counted(dataset.readers, "reader"),
                     dataset.synthetic ? ReportMaker::tr(" It is synthetic: the articles and the readers are made up.")
                                       : QString())};
}

Remark runFact(const Run& run) {
    if (run.origin == Origin::Connected) {
        return {
            ReportMaker::tr("Model"),
            ReportMaker::tr("%1, which runs outside Newsglass. All this is measured on the scores that it returned.")
                .arg(modelName(run.model))};
    }
    if (run.data.imitatesServed) {
        return {ReportMaker::tr("Run"), runTitle(run) + ". " + viz::fromUtf8(standInText(run))};
    }
    if (run.origin == Origin::Baseline) {
        return {
            ReportMaker::tr("Run"),
            ReportMaker::tr("%1, a simple baseline. All this describes that rule, not the system that served the log.")
                .arg(runTitle(run))};
    }
    const QString quality = run.test ? ReportMaker::tr(", AUC %1 on the %2 split")
                                           .arg(viz::number(run.test->auc, 3), viz::fromUtf8(run.data.testOn))
                            : run.validationAuc
                                ? ReportMaker::tr(", validation AUC %1").arg(viz::number(*run.validationAuc, 3))
                                : QString();
    return {ReportMaker::tr("Run"),
            ReportMaker::tr("%1 (seed %2%3). All this describes that run, not the system that served the log.")
                .arg(runTitle(run), QString::number(run.seed), quality)};
}

Remark methodFact(ExploreTab tab, const Run& run) {
    const QString words = !run.isOwn() ? ReportMaker::tr("leave one out") : ReportMaker::tr("integrated gradients");
    return {
        ReportMaker::tr("Method"),
        tab == ExploreTab::Why
            ? ReportMaker::tr("Shapley values for the clicks and %1 for the words, measured by "
                              "running the model again. Any set of clicks said to change the outcome was confirmed "
                              "by a run without them.")
                  .arg(words)
            : ReportMaker::tr("Read from the model’s own forward pass. Attention (violet) is where it looked, which "
                              "need not be what moved it; effects (orange and blue) are measured changes.")};
}

} // namespace

ReportMaker::ReportMaker(OpenWorkspace& openWorkspace, TrainQueue& queue, ReportRequest request, QObject* parent)
    : QObject(parent), openWorkspace_(openWorkspace), queue_(queue), request_(std::move(request)) {
    report_ = {.title = request_.title,
               .facts = {dataFact(*openWorkspace.dataset()),
                         {tr("Runs"), tr("Each page names its run, its method and the audit’s verdict on that run. It "
                                         "describes that model, which need not be the system that served the log.")}},
               .mode = viz::theme().mode};
    watch_.setInterval(25);
    connect(&watch_, &QTimer::timeout, this, &ReportMaker::captureIfSettled);
    QMetaObject::invokeMethod(this, &ReportMaker::drawNext, Qt::QueuedConnection);
}

ReportMaker::~ReportMaker() = default;

void ReportMaker::drawNext() {
    const auto done = std::ssize(report_.pages);
    const auto all = std::ssize(request_.bookmarks);
    if (done == all) {
        write();
        return;
    }
    emit progressed(tr("Drawing page %1 of %2").arg(done + 1).arg(all),
                    static_cast<double>(done) / static_cast<double>(all));
    stage_ = std::make_unique<Stage>(openWorkspace_, queue_, request_.bookmarks[done].view);
    stage_->setAttribute(Qt::WA_DontShowOnScreen);
    stage_->setAttribute(Qt::WA_QuitOnClose, false);
    stage_->setFixedSize(viewSize);
    stage_->show();
    wasSettled_ = false;
    watch_.start();
}

void ReportMaker::captureIfSettled() {
    // Twice in a row, as nested layouts follow through posted events.
    if (const bool settled = stage_->isSettled(); !std::exchange(wasSettled_, settled) || !settled) {
        return;
    }
    watch_.stop();
    const Bookmark& bookmark = request_.bookmarks[report_.pages.size()];
    if (const ModelView& view = stage_->tabs().view(); !view.isDrawn()) {
        const std::string& model = bookmark.view.model;
        emit failed(tr("%1 cannot be drawn. %2")
                        .arg(viz::quoted(bookmark.title),
                             openWorkspace_.connectedModel(model) && !openWorkspace_.activeRun(model)
                                 ? tr("It shows the connected model %1. Start that in Explore, or with --start %1.")
                                       .arg(modelName(model))
                                 : view.sentence()));
        return;
    }
    const Exploration& exploration = stage_->exploration();
    const Run run = exploration.ranker().current(exploration.model())->run;
    const Exportable subject = stage_->tabs().exportable();
    report_.pages.push_back({.title = bookmark.title,
                             .note = bookmark.note,
                             .view = viewName(bookmark.view),
                             .sheet = captureSheet(subject.view, subject.credits),
                             .facts = {{tr("Result"), stage_->standing()},
                                       report_.facts.front(),
                                       runFact(run),
                                       methodFact(exploration.tab(), run)}});
    stage_.reset();
    audit(run);
}

void ReportMaker::audit(const Run& run) {
    const auto work = [this, run](JobContext& job) -> Delivery {
        return [this, verdict = verdictOn(run, job.client, job.progress)] {
            report_.pages.back().facts.push_back({tr("Audit"), verdict});
            drawNext();
        };
    };
    const auto report = [this, name = modelName(run.model)](const QString& /*stage*/, double fraction) {
        emit progressed(tr("Auditing %1 for the report").arg(name),
                        (static_cast<double>(report_.pages.size()) - 1 + fraction) /
                            static_cast<double>(request_.bookmarks.size()));
    };
    openWorkspace_.files().add(
        this, {.work = work, .failed = [this](const QString& message) { emit failed(message); }, .progressed = report});
}

void ReportMaker::write() {
    const FigureInfo info{report_.title.isEmpty() ? report_.pages.front().title : report_.title,
                          report_.facts.front().text};
    auto pages = request_.format == Format::Pdf ? pagesOf(report_) : std::vector<Figure>();
    const auto work = [this, info, pages = std::move(pages), report = std::move(report_), format = request_.format,
                       file = request_.file](JobContext& job) -> Delivery {
        const QByteArray bytes = format == Format::Pdf    ? pdfOf(pages, info)
                                 : format == Format::Html ? htmlOf(report)
                                                          : csvOf(report);
        job.progress.check();
        store::writeOutput(job.client.workspace(), file, bytes.toStdString());
        return [this] { emit finished(); };
    };
    openWorkspace_.files().add(this,
                               {.work = work, .failed = [this](const QString& message) { emit failed(message); }});
}

} // namespace newsglass::ui
