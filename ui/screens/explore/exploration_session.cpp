// What Exploration gives to a session or a bookmark, and takes from one.

#include "core/recommend/baselines.h"
#include "ui/screens/explore/exploration.h"
#include "ui/views/registry.h"

namespace newsglass::ui {

const Run* Exploration::runOf(std::string_view model) const {
    const auto& all = openWorkspace_.runs();
    const auto held = std::ranges::find_if(all, [&](const Run& run) {
        return run.model == model && run.bestEpoch > 0 && std::ranges::count(held_, run.id) > 0;
    });
    return held == all.end() ? openWorkspace_.activeRun(model) : &*held;
}

std::vector<Run> Exploration::runs() const {
    std::vector<Run> chosen;
    for (const std::string& model : openWorkspace_.models()) {
        if (const Run* run = runOf(model); run && (run->origin != Origin::Baseline || run->model == baseline_)) {
            chosen.emplace_back(*run).active = true;
        }
    }
    return chosen;
}

bool Exploration::holdsRuns() const {
    return std::ranges::any_of(openWorkspace_.runs(),
                               [this](const Run& run) { return !run.active && std::ranges::count(held_, run.id) > 0; });
}

void Exploration::releaseRuns() {
    held_.clear();
    rerank();
    emit changed();
}

Session Exploration::session() const {
    Session session{.tab = tab_,
                    .model = model(),
                    .place = selection_.place(),
                    .scope = scope_,
                    .edits = allEdits(),
                    .guest = incomingGuest_,
                    .runs = held_};
    if (scene_ && !loading_ && scope_ == SceneScope::Impression) {
        session.guest = scene_->guests > 0 ? scene_->logged.candidates[scene_->keys.size() - 1]->id : "";
    }
    return session;
}

void Exploration::restore(const Session& session) {
    incoming_ = {session.edits, true};
    guests_.clear();
    takeUp(session);
    selection_.amend(session.place);
    load();
}

void Exploration::open(const Session& view) {
    Incoming incoming = incoming_.value_or(Incoming());
    const auto edits = view.edits.find(view.place.impression.value());
    incoming.edits[*view.place.impression] = edits == view.edits.end() ? WhatIf() : edits->second;
    incoming_ = std::move(incoming);
    takeUp(view);
    selection_.go(view.place);
    load();
}

void Exploration::takeUp(const Session& session) {
    impression_ = session.place.impression;
    scope_ = session.scope;
    model_ = std::ranges::count(openWorkspace_.models(), session.model) > 0 ? session.model : "";
    sortModel_ = model_.empty() ? allModels().front()->key : model_;
    baseline_ = isBaseline(model_) ? model_ : baseline_;
    byOther_ = false;
    tab_ = session.tab == ExploreTab::Model && !findView(model_) ? ExploreTab::Why : session.tab;
    held_ = session.runs;
    incomingGuest_ = session.guest;
}

void Exploration::admitEdits() {
    if (!incoming_) {
        return;
    }
    if (incoming_->replacesAll) {
        otherEdits_.clear();
    }
    for (auto& [impression, whatIf] : incoming_->edits) {
        if (incoming_->replacesAll) {
            otherEdits_.emplace(impression, std::move(whatIf));
        } else if (EditLog& log = otherEdits_[impression]; log.present() != whatIf) {
            log.record(std::move(whatIf), tr("Open a bookmark"));
        }
    }
    incoming_.reset();
}

} // namespace newsglass::ui
