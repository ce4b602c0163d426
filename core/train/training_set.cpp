#include "core/train/training_set.h"

#include "core/recommend/recorded_ranking.h"
#include "core/store/id_order.h"
#include "core/train/samples.h"
#include "core/values/checksum.h"
#include "datasets/joined.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace newsglass {
namespace {

/// The most samples that a stand-in takes of one impression in an epoch.
constexpr std::int64_t mostPicks = 4;
constexpr std::size_t validatedAtOnce = 4096;

} // namespace

TrainingSet::TrainingSet(const Workspace& workspace, const RunData& data)
    : workspace_(&workspace), imitates_(data.imitatesServed) {
    const auto earlier = [&](const Held& one, const Held& other) {
        if (one.entry.time != other.entry.time) {
            return one.entry.time < other.entry.time;
        }
        const Impression first = spool_.at(one.entry);
        const Impression second = spool_.at(other.entry);
        return std::tie(first.reader, first.id) < std::tie(second.reader, second.id);
    };
    for (const std::string& split : data.trainOn) {
        const auto before = std::ssize(fitting_);
        fitting_.reserve(before + workspace.split(split).impressions);
        workspace.forEachImpression(split, [&](StoredImpression impression) {
            if (imitates_ && impression.positions.empty()) {
                impression.positions = store::otherRanks(workspace, impression.key, impression.candidates.size());
            }
            if (imitates_ && impression.positions.empty()) {
                return;
            }
            sortCandidates(workspace, impression);
            impression.historyTimes.clear();
            impression.extras.clear();
            fitting_.push_back(hold(impression));
        });
        std::inplace_merge(fitting_.begin(), fitting_.begin() + before, fitting_.end(), earlier);
    }
    validation_.assign(fitting_.end() - std::ssize(fitting_) / 10, fitting_.end());
    fitting_.resize(fitting_.size() - validation_.size());
    for (int place = 0; place < std::ssize(fitting_); ++place) {
        if (fitting_[place].samples > 0) {
            usable_.push_back(place);
            samples_ += fitting_[place].samples;
        }
    }
    if (usable_.empty()) {
        throw Error("There is nothing to train on: no impression of " + joined(data.trainOn, " or ") +
                    (imitates_ ? " has a served order. Import the log with --map position=COLUMN, or bring in the "
                                 "order of that split with other-system."
                               : " has both a clicked and an unclicked candidate."));
    }
    countClicks();
}

TrainingSet::Held TrainingSet::hold(const Impression& impression) {
    for (const auto* list : {&impression.history, &impression.candidates}) {
        for (const ArticleIndex article : *list) {
            used_.resize(std::max<std::size_t>(used_.size(), article + 1));
            used_[article] = true;
        }
    }
    const int samples = samplesOf(impression);
    return {spool_.add(impression), checksum(impression.reader),
            samples < std::ssize(impression.candidates) ? samples : 0};
}

// Each reader counts once, since a log repeats a history in each of their impressions.
void TrainingSet::countClicks() {
    std::vector<int> byReader(fitting_.size());
    std::iota(byReader.begin(), byReader.end(), 0);
    std::ranges::sort(byReader, {}, [&](int place) { return std::pair(fitting_[place].reader, place); });
    clicks_.resize(used_.size());
    articles_.resize(used_.size());
    std::vector<std::optional<std::uint64_t>> lastReader(used_.size());
    fingerprint_ = samples_;
    for (const int place : byReader) {
        const Held& held = fitting_[place];
        const Impression impression = spool_.at(held.entry);
        const auto meet = [&](ArticleIndex article, bool clicked) {
            if (!articles_[article]) {
                articles_[article] = workspace_->article(article);
            }
            clicks_[article] += clicked && std::exchange(lastReader[article], held.reader) != held.reader ? 1 : 0;
            fingerprint_ = fingerprint_ * 1'000'003 + article + place;
        };
        for (const ArticleIndex article : impression.history) {
            meet(article, true);
        }
        for (std::size_t i = 0; i < impression.candidates.size(); ++i) {
            meet(impression.candidates[i], !impression.clicked.empty() && impression.clicked[i] != 0);
        }
    }
}

TrainingCorpus TrainingSet::corpus(Lexicon lexicon) const {
    std::vector<KnownArticles::Known> known;
    for (std::size_t index = 0; index < articles_.size(); ++index) {
        if (articles_[index] && !articles_[index]->missing) {
            known.push_back({articles_[index], clicks_[index]});
        }
    }
    return {std::make_shared<const Lexicon>(std::move(lexicon)),
            std::make_shared<const KnownArticles>(std::move(known))};
}

int TrainingSet::samplesOf(const Impression& impression) const {
    if (!imitates_) {
        return static_cast<int>(std::ssize(impression.clicked) - std::ranges::count(impression.clicked, 0));
    }
    const auto& positions = impression.positions;
    return static_cast<int>(std::min<std::int64_t>(
        mostPicks, std::ssize(positions) - std::ranges::count(positions, std::ranges::max(positions))));
}

std::vector<ArticleIndex> TrainingSet::draw(const Impression& impression, int negatives, Random& random) const {
    return imitates_ ? servedSamples(impression, samplesOf(impression), negatives, random)
                     : clickSamples(impression, negatives, random);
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
        clicks += fitting_[impression].samples;
    }
    return steps;
}

