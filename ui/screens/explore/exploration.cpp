#include "ui/screens/explore/exploration.h"

#include "core/analysis/evaluate/example.h"
#include "core/explain/question.h"
#include "core/recommend/baselines.h"
#include "ui/state/edit_wording.h"
#include "ui/views/registry.h"

namespace newsglass::ui {
namespace {

/// Loads an impression's scene. A `candidate` that it did not show is ranked in the catalogue, whatever the scope,
/// unless it is the `guest`, which is ranked in any case.
Scene sceneWith(const Workspace& workspace, ImpressionKey key, SceneScope scope, const std::string& candidate,
                const std::string& guest = {}) {
    auto impression = workspace.impression(key);
    const auto article = workspace.findArticle(candidate);
    const bool foreign = article && std::ranges::count(impression.candidates, *article) == 0;
    auto scene =
        loadScene(workspace, std::move(impression), foreign && candidate != guest ? SceneScope::Catalogue : scope);
    for (const auto added : {workspace.findArticle(guest), article}) {
        if (added) {
            scene.include(workspace, *added);
        }
    }
    if (scene.keys.empty()) { // The reader has read all that is live.
        scene.include(workspace, scene.impression.candidates.front());
    }
    return scene;
}

/// The selection without whatever an edit has taken away or reworded.
Place placeAfterEdit(Place place, const Scene& scene, const WhatIf& before, const WhatIf& now) {
    if (!scene.findCandidate(place.candidate)) {
        place.candidate = scene.defaultCandidate();
    }
    if (!scene.findCandidate(place.rival) || place.rival == place.candidate) {
        place.rival.clear();
    }
    const auto clicks = now.clicks(scene.logged);
    const auto isClicked = [&](const std::string& id) {
        return std::ranges::any_of(clicks, [&](const Click& click) { return click.article->id == id; });
    };
    if (!isClicked(place.click)) {
        place.click.clear();
    }
    if (place.word) {
        const auto unedited = std::make_shared<const Article>(Article{.id = place.word->article});
        const bool present = scene.findCandidate(unedited->id) || isClicked(unedited->id);
        if (!present || before.versionOf(unedited) != now.versionOf(unedited)) {
            place.word.reset();
        }
    }
    return place;
}

} // namespace

Shown shownFor(const Scene& scene, const Ranking& ranking, std::size_t candidate,
               std::shared_ptr<const viz::CategoryMarks> marks) {
    return {.scored = ranking.whatIf.applyTo(scene.logged, ranking.window),
            .candidate = candidate,
            .rank = ranking.ranks.at(candidate),
            .candidates = static_cast<int>(ranking.ranks.size()),
            .run = ranking.run,
            .marks = std::move(marks),
            .time = scene.impression.time,
            .clickTimes = scene.clickTimes(ranking.whatIf, ranking.window),
            .seed = seedOf(scene.impression),
            .whatIf = ranking.whatIf,
            .ranks = ranking.ranks,
            .logged = scene.logged};
}

Exploration::Exploration(OpenWorkspace& openWorkspace, const Session& session)
    : QObject(&openWorkspace),
      openWorkspace_(openWorkspace),
      ranker_(openWorkspace.interaction()),
      scanner_(openWorkspace.auditing()),
      incoming_({session.edits, true}) {
    takeUp(session);
    selection_.amend(session.place);
    connect(&selection_, &Selection::changed, this, &Exploration::followSelection);
    connect(&openWorkspace, &OpenWorkspace::datasetChanged, this, &Exploration::load);
    connect(&openWorkspace, &OpenWorkspace::otherSystemChanged, this, &Exploration::load);
    connect(&openWorkspace, &OpenWorkspace::runsChanged, this, [this] {
        rerank();
        emit changed();
    });
    connect(&openWorkspace, &OpenWorkspace::modelsChanged, this, [this] {
        if (std::ranges::count(openWorkspace_.models(), model_) == 0) {
            model_.clear();
        }
    });
    connect(&ranker_, &Ranker::changed, this, &Exploration::changed);
    load();
}

void Exploration::showExample() {
    selection_.amend({});
    load();
}

void Exploration::setScope(SceneScope scope) {
    if (scope == scope_) {
        return;
    }
    scope_ = scope;
    if (scene_ && scope == SceneScope::Impression && !whatIf().wrote(selection_.candidate())) {
        const auto candidate = scene_->findCandidate(selection_.candidate());
        if (!candidate || scene_->outcomes[*candidate] == LoggedAs::NotShown) {
            selection_.selectCandidate(scene_->defaultCandidate());
        }
    }
    load();
}

void Exploration::setWhatIf(WhatIf whatIf, const QString& step) {
    const WhatIf before = edits_.present();
    if (scene_ && whatIf != before) {
        auto name = step.isEmpty() ? describeStep(scene_->logged, before, whatIf) : step;
        edits_.record(std::move(whatIf), std::move(name));
        followEdits(before);
    }
}

void Exploration::undo() {
    const WhatIf before = whatIf();
    edits_.undo();
    followEdits(before);
}

void Exploration::redo() {
    const WhatIf before = whatIf();
    edits_.redo();
    followEdits(before);
}

std::map<ImpressionKey, WhatIf> Exploration::allEdits() const {
    std::map<ImpressionKey, WhatIf> all;
    for (const auto& [impression, log] : otherEdits_) {
        all[impression] = log.present();
    }
    if (scene_) {
        all[scene_->impression.key] = whatIf();
    }
    if (incoming_) {
        auto others = std::exchange(all, incoming_->edits);
        if (!incoming_->replacesAll) {
            all.merge(others);
        }
    }
    std::erase_if(all, [](const auto& entry) { return entry.second.empty(); });
    return all;
}

std::string Exploration::sortModel() const {
    if (!openWorkspace_.activeRun(sortModel_)) {
        for (const std::string& model : openWorkspace_.models()) {
            // One that has not been started comes last, so that the view offers to start it.
            if (!isBaseline(model) && (openWorkspace_.activeRun(model) || openWorkspace_.connectedModel(model))) {
                return openWorkspace_.activeRun(model) || !openWorkspace_.connectedModel(sortModel_) ? model
                                                                                                     : sortModel_;
            }
        }
    }
    return sortModel_;
}

void Exploration::openTab(ExploreTab tab, std::string model) {
    tab_ = tab;
    chooseModel(tab == ExploreTab::Model                    ? std::move(model)
                : openWorkspace_.connectedModel(sortModel_) ? sortModel_
                                                            : sortModel());
}

void Exploration::askWhyNot(const std::string& article) {
    guests_.insert(article);
    selection_.selectCandidate(article);
}

void Exploration::chooseModel(std::string model) {
    if (tab_ == ExploreTab::Model && openWorkspace_.connectedModel(model)) {
        tab_ = ExploreTab::Why;
    }
    if (tab_ != ExploreTab::Model || findView(model)) {
        model_ = model;
    }
    baseline_ = isBaseline(model) ? model : baseline_;
    sortModel_ = std::move(model);
    byOther_ = false;
    rerank();
    emit changed();
}

void Exploration::hideBaseline() {
    baseline_.clear();
    if (isBaseline(sortModel_)) {
        sortModel_ = allModels().front()->key;
    }
    if (isBaseline(model_)) {
        model_.clear();
    }
    rerank();
    emit changed();
}

void Exploration::sortByOther() {
    byOther_ = true;
    emit changed();
}

std::optional<Activity> Exploration::activity() {
    if (scope_ != SceneScope::Catalogue || (!loading_ && !ranker_.progress())) {
        return {};
    }
    return Activity{tr("Ranking the catalogue"), ranker_.progress(), [this] { setScope(SceneScope::Impression); }};
}

void Exploration::load() {
    if (!openWorkspace_.dataset()) {
        return;
    }
    loading_ = true;
    rerank();
    openWorkspace_.interaction().ask(
        this,
        [place = selection_.place(), scope = scope_,
         guest = guests_.contains(selection_.candidate()) ? selection_.candidate() : incomingGuest_](JobContext& job) {
            const Workspace& workspace = job.client.workspace();
            if (place.impression) {
                return std::pair(sceneWith(workspace, *place.impression, scope, place.candidate, guest), std::string());
            }
            const auto example = tellingExample(workspace);
            if (!example) {
                throw Error("This workspace has no impression to show.");
            }
            return std::pair(sceneWith(workspace, example->impression, scope, {}),
                             workspace.article(example->candidate)->id);
        },
        [this](std::pair<Scene, std::string> loaded) {
            adopt(std::make_shared<Scene>(std::move(loaded.first)), loaded.second);
        },
        [this](const QString& message) {
            failure_ = message;
            adopt(nullptr, {});
        });
    emit changed();
}

void Exploration::adopt(std::shared_ptr<const Scene> scene, const std::string& example) {
    // The edits change hands only now, so that they are never those of another impression than the scene's.
    if (scene_) {
        otherEdits_[scene_->impression.key] = std::exchange(edits_, {});
    }
    admitEdits();
    if (scene) {
        edits_ = std::exchange(otherEdits_[scene->impression.key], {});
        scene = std::make_shared<Scene>(scene->with(whatIf().written));
    }
    scene_ = std::move(scene);
    loading_ = false;
    auto place = selection_.place();
    if (scene_) {
        failure_.clear();
        scope_ = scene_->scope;
        place.impression = impression_ = scene_->impression.key;
        if (!scene_->findCandidate(place.candidate)) {
            place.candidate = example.empty() ? scene_->defaultCandidate() : example;
        }
    }
    rerank();
    emit sceneChanged();
    emit whatIfChanged();
    selection_.amend(std::move(place));
    emit changed();
}

void Exploration::followSelection() {
    if (selection_.place().impression != impression_) {
        impression_ = selection_.place().impression;
        held_.clear();
        incomingGuest_.clear();
        load();
    } else if (const auto& candidate = selection_.candidate();
               scene_ && !candidate.empty() && !scene_->findCandidate(candidate)) {
        load();
    }
}

void Exploration::followEdits(const WhatIf& before) {
    const WhatIf now = whatIf();
    if (now == before) {
        return;
    }
    const bool rewritten = now.written != before.written;
    if (rewritten) {
        scene_ = std::make_shared<Scene>(scene_->with(now.written));
    }
    rerank();
    if (rewritten) {
        emit sceneChanged();
    }
    emit whatIfChanged();
    if (!loading_) {
        selection_.amend(placeAfterEdit(selection_.place(), *scene_, before, now));
        if (now.written.size() == before.written.size() + 1 && !before.wrote(now.written.back()->id)) {
            selection_.selectCandidate(now.written.back()->id);
        }
    }
    emit changed();
}

void Exploration::rerank() {
    std::vector<Run> ranked = loading_ ? std::vector<Run>() : runs();
    if (const auto open = std::ranges::find(ranked, model_, &Run::model); open != ranked.end()) {
        std::rotate(ranked.begin(), open, open + 1);
    }
    ranker_.update(scene_, whatIf(), std::move(ranked));
}

} // namespace newsglass::ui
