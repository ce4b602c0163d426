#pragma once

#include "core/api/scene.h"
#include "core/explain/effects.h"
#include "ui/views/model_view.h"

namespace newsglass::ui {

struct Ranking;

/// What the Why tab is to explain.
struct WhyRequest {
    Shown shown;
    std::optional<std::size_t> rival; ///< A place in `shown.scored.candidates`.
    std::string reader;
    std::string absence; ///< What the log says of a candidate that was not shown, from `Scene::absenceOf`.
    /// The edited case for a run that reads this many clicks. Any thread may call it.
    std::function<Case(int window)> caseFor;

    Question question() const { return shown.question(); }
    /// The same question for another run.
    Question question(int window) const { return {caseFor(window), shown.candidate, rival, shown.seed, shown.ranks}; }
    /// The counterfactual's target, unless the user chooses another.
    Target usualTarget() const;
    /// The targets that can be chosen.
    std::vector<Target> targets() const;
    /// Whether two requests differ in at most their run.
    bool asksTheSame(const WhyRequest& other) const;
};

/// Builds the request for `shown`. A `rival` that is not another of its candidates counts as none.
WhyRequest askedAbout(Shown shown, const std::shared_ptr<const Scene>& scene, const Ranking& ranking);

} // namespace newsglass::ui
