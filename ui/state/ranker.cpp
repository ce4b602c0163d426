#include "ui/state/ranker.h"

namespace newsglass::ui {
namespace {

constexpr std::size_t sliceSize = 320;
constexpr std::size_t encodedAtOnce = 1024;

bool answers(const std::optional<Ranking>& ranking, const Run& run, const WhatIf& whatIf) {
    return ranking && ranking->run.id == run.id && ranking->run.bestEpoch == run.bestEpoch &&
           ranking->run.name == run.name && ranking->whatIf == whatIf;
}

/// One job's share of a ranking.
struct Slice {
    int window = 0;
    std::size_t reached = 0;
    CatalogueScores found; ///< The slice's scores, which follow those of the earlier slices.
};

/// The impression's own candidates, and those that the user asked about, wrote or edited.
std::vector<std::size_t> placesOfInterest(const Scene& scene, const Case& edited) {
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < edited.candidates.size(); ++place) {
        if (scene.outcomes[place] != LoggedAs::NotShown ||
            place + scene.guests + scene.written >= edited.candidates.size() ||
            edited.candidates[place] != scene.logged.candidates[place]) {
            places.push_back(place);
        }
    }
    return places;
}

Slice scoreSlice(JobContext& job, const Scene& scene, const Run& run, const WhatIf& whatIf, std::size_t first) {
    Recommender& recommender = job.client.recommender(run);
    Slice slice{recommender.window()};
    Case ranked = whatIf.applyTo(scene.logged, slice.window);
    if (Catalogue* catalogue = Catalogue::speedsUp(ranked) ? job.client.catalogue(run) : nullptr) {
        slice.reached = ranked.candidates.size() - catalogue->encode(ranked.candidates, encodedAtOnce, job.progress);
        if (slice.reached == ranked.candidates.size()) {
            slice.found = catalogue->score(ranked, Ranking::rankedTop, placesOfInterest(scene, ranked), job.progress);
        }
        return slice;
    }
    slice.reached = std::min(first + sliceSize, ranked.candidates.size());
    ranked.conditions.slate = std::make_shared<const std::vector<ArticleRef>>(ranked.candidates);
    ranked.candidates.resize(slice.reached);
    ranked.candidates.erase(ranked.candidates.begin(), ranked.candidates.begin() + static_cast<std::ptrdiff_t>(first));
    slice.found.scores = recommender.score(ranked, job.progress);
    return slice;
}

} // namespace

void Ranker::update(std::shared_ptr<const Scene> scene, WhatIf whatIf, std::vector<Run> runs) {
    if (scene != scene_) {
        byModel_.clear();
        underWay_.reset();
    }
    scene_ = std::move(scene);
    whatIf_ = std::move(whatIf);
    runs_ = std::move(runs);
    if (whatIf_.empty()) {
        for (auto& [model, rankings] : byModel_) {
            rankings.edited.reset();
        }
    }
    startNext();
}

void Ranker::retryFailures() {
    std::erase_if(byModel_, [this](const auto& entry) {
        const Ranking* ranking = latest(entry.first);
        return ranking && !ranking->failure.isEmpty();
    });
    startNext();
    emit changed();
}

const Ranking* Ranker::latest(std::string_view model) const {
    const auto found = byModel_.find(model);
    if (found == byModel_.end()) {
        return nullptr;
    }
    const auto& ranking = found->second.edited ? found->second.edited : found->second.logged;
    return ranking ? &*ranking : nullptr;
}

const Ranking* Ranker::current(std::string_view model) const {
    const Ranking* ranking = latest(model);
    const bool holds =
        ranking && ranking->whatIf == whatIf_ && std::ranges::find(runs_, ranking->run.id, &Run::id) != runs_.end();
    return holds ? ranking : nullptr;
}

int Ranker::rise(std::string_view model, std::size_t candidate) const {
    const auto found = byModel_.find(model);
    if (found == byModel_.end()) {
        return 0;
    }
    const auto& [logged, edited] = found->second;
    if (!edited || !answers(logged, edited->run, {}) || logged->ranks.empty() || edited->ranks.empty()) {
        return 0;
    }
    // The logged ranking had no written articles, so they have not moved, and have pushed down those below them.
    const auto& ranks = logged->ranks;
    if (candidate >= ranks.size() - scene_->written || logged->tied || edited->tied || logged->estimates(candidate) ||
        edited->estimates(candidate)) {
        return 0;
    }
    const auto writtenAbove = std::ranges::count_if(std::span(ranks).last(scene_->written),
                                                    [&](int rank) { return rank < ranks[candidate]; });
    return ranks[candidate] - static_cast<int>(writtenAbove) - edited->ranks[candidate];
}

std::optional<double> Ranker::progress() const {
    if (!underWay_) {
        return {};
    }
    const double passes = static_cast<double>(runs_.size()) * (whatIf_.empty() ? 1 : 2);
    const double ofThisPass =
        static_cast<double>(reached_) / static_cast<double>(std::max<std::size_t>(1, scene_->logged.candidates.size()));
    return (passes - static_cast<double>(missing().size()) + ofThisPass) / passes;
}

std::vector<Ranking> Ranker::missing() const {
    std::vector<Ranking> passes;
    for (const Run& run : runs_) {
        const auto found = byModel_.find(run.model);
        const bool known = found != byModel_.end();
        if (!known || !answers(found->second.logged, run, {})) {
            passes.push_back({.run = run});
        }
        if (!whatIf_.empty() && (!known || !answers(found->second.edited, run, whatIf_))) {
            passes.push_back({.run = run, .whatIf = whatIf_});
        }
    }
    return passes;
}

void Ranker::startNext() {
    auto passes = scene_ ? missing() : std::vector<Ranking>();
    if (passes.empty()) {
        underWay_.reset();
        steps_.restart();
    } else if (!answers(underWay_, passes.front().run, passes.front().whatIf)) {
        underWay_ = std::move(passes.front());
        reached_ = 0;
        steps_.restart();
    }
    emit progressed();
}

std::optional<Job> Ranker::nextSlice() {
    if (!underWay_) {
        return {};
    }
    return jobOf([scene = scene_, run = underWay_->run, whatIf = underWay_->whatIf,
                  first = reached_](JobContext& job) { return scoreSlice(job, *scene, run, whatIf, first); },
                 [this](Slice slice) {
                     auto& scores = underWay_->scores;
                     reached_ = slice.reached;
                     underWay_->window = slice.window;
                     underWay_->shortlist = std::move(slice.found.shortlist);
                     scores.insert(scores.end(), slice.found.scores.begin(), slice.found.scores.end());
                     if (scores.size() < scene_->logged.candidates.size()) {
                         emit progressed();
                     } else {
                         underWay_->ranks = ranksOf(scores, scene_->logged.candidates);
                         underWay_->tied =
                             scores.size() > 1 && std::ranges::count(scores, scores.front()) == std::ssize(scores);
                         finish();
                     }
                 },
                 [this](const QString& message) {
                     underWay_->failure = message;
                     finish();
                 });
}

void Ranker::finish() {
    auto& rankings = byModel_[underWay_->run.model];
    auto& slot = underWay_->whatIf.empty() ? rankings.logged : rankings.edited;
    slot = std::exchange(underWay_, std::nullopt);
    // In this order, so that the open tab's picture is queued ahead of the next model's ranking.
    emit changed();
    startNext();
}

} // namespace newsglass::ui
