#include "core/train/training_set.h"

#include "core/recommend/recorded_ranking.h"
#include "core/store/id_order.h"
#include "datasets/joined.h"

#include <algorithm>
#include <cmath>

namespace newsglass {
namespace {

/// The most samples that a stand-in takes of one impression in an epoch.
constexpr std::int64_t mostPicks = 4;

/// Samples of a click and unclicked candidates, one after the other.
std::vector<ArticleIndex> clickSamples(const Impression& impression, int negatives, Random& random) {
    std::vector<ArticleIndex> clicked;
    std::vector<ArticleIndex> unclicked;
    for (std::size_t i = 0; i < impression.candidates.size(); ++i) {
        (impression.clicked[i] != 0 ? clicked : unclicked).push_back(impression.candidates[i]);
    }
    std::vector<ArticleIndex> candidates;
    for (const ArticleIndex click : clicked) {
        candidates.push_back(click);
        random.shuffle(unclicked);
        for (int i = 0; i < negatives; ++i) {
            candidates.push_back(unclicked[i % unclicked.size()]);
        }
    }
    return candidates;
}

/// Samples of a candidate and some that were served below it. Their loss is that of Plackett and Luce's model of an
/// order, with sampled rivals.
std::vector<ArticleIndex> servedSamples(const Impression& impression, std::int64_t count, int negatives,
                                        Random& random) {
    const std::vector<std::int32_t>& positions = impression.positions;
    const auto placesWhere = [&](const auto& holds) {
        std::vector<std::size_t> places;
        for (std::size_t place = 0; place < positions.size(); ++place) {
            if (holds(positions[place])) {
                places.push_back(place);
            }
        }
        random.shuffle(places);
        return places;
    };
    std::vector<ArticleIndex> candidates;
    const auto leaders = placesWhere([last = std::ranges::max(positions)](std::int32_t own) { return own < last; });
    for (const std::size_t leader : std::span(leaders).first(count)) {
        const auto below = placesWhere([&](std::int32_t own) { return own > positions[leader]; });
        candidates.push_back(impression.candidates[leader]);
        for (int i = 0; i < negatives; ++i) {
            candidates.push_back(impression.candidates[below[i % below.size()]]);
        }
    }
    return candidates;
}

} // namespace

TrainingSet::TrainingSet(const Workspace& workspace, const RunData& data) : imitates_(data.imitatesServed) {
    std::vector<Impression> all;
    for (const std::string& split : data.trainOn) {
        workspace.forEachImpression(split, [&](StoredImpression impression) {
            if (imitates_ && impression.positions.empty()) {
                impression.positions = store::otherRanks(workspace, impression.key, impression.candidates.size());
            }
            if (imitates_ && impression.positions.empty()) {
                return;
            }
            sortCandidates(workspace, impression);
            for (const auto* list : {&impression.history, &impression.candidates}) {
                for (const ArticleIndex article : *list) {
                    used_.resize(std::max<std::size_t>(used_.size(), article + 1));
                    used_[article] = true;
                }
            }
            all.push_back(std::move(static_cast<Impression&>(impression)));
        });
    }
    std::ranges::stable_sort(all, {}, [](const Impression& one) { return std::tie(one.time, one.reader, one.id); });
    const std::size_t fitted = all.size() - all.size() / 10;
    fitting_.reserve(fitted);
    for (std::size_t place = 0; place < all.size(); ++place) {
        if (place >= fitted) {
            validation_.push_back(workspace.caseOf(all[place]));
            validationTruths_.push_back({.clicked = std::move(all[place].clicked),
                                         .positions = std::move(all[place].positions),
                                         .sampled = all[place].sampled});
        } else {
            addFitted(workspace, std::move(all[place]));
        }
    }
    if (usable_.empty()) {
        throw Error("There is nothing to train on: no impression of " + joined(data.trainOn, " or ") +
                    (imitates_ ? " has a served order. Import the log with --map position=COLUMN, or bring in the "
                                 "order of that split with other-system."
                               : " has both a clicked and an unclicked candidate."));
    }
}

void TrainingSet::addFitted(const Workspace& workspace, Impression impression) {
    for (const auto* list : {&impression.history, &impression.candidates}) {
        const std::vector<ArticleRef> articles = workspace.articles(*list);
        for (std::size_t i = 0; i < articles.size(); ++i) {
            articles_.resize(std::max<std::size_t>(articles_.size(), (*list)[i] + 1));
            articles_[(*list)[i]] = articles[i];
        }
    }
    if (const std::int64_t samples = samplesOf(impression);
        samples > 0 && samples < std::ssize(impression.candidates)) {
        usable_.push_back(static_cast<int>(fitting_.size()));
        samples_ += samples;
    }
    fitting_.push_back(std::move(impression));
}

std::int64_t TrainingSet::samplesOf(const Impression& impression) const {
    if (!imitates_) {
        return std::ssize(impression.clicked) - std::ranges::count(impression.clicked, 0);
    }
    const auto& positions = impression.positions;
    return std::min<std::int64_t>(mostPicks,
                                  std::ssize(positions) - std::ranges::count(positions, std::ranges::max(positions)));
}

std::vector<std::vector<int>> TrainingSet::steps(int size, Random& random) const {
    std::vector<int> order = usable_;
    random.shuffle(order);
    std::vector<std::vector<int>> steps;
    std::int64_t clicks = size;
    for (const int impression : order) {
        if (clicks >= size) {
            steps.emplace_back();
            clicks = 0;
        }
        steps.back().push_back(impression);
        clicks += samplesOf(fitting_[impression]);
    }
    return steps;
}

std::int64_t TrainingSet::samplesIn(std::span<const int> impressions) const {
    std::int64_t samples = 0;
    for (const int impression : impressions) {
        samples += samplesOf(fitting_[impression]);
    }
    return samples;
}

Batch TrainingSet::batch(Scorer& scorer, std::span<const int> impressions, Random& random, Share share) const {
    const int negatives = scorer.settings()[setting::negatives];
    Batch batch{.sampleSize = 1 + negatives};
    std::int64_t own = 0;
    for (int place = 0; place < std::ssize(impressions); ++place) {
        const Impression& impression = fitting_[impressions[place]];
        const std::int64_t samples = samplesOf(impression);
        const std::vector<ArticleIndex> candidates = imitates_ ? servedSamples(impression, samples, negatives, random)
                                                               : clickSamples(impression, negatives, random);
        // A process that a short step leaves out still has to take it, on an impression that counts for nothing.
        const bool mine = place % share.of == share.rank;
        if (mine || (place == 0 && share.rank >= std::ssize(impressions))) {
            Conditions conditions;
            for (const std::string& category : impression.interests) {
                conditions.interests.push_back({category});
            }
            batch.queries.push_back(
                scorer.query(batch.inputs, articlesAt(impression.history), articlesAt(candidates), conditions));
            own += mine ? samples : 0;
        }
    }
    batch.share = static_cast<double>(own) / static_cast<double>(samplesIn(impressions));
    batch.noise = random.next();
    return batch;
}

void TrainingSet::separateClicks() {
    for (const int index : std::exchange(usable_, {})) {
        const Impression whole = fitting_[index];
        for (std::size_t click = 0; click < whole.clicked.size(); ++click) {
            if (whole.clicked[click] == 0) {
                continue;
            }
            usable_.push_back(static_cast<int>(fitting_.size()));
            Impression& single = fitting_.emplace_back(Impression{.history = whole.history});
            for (std::size_t i = 0; i < whole.clicked.size(); ++i) {
                if (i == click || whole.clicked[i] == 0) {
                    single.candidates.push_back(whole.candidates[i]);
                    single.clicked.push_back(whole.clicked[i]);
                }
            }
        }
    }
}

std::uint64_t TrainingSet::fingerprint() const {
    std::uint64_t mark = samples_;
    for (const Impression& impression : fitting_) {
        for (const auto* list : {&impression.history, &impression.candidates}) {
            for (const ArticleIndex article : *list) {
                mark = mark * 1'000'003 + article;
            }
        }
    }
    return mark;
}

std::optional<double> TrainingSet::validationAuc(const Scores& scores) const {
    Evaluation evaluation;
    Agreement agreement;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (!std::ranges::all_of(scores[i], [](float score) { return std::isfinite(score); })) {
            return NAN;
        }
        if (imitates_) {
            agreement.add(scores[i], RecordedRanking::scoresOfRanks(validationTruths_[i].positions));
        } else {
            evaluation.add(scores[i], validationTruths_[i].clicked);
        }
    }
    if (agreement.tau) {
        return (1 + *agreement.tau) / 2;
    }
    return evaluation.mean ? std::optional(evaluation.mean->auc) : std::nullopt;
}