std::int64_t TrainingSet::samplesIn(std::span<const int> impressions) const {
    std::int64_t samples = 0;
    for (const int impression : impressions) {
        samples += fitting_[impression].samples;
    }
    return samples;
}

Batch TrainingSet::batch(Scorer& scorer, std::span<const int> impressions, Random& random, Share share) const {
    const int negatives = scorer.settings()[setting::negatives];
    Batch batch{.sampleSize = 1 + negatives};
    std::int64_t own = 0;
    for (int place = 0; place < std::ssize(impressions); ++place) {
        const Held& held = fitting_[impressions[place]];
        const Impression impression = spool_.at(held.entry);
        const std::vector<ArticleIndex> candidates = draw(impression, negatives, random);
        // A process that a short step leaves out still has to take it, on an impression that counts for nothing.
        const bool mine = place % share.of == share.rank;
        if (mine || (place == 0 && share.rank >= std::ssize(impressions))) {
            Conditions conditions;
            for (const std::string& category : impression.interests) {
                conditions.interests.push_back({category});
            }
            batch.queries.push_back(
                scorer.query(batch.inputs, articlesAt(impression.history), articlesAt(candidates), conditions));
            own += mine ? held.samples : 0;
        }
    }
    batch.share = static_cast<double>(own) / static_cast<double>(samplesIn(impressions));
    batch.noise = random.next();
    return batch;
}

void TrainingSet::skip(int negatives, std::span<const int> impressions, Random& random) const {
    for (const int place : impressions) {
        draw(spool_.at(fitting_[place].entry), negatives, random);
    }
    random.next();
}

void TrainingSet::separateClicks() {
    for (const int index : std::exchange(usable_, {})) {
        const Impression whole = spool_.at(fitting_[index].entry);
        for (std::size_t click = 0; click < whole.clicked.size(); ++click) {
            if (whole.clicked[click] == 0) {
                continue;
            }
            Impression single{.history = whole.history};
            for (std::size_t i = 0; i < whole.clicked.size(); ++i) {
                if (i == click || whole.clicked[i] == 0) {
                    single.candidates.push_back(whole.candidates[i]);
                    single.clicked.push_back(whole.clicked[i]);
                }
            }
            usable_.push_back(static_cast<int>(fitting_.size()));
            fitting_.push_back(hold(single));
        }
    }
}

Scores TrainingSet::validationScores(Scorer& scorer, const Progress& progress) const {
    Scores scores;
    std::vector<Case> cases;
    for (const Held& held : validation_) {
        cases.push_back(workspace_->caseOf(spool_.at(held.entry)));
        if (cases.size() == validatedAtOnce || &held == &validation_.back()) {
            progress.report("Ranking", static_cast<double>(scores.size()) / static_cast<double>(validation_.size()));
            std::ranges::move(scorer.score(std::exchange(cases, {}), {{}, progress.stop}), std::back_inserter(scores));
        }
    }
    return scores;
}

std::optional<double> TrainingSet::validationAuc(const Scores& scores) const {
    Evaluation evaluation;
    Agreement agreement;
    for (std::size_t i = 0; i < scores.size(); ++i) {
        if (!std::ranges::all_of(scores[i], [](float score) { return std::isfinite(score); })) {
            return NAN;
        }
        const Impression truth = spool_.at(validation_[i].entry);
        if (imitates_) {
            agreement.add(scores[i], RecordedRanking::scoresOfRanks(truth.positions));
        } else {
            evaluation.add(scores[i], truth.clicked);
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

SignalFit TrainingSet::signalFit(std::chrono::minutes delay, const Progress& progress) const {
    const auto latestOf = [&](const std::vector<Held>& impressions) {
        std::vector<SignalSample> samples;
        for (std::size_t place = impressions.size(), taken = 0; place-- > 0 && taken < SignalFit::mostCandidates;) {
            Impression impression = spool_.at(impressions[place].entry);
            if (std::vector<std::uint8_t> chosen = chosenOf(impression); !chosen.empty()) {
                taken += chosen.size();
                impression.history.clear();
                samples.push_back({workspace_->caseOf(impression), std::move(chosen), place});
            }
        }
        return samples;
    };
    return {*EventLog::of(*workspace_, progress), delay, latestOf(fitting_), latestOf(validation_)};
}

std::vector<Case> TrainingSet::sample(std::size_t most) const {
    const std::size_t all = validation_.empty() ? usable_.size() : validation_.size();
    std::vector<Case> cases(std::min(all, most));
    for (std::size_t i = 0; i < cases.size(); ++i) {
        const std::size_t place = i * all / cases.size();
        cases[i] =
            workspace_->caseOf(spool_.at((validation_.empty() ? fitting_[usable_[place]] : validation_[place]).entry));
    }
    return cases;
}

std::vector<ArticleRef> TrainingSet::articlesAt(std::span<const ArticleIndex> indices) const {
    std::vector<ArticleRef> articles(indices.size());
    std::ranges::transform(indices, articles.begin(), [&](ArticleIndex index) { return articles_[index]; });
    return articles;
}

} // namespace newsglass
