#include "ui/screens/story/headless_report.h"

#include "core/store/outputs.h"
#include "ui/screens/story/guided_story.h"
#include "ui/screens/story/report_maker.h"
#include "ui/widgets/wording.h"
#include "viz/canvas/text.h"

#include <QEventLoop>

namespace newsglass::ui {
namespace {

ReportRequest storyFor(const HeadlessReport& request) {
    const auto format = formatOf(request.file);
    if (format != Format::Pdf && format != Format::Html && format != Format::Csv) {
        throw UsageError("--report takes a file whose name ends in .pdf, .html or .csv.");
    }
    api::Client client(request.workspace, deviceName(request.device));
    const Workspace& workspace = client.workspace();
    store::requireReplaceable(workspace, request.file);
    const DatasetSummary dataset = workspace.summary().value_or(DatasetSummary());
    const Guided guided = request.session == sessionOf(Guided::Models) ? Guided::Models : Guided::Board;
    const bool mayGuide = dataset.synthetic && request.session.value_or(sessionOf(guided)) == sessionOf(guided);
    if (const auto names = store::sessionNames(workspace);
        request.session && !mayGuide && std::ranges::count(names, *request.session) == 0) {
        QStringList known;
        std::ranges::transform(names, std::back_inserter(known), viz::fromUtf8);
        throw Error("There is no session \"" + *request.session + "\"; this workspace has " +
                    (known.isEmpty() ? "none" : viz::listed(known).toStdString()) + ".");
    }
    Shelf shelf = loadShelf(workspace, request.session);
    usePseudonyms(shelf.pseudonyms.on || request.pseudonyms ? std::optional(shelf.pseudonyms.secret) : std::nullopt);
    if (request.view) {
        const bool plain = request.view->tab == ExploreTab::Why && !request.technical;
        return {{},
                {{.title = plain ? QString() : viewName({.view = *request.view}),
                  .note = viz::fromUtf8(request.note),
                  .view = *request.view,
                  .kind = plain ? Bookmark::Kind::Answer : Bookmark::Kind::View}},
                request.file,
                *format};
    }
    if (!shelf.bookmarks.empty()) {
        return {titleOfStory(shelf.session, dataset), std::move(shelf.bookmarks), request.file, *format};
    }
    if (!mayGuide) {
        throw Error("The session \"" + shelf.session + "\" has no bookmarks. Add some in the window, with Ctrl+D.");
    }
    return {titleOfStory(sessionOf(guided), dataset), guidedStory(guided, client, activeRuns(workspace), {}),
            request.file, *format};
}

} // namespace

void writeReport(const HeadlessReport& request) {
    const ReportRequest story = storyFor(request);
    OpenWorkspace openWorkspace(request.workspace, OpenWorkspace::IfAbsent::Fail, request.device, nullptr);
    TrainQueue queue(openWorkspace);
    std::unique_ptr<ReportMaker> maker;
    QEventLoop loop;
    std::optional<QString> failure;
    const auto fail = [&](const QString& message) {
        failure = message;
        loop.quit();
    };
    QObject::connect(&openWorkspace, &OpenWorkspace::failed, &loop, fail);
    QObject::connect(&openWorkspace, &OpenWorkspace::opened, &loop, [&] {
        maker = std::make_unique<ReportMaker>(openWorkspace, queue, story);
        QObject::connect(maker.get(), &ReportMaker::failed, &loop, fail);
        QObject::connect(maker.get(), &ReportMaker::finished, &loop, &QEventLoop::quit);
    });
    loop.exec();
    if (failure) {
        throw Error(failure->toStdString());
    }
}

} // namespace newsglass::ui