std::vector<std::uint8_t> TrainingSet::chosenOf(const Impression& impression) const {
    std::vector<std::uint8_t> chosen = impression.clicked;
    if (imitates_) {
        chosen.resize(impression.positions.size());
        std::ranges::transform(
            impression.positions, chosen.begin(),
            [first = std::ranges::min(impression.positions)](std::int32_t own) { return own == first; });
    }
    const auto count = std::ranges::count(chosen, 1);
    return impression.sampled || count == 0 || count == std::ssize(chosen) ? std::vector<std::uint8_t>() : chosen;
}

SignalFit TrainingSet::signalFit(const Workspace& workspace, std::chrono::minutes delay,
                                 const Progress& progress) const {
    const auto latestOf = [&](const std::vector<Impression>& impressions, const auto& caseAt) {
        std::vector<SignalSample> samples;
        for (std::size_t place = impressions.size(), taken = 0; place-- > 0 && taken < SignalFit::mostCandidates;) {
            if (std::vector<std::uint8_t> chosen = chosenOf(impressions[place]); !chosen.empty()) {
                taken += chosen.size();
                samples.push_back({caseAt(place), std::move(chosen), place});
            }
        }
        return samples;
    };
    const auto fittedCase = [&](std::size_t place) {
        const Impression& fitted = fitting_[place];
        return Case{{}, articlesAt(fitted.candidates), {.reader = fitted.reader, .time = fitted.time}};
    };
    return {*EventLog::of(workspace, progress), delay, latestOf(fitting_, fittedCase),
            latestOf(validationTruths_, [&](std::size_t place) { return validation_[place]; })};
}

std::vector<Case> TrainingSet::sample(std::size_t most) const {
    const std::size_t all = validation_.empty() ? usable_.size() : validation_.size();
    std::vector<Case> cases(std::min(all, most));
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const std::size_t place = i * all / cases.size();
        if (validation_.empty()) {
            const Impression& fitted = fitting_[usable_[place]];
            cases[i] = {articlesAt(fitted.history), articlesAt(fitted.candidates)};
        } else {
            cases[i] = validation_[place];
        }
    }
    return cases;
}

std::vector<ArticleRef> TrainingSet::articlesAt(std::span<const ArticleIndex> indices) const {
    std::vector<ArticleRef> articles(indices.size());
    std::ranges::transform(indices, articles.begin(), [&](ArticleIndex index) { return articles_[index]; });
    return articles;
}

} // namespace newsglass
