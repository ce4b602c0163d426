#include "ui/views/why/why_controller.h"

#include "core/explain/counterfactual.h"
#include "core/explain/theme_game.h"
#include "core/explain/words.h"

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
    if (!asked.asksTheSame(request_) || asked.shown.scored.history.size() != request_.shown.scored.history.size()) {
        for (Peer& peer : peers_) {
            peer = {.model = peer.model, .run = peer.run};
        }
    }
    const bool pinnedOrUnpinned = asked.rival.has_value() != request_.rival.has_value();
    if (pinnedOrUnpinned || (target_ && std::ranges::count(asked.targets(), *target_) == 0)) {
        target_.reset();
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

void WhyController::setClick(const std::string& article) {
    click_ = article;
    if (isExplained() && clickWithoutWords()) {
        steps_.restart();
    }
}

void WhyController::setSeeds(std::vector<RunId> seeds) {
    if (std::exchange(seeds_, std::move(seeds)) != seeds_) {
        restartComparison();
    }
}

ArticleRef WhyController::clickWithoutWords() const {
    const auto& history = request_.shown.scored.history;
    const auto click = std::ranges::find(history, click_, &Article::id);
    const auto isOfIt = [&](const ArticleWords& words) { return words.text.article->id == click_; };
    const auto& words = explanation_->words;
    return click != history.end() && words && !isOfIt(words->candidate) && std::ranges::none_of(words->clicks, isOfIt)
               ? *click
               : nullptr;
}

bool WhyController::lacksCounterfactual() const {
    return explanation_->counterfactual && explanation_->counterfactual->target != target();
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
    if (!isExplained() || lacksCounterfactual() || clickWithoutWords() || seeds_ != seedsAsked_) {
        Job job = !isExplained()          ? explanationJob()
                  : lacksCounterfactual() ? counterfactualJob()
                  : clickWithoutWords()   ? wordsJob(clickWithoutWords())
                                          : seedsJob();
        job.failed = [this](const QString& message) {
            stop();
            emit failed(message);
        };
        return job;
    }
    const auto lacking = std::ranges::find_if(
        peers_, [](const Peer& peer) { return peer.run && peer.failure.isEmpty() && !peer.effects; });
    return comparing_ && lacking != peers_.end() ? std::optional(comparisonJob(lacking - peers_.begin()))
                                                 : std::nullopt;
}

// In these, `this` is only passed on: it is used in the deliveries, on the GUI thread.

Job WhyController::explanationJob() {
    seedsAsked_ = seeds_;
    const ExplainOptions asked{.target = target(), .reader = request_.reader};
    return {
        .work = [this, run = request_.shown.run, question = request_.question(), asked](JobContext& job) -> Delivery {
            ExplainOptions options = asked;
            options.otherSeeds = [&] { return job.client.otherSeeds(run); };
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
    return {.work = [this, run = request_.shown.run, question = request_.question(), target = target(),
                     themes = explanation_->themes.list()](JobContext& job) -> Delivery {
        auto search = findCounterfactual(job.client.recommender(run), question, target, themes, job.progress);
        return [this, search = std::move(search)] {
            explanation_->counterfactual = search;
            emit explained();
        };
    }};
}

Job WhyController::wordsJob(const ArticleRef& click) {
    return {
        .work = [this, run = request_.shown.run, question = request_.question(), click](JobContext& job) -> Delivery {
            WordEffects words = leaveWordsOut(job.client.recommender(run), question, {&click, 1}, job.progress);
            return [this, own = std::move(words.clicks.at(0))] {
                explanation_->words->clicks.push_back(own);
                emit explained();
            };
        }};
}

Job WhyController::seedsJob() {
    return {.work = [this, run = request_.shown.run, question = request_.question(), seeds = seeds_,
                     own = explanation_->themes](JobContext& job) -> Delivery {
        return [this, seeds, stability = stabilityOf(own, job.client.otherSeeds(run), question, job.progress)] {
            seedsAsked_ = seeds;
            explanation_->stability = stability;
            emit explained();
        };
    }};
}

Job WhyController::comparisonJob(std::size_t place) {
    const auto work = [this, place, run = *peers_[place].run, asked = request_,
                       themes = explanation_->themes.list()](JobContext& job) -> Delivery {
        Recommender& recommender = job.client.recommender(run);
        const std::optional<Budget> budget = recommender.budget();
        ThemeEffects effects = themeEffects(recommender, asked.question(recommender.window()), themes,
                                            budget ? std::optional(budget->method) : std::nullopt, job.progress);
        return [this, place, effects = std::move(effects)] {
            peers_[place].effects = effects;
            emit compared();
        };
    };
    const auto fail = [this, place](const QString& message) {
        peers_[place].failure = message;
        emit compared();
    };
    return {.work = work, .failed = fail};
}

void WhyController::adopt(Explanation explanation) {
    for (Peer& peer : peers_) {
        if (sameWeights(peer.run, request_.shown.run)) {
            peer.effects = explanation.themes;
        }
    }
    explanation_ = std::move(explanation);
    emit explained();
}

} // namespace newsglass::ui
