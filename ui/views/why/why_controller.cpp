#include "ui/views/why/why_controller.h"

#include "core/explain/clicks.h"
#include "core/explain/counterfactual.h"
#include "ui/views/views.h"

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

Inquiry::Inquiry(Submit submit, QObject* parent) : QObject(parent), submit_(std::move(submit)) {
    for (const ViewFactory& view : modelViews()) {
        peers_.push_back({.model = std::string(view.model)});
    }
}

void Inquiry::ask(Asked asked) {
    if (!asked.asksTheSame(asked_)) {
        for (Peer& peer : peers_) {
            peer = {.model = peer.model, .run = peer.run};
        }
    }
    const bool pinnedOrUnpinned = asked.rival.has_value() != asked_.rival.has_value();
    if (pinnedOrUnpinned || (target_.kind == Target::Kind::Top && target_.top >= asked.shown.candidates)) {
        target_ = {asked.rival ? Target::Kind::Rival : Target::Kind::Rank};
    }
    asked_ = std::move(asked);
    explanation_.reset();
    open_ = true;
    advance();
}

void Inquiry::stop() {
    open_ = false;
    explanation_.reset();
    advance();
}

void Inquiry::setPaused(bool paused) {
    if (paused != std::exchange(paused_, paused)) {
        advance();
    }
}

void Inquiry::setRuns(const std::vector<Run>& runs) {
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

void Inquiry::setComparing(bool comparing) {
    comparing_ = comparing;
    if (task_ == Task::None || task_ == Task::Comparison) {
        advance();
    }
}

void Inquiry::setTarget(Target target) {
    target_ = target;
    if (task_ != Task::Explanation) {
        advance();
    }
}

void Inquiry::advance() {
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

void Inquiry::start(Task task, Job job) {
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

Job Inquiry::explanationJob() {
    const ExplainOptions options{.target = target_, .reader = asked_.reader};
    return {.work = [this, run = asked_.shown.run, question = asked_.question(), options](JobContext& job) -> Delivery {
        const auto onStage = [&](const Explanation& stage) {
            if (!stage.complete) {
                job.deliver([this, stage] { adopt(stage); });
            }
        };
        auto whole =
            explain(job.bench.recommender(run), job.bench.workspace(), question, options, onStage, job.progress);
        return [this, whole = std::move(whole)] {
            adopt(whole);
            advance();
        };
    }};
}

Job Inquiry::counterfactualJob() {
    return {.work = [this, run = asked_.shown.run, question = asked_.question(),
                     target = target_](JobContext& job) -> Delivery {
        auto search = findCounterfactual(job.bench.recommender(run), question, target, job.progress);
        return [this, search = std::move(search)] {
            explanation_->counterfactual = search;
            emit explained();
            advance();
        };
    }};
}

Job Inquiry::comparisonJob(std::size_t place) {
    const auto keep = [this, place](const ClickEffects& effects) {
        peers_[place].effects = effects;
        emit compared();
    };
    const auto work = [this, keep, run = *peers_[place].run, asked = asked_](JobContext& job) -> Delivery {
        const auto onStage = [&](const ClickEffects& stage) { job.deliver([keep, stage] { keep(stage); }); };
        Recommender& recommender = job.bench.recommender(run);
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

void Inquiry::adopt(Explanation explanation) {
    for (Peer& peer : peers_) {
        if (sameWeights(peer.run, asked_.shown.run) && explanation.effects) {
            peer.effects = explanation.effects;
        }
    }
    explanation_ = std::move(explanation);
    emit explained();
}

} // namespace newsglass::ui
