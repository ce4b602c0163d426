#include "ui/explore/scene.h"

#include "core/store/other_store.h"

#include <algorithm>

namespace newsglass::ui {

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

std::optional<Time> Scene::timeOf(const Click& click) const {
    const auto& times = impression.historyTimes;
    return click.isAsLogged() && *click.logged < times.size() ? std::optional(times[*click.logged]) : std::nullopt;
}

std::vector<Time> Scene::clickTimes(const WhatIf& whatIf, int window) const {
    std::vector<Time> times;
    for (const Click& click : whatIf.clicksRead(logged, window)) {
        const auto time = timeOf(click);
        if (!time) {
            return {};
        }
        times.push_back(*time);
    }
    return times;
}

Scene Scene::with(const std::vector<ArticleRef>& articles) const {
    Scene scene = *this;
    auto& candidates = scene.logged.candidates;
    candidates.resize(candidates.size() - written);
    candidates.insert(candidates.end(), articles.begin(), articles.end());
    scene.outcomes.resize(candidates.size(), Outcome::NotShown);
    scene.written = articles.size();
    return scene;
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
        scene.outcomes.push_back(clicked ? Outcome::Clicked : impression.sampled ? Outcome::Sampled : Outcome::Shown);
    }
    if (scope == Scope::Catalogue) {
        std::vector<ArticleIndex> live = workspace.catalogue(impression.time);
        std::erase_if(live,
                      [&](ArticleIndex article) { return std::ranges::count(impression.candidates, article) > 0; });
        std::ranges::move(workspace.articles(live), std::back_inserter(scene.logged.candidates));
        scene.outcomes.resize(scene.logged.candidates.size(), Outcome::NotShown);
    }
    scene.otherRanks = store::otherRanks(workspace, impression);
    scene.impression = std::move(impression);
    return scene;
}

} // namespace newsglass::ui
