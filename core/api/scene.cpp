#include "core/api/scene.h"

#include "core/store/other_store.h"

#include <algorithm>

namespace newsglass {
namespace {

/// Appends these articles, each with what the impression says of it.
void addCandidates(Scene& scene, const Workspace& workspace, std::span<const ArticleIndex> articles) {
    const StoredImpression& impression = scene.impression;
    const std::vector<std::int32_t> otherRanks =
        store::otherRanks(workspace, impression.key, impression.candidates.size());
    for (std::size_t i = 0; i < articles.size(); ++i) {
        // An impression may list an article twice.
        const bool inPlace = i < impression.candidates.size() && impression.candidates[i] == articles[i];
        const std::size_t place =
            inPlace ? i : std::ranges::find(impression.candidates, articles[i]) - impression.candidates.begin();
        const bool shown = place < impression.candidates.size();
        const bool clicked = place < impression.clicked.size() && impression.clicked[place] != 0;
        scene.keys.push_back(articles[i]);
        scene.outcomes.push_back(!shown               ? LoggedAs::NotShown
                                 : clicked            ? LoggedAs::Clicked
                                 : impression.sampled ? LoggedAs::Sampled
                                                      : LoggedAs::Shown);
        if (!otherRanks.empty()) {
            scene.otherRanks.push_back(shown ? otherRanks[place] : 0);
        }
    }
    std::ranges::move(workspace.articles(articles), std::back_inserter(scene.logged.candidates));
}

} // namespace

std::optional<std::size_t> Scene::findCandidate(std::string_view article) const {
    const auto found = std::ranges::find(logged.candidates, article, &Article::id);
    return found == logged.candidates.end() ? std::nullopt : std::optional(found - logged.candidates.begin());
}

ArticleRef Scene::findClick(std::string_view article) const {
    const auto found = std::ranges::find(logged.history, article, &Article::id);
    return found == logged.history.end() ? nullptr : *found;
}

std::string Scene::defaultCandidate() const {
    std::pair<LoggedAs, std::string> best;
    for (std::size_t place = 0; place < outcomes.size(); ++place) {
        const std::string& id = logged.candidates[place]->id;
        if (place == 0 || outcomes[place] > best.first || (outcomes[place] == best.first && id < best.second)) {
            best = {outcomes[place], id};
        }
    }
    return best.second;
}

std::string Scene::absenceOf(std::size_t candidate, const std::function<std::string(Time)>& timeText) const {
    if (outcomes.at(candidate) != LoggedAs::NotShown) {
        return {};
    }
    if (candidate < keys.size() && stillToCome.contains(keys[candidate])) {
        return absenceText({}, timeText) + " It first appears on " + timeText(stillToCome.at(keys[candidate])) + ".";
    }
    return absenceText(candidate < keys.size() ? past->encounterWith(keys[candidate]) : std::nullopt, timeText);
}

std::optional<Time> Scene::timeOf(const Click& click) const {
    const auto& times = scope == SceneScope::Catalogue ? past->historyTimes : impression.historyTimes;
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
    scene.outcomes.resize(candidates.size(), LoggedAs::NotShown);
    scene.written = articles.size();
    return scene;
}

void Scene::include(const Workspace& workspace, ArticleIndex article) {
    if (std::ranges::count(keys, article) == 0) {
        addCandidates(*this, workspace, {&article, 1});
        ++guests;
        if (const std::optional<Time> out = outSince(workspace, article); out > impression.time) {
            stillToCome[article] = *out;
        }
    }
}

Scene loadScene(const Workspace& workspace, StoredImpression impression, SceneScope scope, Moment moment) {
    Scene scene{.impression = std::move(impression), .zone = workspace.summary().value().zone, .scope = scope};
    scene.past = std::make_shared<const ReaderPast>(pastOf(workspace, scene.impression, moment));
    const Impression feed =
        scope == SceneScope::Catalogue ? feedOf(workspace, scene.impression, *scene.past) : Impression();
    const Impression& ranked = scope == SceneScope::Catalogue ? feed : scene.impression;
    scene.logged = workspace.caseOf({.reader = scene.impression.reader,
                                     .time = scene.impression.time + Time::duration(moment == Moment::After ? 1 : 0),
                                     .history = ranked.history,
                                     .interests = ranked.interests});
    addCandidates(scene, workspace, ranked.candidates);
    return scene;
}

} // namespace newsglass
