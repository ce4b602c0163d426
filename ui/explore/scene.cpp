#include "ui/explore/scene.h"

#include <algorithm>

namespace newsglass::ui {

Case WhatIf::applyTo(const Case& logged, int window) const {
    Case edited = logged;
    edited.history = historyWithout(logged.history, window, {leftOut.begin(), leftOut.end()});
    return edited;
}

std::optional<std::size_t> Scene::findCandidate(std::string_view article) const {
    const auto found = std::ranges::find(logged.candidates, article, &Article::id);
    return found == logged.candidates.end() ? std::nullopt : std::optional(found - logged.candidates.begin());
}

ArticleRef Scene::findClick(std::string_view article) const {
    const auto found = std::ranges::find(logged.history, article, &Article::id);
    return found == logged.history.end() ? nullptr : *found;
}

std::string Scene::defaultCandidate() const {
    const auto best = std::ranges::max_element(outcomes);
    return best == outcomes.end() ? std::string() : logged.candidates[best - outcomes.begin()]->id;
}

std::vector<Time> Scene::clickTimes(const WhatIf& whatIf, int window) const {
    const auto& all = impression.historyTimes;
    std::vector<Time> times;
    for (auto click = std::max<std::ptrdiff_t>(0, std::ssize(all) - window); click < std::ssize(all); ++click) {
        if (!whatIf.leftOut.contains(logged.history[click]->id)) {
            times.push_back(all[click]);
        }
    }
    return times;
}

void Scene::include(const ArticleRef& article) {
    if (!findCandidate(article->id)) {
        logged.candidates.push_back(article);
        outcomes.push_back(Outcome::NotShown);
    }
}

Scene loadScene(const Workspace& workspace, StoredImpression impression, Scope scope) {
    Scene scene{.scope = scope, .logged = workspace.caseOf(impression)};
    for (std::size_t place = 0; place < impression.candidates.size(); ++place) {
        const bool clicked = !impression.clicked.empty() && impression.clicked[place] != 0;
        scene.outcomes.push_back(clicked ? Outcome::Clicked : Outcome::Shown);
    }
    if (scope == Scope::Catalogue) {
        for (const ArticleIndex live : workspace.catalogue(impression.time)) {
            if (std::ranges::find(impression.candidates, live) == impression.candidates.end()) {
                scene.logged.candidates.push_back(workspace.article(live));
                scene.outcomes.push_back(Outcome::NotShown);
            }
        }
    }
    scene.impression = std::move(impression);
    return scene;
}

} // namespace newsglass::ui
