#include "ui/export/headless.h"

#include "ui/explore/exploration.h"
#include "ui/export/sheet.h"
#include "ui/views/views.h"
#include "ui/why/why_view.h"

#include <QApplication>

namespace newsglass::ui {
namespace {

Scene sceneFor(const Workspace& workspace, const ExportRequest& request) {
    auto scene = loadScene(workspace, workspace.impression(request.split, request.impression), Scope::Impression);
    const auto include = [&](const std::string& id) {
        const auto article = workspace.findArticle(id);
        if (!article) {
            throw Error("There is no article \"" + id + "\" in this workspace.");
        }
        if (workspace.article(*article)->missing) {
            throw Error("The log has no text for article \"" + id + "\", so there is nothing to draw.");
        }
        scene.include(workspace.article(*article));
    };
    include(request.article);
    if (!request.versus.empty()) {
        include(request.versus);
    }
    return scene;
}

Run runFor(const Workspace& workspace, const ExportRequest& request) {
    std::string model = request.view == whyView ? request.model : request.view;
    if (model.empty()) {
        const auto trained = std::ranges::find_if(
            allModels(), [&](const ModelInfo* info) { return workspace.activeRun(info->key).has_value(); });
        model = (trained == allModels().end() ? allModels().front() : *trained)->key;
    }
    const auto run = workspace.activeRun(model);
    if (!run) {
        throw Error(std::string(modelInfo(model).name) + " is not trained yet. Run: newsglass-cli train " +
                    request.workspace.string() + " --model " + model);
    }
    return *run;
}

/// Its jobs run at once, on the calling thread.
std::unique_ptr<ModelView> makeView(const std::string& name, Selection& selection, Bench& bench) {
    const auto runModel = [&bench](QObject* /*owner*/, const ModelJob& job) {
        job.work(bench.recommender(job.run, job.overrides), bench.workspace(), {})();
    };
    if (name == whyView) {
        const auto runNow = [&bench](QObject* /*owner*/, const Job& job) {
            JobContext context{.bench = bench, .deliver = [](const Delivery& /*stage*/) {}};
            if (job.work) {
                job.work(context)();
            }
        };
        return std::make_unique<WhyView>(WhyContext{{selection, runModel}, runNow, runNow});
    }
    const auto factory = std::ranges::find(modelViews(), name, &ViewFactory::model);
    if (factory == modelViews().end()) {
        throw UsageError("There is no view \"" + name + "\".");
    }
    return std::unique_ptr<ModelView>(factory->make({selection, runModel}, nullptr));
}

Ranking rank(Recommender& recommender, const Scene& scene) {
    Ranking ranking{.run = recommender.run(), .window = recommender.window()};
    ranking.scores = recommender.score(scene.logged);
    ranking.ranks = ranksOf(ranking.scores);
    return ranking;
}

} // namespace

void exportView(const ExportRequest& request) {
    if (request.view != whyView && !(request.model.empty() && request.versus.empty())) {
        throw UsageError("--model and --versus go with --view why.");
    }
    if (!request.versus.empty() && request.versus == request.article) {
        throw UsageError("--versus takes another article than --article.");
    }
    Bench bench(request.workspace, request.device);
    const Workspace& workspace = bench.workspace();
    const auto dataset = workspace.summary();
    if (!dataset) {
        throw Error(request.workspace.string() + " has no data yet. Import some first.");
    }
    const auto scene = std::make_shared<const Scene>(sceneFor(workspace, request));
    const std::size_t candidate = *scene->findCandidate(request.article);
    const Ranking ranking = rank(bench.recommender(runFor(workspace, request)), *scene);
    const Shown shown = shownFor(*scene, ranking, candidate, marksFor(*dataset));

    Selection selection;
    selection.selectImpression(scene->impression.key, request.article);
    const auto view = makeView(request.view, selection, bench);
    view->setAttribute(Qt::WA_DontShowOnScreen);
    view->setFixedSize(request.size - QSize(0, creditsHeight));
    view->show();
    if (auto* why = qobject_cast<WhyView*>(view.get())) {
        why->setModels(ranking.run.model, workspace.runs());
        why->ask(askedAbout(shown, scene, ranking, request.versus));
    } else {
        view->present(shown);
    }
    // Nested layouts settle through posted events, a level at a time.
    for (int pass = 0; pass < 4; ++pass) {
        QApplication::processEvents();
    }
    if (QWidget* focused = view->focusWidget()) {
        focused->clearFocus();
    }
    saveSheet(drawSheet(*view, creditsFor(*dataset, *scene, candidate, {}), view->devicePixelRatioF()), request.file);
}

} // namespace newsglass::ui
