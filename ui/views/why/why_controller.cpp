#include "ui/views/why/why_controller.h"

#include "core/explain/clicks.h"
#include "core/explain/counterfactual.h"
#include "ui/views/registry.h"

namespace newsglass::ui {
namespace {

bool sameWeights(const std::optional<Run>& a, const std::optional<Run>& b) {
    return a && b ? a->id == b->id && a->bestEpoch == b->bestEpoch && a->name == b->name : !a && !b;
}

} // namespace

Submit submitTo(Worker& worker) {
    return [&worker](QObject* owner, Job job) {
        worker.retire(owner);
        if (job.work) {
            worker.add(owner, std::move(job));
        }
    };
}

WhyController::WhyController(Submit submit, QObject* parent) : QObject(parent), submit_(std::move(submit)) {
    for (const ViewFactory& view : modelViews()) {
        peers_.push_back({.model = std::string(view.model)});
    }
}

void WhyController::ask(WhyRequest asked) {
    if (!asked.asksTheSame(request_)) {
        for (Peer& peer : peers_) {
            peer = {.model = peer.model, .run = peer.run};
        }
    }
    const bool pinnedOrUnpinned = asked.rival.has_value() != request_.rival.has_value();
    if (pinnedOrUnpinned || (target_.kind == Target::Kind::Top && target_.top >= asked.shown.candidates)) {
        target_ = {asked.rival ? Target::Kind::Rival : Target::Kind::Rank};
    }
    request_ = std::move(asked);
    explanation_.reset();
    open_ = true;
    advance();
}

void WhyController::stop() {
    open_ = false;
    explanation_.reset();
    advance();
}

void WhyController::setPaused(bool paused) {
    if (paused != std::exchange(paused_, paused)) {
        advance();
    }
}

void WhyController::setRuns(const std::vector<Run>& runs) {
    bool changed = false;
    for (Peer& peer : peers_) {
        const auto found = std::ranges::find(runs, peer.model, &Run::model);
        if (auto run = found == runs.end() ? std::nullopt : std::optional(*found); !sameWeights(run, peer.run)) {
            peer = {.model = peer.model, .run = std::move(run)};
            changed = true;
        }
    }
    if (changed) {
        emit compared();
        if (task_ == Task::None || task_ == Task::Comparison) {
            advance();
        }
    }
}

void WhyController::setComparing(bool comparing) {
    comparing_ = comparing;
    if (task_ == Task::None || task_ == Task::Comparison) {
        advance();
    }
}

void WhyController::setTarget(Target target) {
    target_ = target;
    if (task_ != Task::Explanation) {
        advance();
    }
}

void WhyController::advance() {
    const auto lacking = std::ranges::find_if(peers_, [](const Peer& peer) {
        return peer.run && peer.failure.isEmpty() && !(peer.effects && peer.effects->settled);
    });
    const bool wanted = open_ && !paused_;
    if (wanted && !(explanation_ && explanation_->complete)) {
        start(Task::Explanation, explanationJob());
    } else if (wanted && explanation_->counterfactual && explanation_->counterfactual->target != target_) {
        start(Task::Counterfactual, counterfactualJob());
    } else if (wanted && comparing_ && lacking != peers_.end()) {
        start(Task::Comparison, comparisonJob(lacking - peers_.begin()));
    } else {
        start(Task::None, {});
    }
}

void WhyController::start(Task task, Job job) {
    task_ = task;
    if (!job.failed) {
        job.failed = [this](const QString& message) {
            stop();
            emit failed(message);
        };
    }
    submit_(this, std::move(job));
}

// In these three, `this` is only passed on: it is used in the deliveries, on the GUI thread.

Job WhyController::explanationJob() {
    const ExplainOptions options{.target = target_, .reader = request_.reader};
    return {
        .work = [this, run = request_.shown.run, question = request_.question(), options](JobContext& job) -> Delivery {
            const auto onStage = [&](const Explanation& stage) {
                if (!stage.complete) {
                    job.deliver([this, stage] { adopt(stage); });
                }
            };
            auto whole =
                explain(job.client.recommender(run), job.client.workspace(), question, options, onStage, job.progress);
            return [this, whole = std::move(whole)] {
                adopt(whole);
                advance();
            };
        }};
}

Job WhyController::counterfactualJob() {
    return {.work = [this, run = request_.shown.run, question = request_.question(),
                     target = target_](JobContext& job) -> Delivery {
        auto search = findCounterfactual(job.client.recommender(run), question, target, job.progress);
        return [this, search = std::move(search)] {
            explanation_->counterfactual = search;
            emit explained();
            advance();
        };
    }};
}

Job WhyController::comparisonJob(std::size_t place) {
    const auto keep = [this, place](const ClickEffects& effects) {
        peers_[place].effects = effects;
        emit compared();
    };
    const auto work = [this, keep, run = *peers_[place].run, asked = request_](JobContext& job) -> Delivery {
        const auto onStage = [&](const ClickEffects& stage) { job.deliver([keep, stage] { keep(stage); }); };
        Recommender& recommender = job.client.recommender(run);
        auto effects =
            shapleyEffects(recommender, asked.question(recommender.window()), {.onStage = onStage}, job.progress);
        return [this, keep, effects = std::move(effects)] {
            keep(effects);
            advance();
        };
    };
    const auto fail = [this, place](const QString& message) {
        peers_[place].failure = message;
        emit compared();
        advance();
    };
    return {.work = work, .failed = fail};
}

void WhyController::adopt(Explanation explanation) {
    for (Peer& peer : peers_) {
        if (sameWeights(peer.run, request_.shown.run) && explanation.effects) {
            peer.effects = explanation.effects;
        }
    }
    explanation_ = std::move(explanation);
    emit explained();
}

} // namespace newsglass::ui
