#include "ui/views/why/why_controller.h"

#include "core/explain/clicks.h"
#include "core/explain/counterfactual.h"

namespace newsglass::ui {
namespace {

bool sameWeights(const std::optional<Run>& a, const std::optional<Run>& b) {
    return a && b ? a->id == b->id && a->bestEpoch == b->bestEpoch && a->name == b->name : !a && !b;
}

} // namespace

WhyController::WhyController(Worker& worker, const std::vector<std::string>& compared, QObject* parent)
    : QObject(parent), steps_(worker, this, [this] { return nextStep(); }) {
    for (const std::string& model : compared) {
        peers_.push_back({.model = model});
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
    steps_.restart();
}

void WhyController::stop() {
    open_ = false;
    explanation_.reset();
    steps_.restart();
}

void WhyController::setPaused(bool paused) {
    if (paused != std::exchange(paused_, paused)) {
        steps_.restart();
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
        restartComparison();
    }
}

void WhyController::setComparing(bool comparing) {
    comparing_ = comparing;
    restartComparison();
}

void WhyController::setTarget(Target target) {
    target_ = target;
    if (isExplained()) {
        steps_.restart();
    }
}

bool WhyController::lacksCounterfactual() const {
    return explanation_->counterfactual && explanation_->counterfactual->target != target_;
}

/// Restarts the comparison, but leaves alone the steps that come before it.
void WhyController::restartComparison() {
    if (isExplained() && !lacksCounterfactual()) {
        steps_.restart();
    }
}

std::optional<Job> WhyController::nextStep() {
    if (!open_ || paused_) {
        return {};
    }
    if (!isExplained() || lacksCounterfactual()) {
        Job job = isExplained() ? counterfactualJob() : explanationJob();
        job.failed = [this](const QString& message) {
            stop();
            emit failed(message);
        };
        return job;
    }
    const auto lacking = std::ranges::find_if(peers_, [](const Peer& peer) {
        return peer.run && peer.failure.isEmpty() && !(peer.effects && peer.effects->settled);
    });
    return comparing_ && lacking != peers_.end() ? std::optional(comparisonJob(lacking - peers_.begin()))
                                                 : std::nullopt;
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
            return [this, whole = std::move(whole)] { adopt(whole); };
        }};
}

Job WhyController::counterfactualJob() {
    return {.work = [this, run = request_.shown.run, question = request_.question(),
                     target = target_](JobContext& job) -> Delivery {
        auto search = findCounterfactual(job.client.recommender(run), question, target, job.progress);
        return [this, search = std::move(search)] {
            explanation_->counterfactual = search;
            emit explained();
        };
    }};
}

Job WhyController::comparisonJob(std::size_t place) {
    const auto keep = [this, place](const ClickEffects& effects) {
        peers_[place].effects = effects;
        emit compared();
    };
    const auto work = [keep, run = *peers_[place].run, asked = request_](JobContext& job) -> Delivery {
        const auto onStage = [&](const ClickEffects& stage) { job.deliver([keep, stage] { keep(stage); }); };
        Recommender& recommender = job.client.recommender(run);
        auto effects =
            shapleyEffects(recommender, asked.question(recommender.window()), {.onStage = onStage}, job.progress);
        return [keep, effects = std::move(effects)] { keep(effects); };
    };
    const auto fail = [this, place](const QString& message) {
        peers_[place].failure = message;
        emit compared();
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
