#include "ui/screens/story/report_maker.h"

#include "core/store/outputs.h"
#include "ui/export/pdf_writer.h"
#include "ui/screens/story/facts.h"
#include "ui/screens/story/guided_story.h"
#include "ui/screens/story/stage.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QDate>

namespace newsglass::ui {
namespace {

/// The size of a report's view: narrow, so that its type can be read on an upright page.
constexpr QSize viewSize(920, 840);

} // namespace

QString titleOfStory(const std::string& session, const DatasetSummary& dataset) {
    return session == Session().name || session == sessionOf(Guided::Board)
               ? QObject::tr("Recommendations in %1").arg(viz::fromUtf8(dataset.name))
               : viz::fromUtf8(session);
}

QString todayText() {
    return QLocale(QLocale::English).toString(QDate::currentDate(), "d MMMM yyyy");
}

ReportMaker::ReportMaker(OpenWorkspace& openWorkspace, TrainQueue& queue, ReportRequest request, QObject* parent)
    : QObject(parent), openWorkspace_(openWorkspace), queue_(queue), request_(std::move(request)) {
    report_ = {.title = request_.title,
               .date = todayText(),
               .facts = {dataFact(*openWorkspace.dataset()),
                         {tr("Models"), tr("Each page names the model that it describes, which need not be the system "
                                           "that served these readers.")}},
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
    stage_.reset(Stage::of(request_.bookmarks[done], openWorkspace_, queue_));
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
    if (const QString failure = stage_->failure(); !failure.isEmpty()) {
        const std::string& model = bookmark.view.model;
        emit failed(tr("%1 cannot be drawn. %2")
                        .arg(viz::quoted(bookmark.title.isEmpty() ? viewName(bookmark) : bookmark.title),
                             openWorkspace_.connectedModel(model) && !openWorkspace_.activeRun(model)
                                 ? tr("It shows the connected model %1. Start that in Explore, or with --start %1.")
                                       .arg(modelName(model))
                                 : failure));
        return;
    }
    report_.pages.push_back(stage_->page());
    stage_.reset();
    if (const auto run = report_.pages.back().audited) {
        addVerdict(*run);
    } else {
        drawNext();
    }
}

void ReportMaker::addVerdict(const Run& run) {
    openWorkspace_.files().ask(
        this, [run](JobContext& job) { return auditText(job.client.workspace(), run); },
        [this](const QString& verdict) {
            report_.pages.back().brief.facts.push_back({tr("Audit"), verdict});
            drawNext();
        },
        [this](const QString& message) { emit failed(message); });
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
