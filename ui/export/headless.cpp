#include "ui/export/headless.h"

#include "ui/explore/exploration.h"
#include "ui/export/sheet.h"
#include "ui/views/views.h"

#include <QApplication>

namespace newsglass::ui {
namespace {

Scene sceneFor(const Workspace& workspace, const ExportRequest& request) {
    auto scene = loadScene(workspace, workspace.impression(request.split, request.impression), Scope::Impression);
    if (!scene.findCandidate(request.article)) {
        const auto article = workspace.findArticle(request.article);
        if (!article) {
            throw Error("There is no article \"" + request.article + "\" in this workspace.");
        }
        scene.include(workspace.article(*article));
    }
    return scene;
}

Ranking rank(Recommender& recommender, const Scene& scene) {
    Ranking ranking{.run = recommender.run(), .window = recommender.window()};
    ranking.scores = recommender.score(scene.logged);
    ranking.ranks = ranksOf(ranking.scores);
    return ranking;
}

} // namespace

void exportView(const ExportRequest& request) {
    const auto factories = modelViews();
    const auto factory = std::ranges::find(factories, request.model, &ViewFactory::model);
    if (factory == factories.end()) {
        throw UsageError("There is no view \"" + request.model + "\".");
    }
    Bench bench(request.workspace, request.device);
    const Workspace& workspace = bench.workspace();
    const auto dataset = workspace.summary();
    if (!dataset) {
        throw Error(request.workspace.string() + " has no data yet. Import some first.");
    }
    const Scene scene = sceneFor(workspace, request);
    const std::size_t candidate = *scene.findCandidate(request.article);
    if (scene.logged.candidates[candidate]->missing) {
        throw Error("The log has no text for article \"" + request.article + "\", so there is nothing to draw.");
    }
    const auto run = workspace.activeRun(request.model);
    if (!run) {
        throw Error(std::string(modelInfo(request.model).name) + " is not trained yet. Run: newsglass-cli train " +
                    request.workspace.string() + " --model " + request.model);
    }

    Selection selection;
    selection.selectImpression(scene.impression.key, request.article);
    const auto runNow = [&](QObject* /*owner*/, const ModelJob& job) {
        job.work(bench.recommender(job.run, job.overrides), workspace, {})();
    };
    const std::unique_ptr<ModelView> view(factory->make({selection, runNow}, nullptr));
    view->setAttribute(Qt::WA_DontShowOnScreen);
    view->setFixedSize(request.size - QSize(0, creditsHeight));
    view->show();
    view->present(shownFor(scene, rank(bench.recommender(*run), scene), candidate, marksFor(*dataset)));
    // Nested layouts settle through posted events, a level at a time.
    for (int pass = 0; pass < 4; ++pass) {
        QApplication::processEvents();
    }
    if (QWidget* focused = view->focusWidget()) {
        focused->clearFocus();
    }
    saveSheet(drawSheet(*view, creditsFor(*dataset, scene, candidate, {}), view->devicePixelRatioF()), request.file);
}

} // namespace newsglass::ui
