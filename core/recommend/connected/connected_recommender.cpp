#include "core/recommend/connected/connected_recommender.h"

#include "core/recommend/connected/handed_over.h"
#include "core/values/checksum.h"
#include "core/values/random.h"

namespace newsglass::connected {
namespace {

/// Hashes cases by what their articles say, since an edit keeps an article's id.
class CaseHasher {
public:
    std::uint64_t operator()(const Case& sent) {
        std::uint64_t hash = mixed(checksum(sent.conditions.reader), sent.conditions.time.time_since_epoch().count());
        for (const Interest& interest : sent.conditions.interests) {
            hash = mixed(hash, checksum(interest.category));
        }
        for (const auto* list : {&sent.history, &sent.candidates}) {
            hash = mixed(hash, list->size());
            for (const ArticleRef& article : *list) {
                hash = mixed(hash, hashOf(*article));
            }
        }
        return hash;
    }

private:
    static std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) { return Random(hash ^ value).next(); }

    std::uint64_t hashOf(const Article& article) {
        const auto [known, isNew] = articles_.try_emplace(&article);
        if (std::uint64_t& hash = known->second; isNew) {
            hash = article.published.value_or(Time()).time_since_epoch().count();
            for (const std::string* text : {&article.id, &article.category, &article.subcategory, &article.title,
                                            &article.abstract, &article.body, &article.url}) {
                hash = mixed(hash, checksum(*text));
            }
            for (const std::string& entity : article.entities) {
                hash = mixed(hash, checksum(entity));
            }
        }
        return known->second;
    }

    std::unordered_map<const Article*, std::uint64_t> articles_;
};

/// The scores of `wanted`, out of those of the slate that they were put into.
std::vector<float> pickedFrom(const Case& sent, const std::vector<float>& scores, const Case& wanted) {
    if (sent.candidates == wanted.candidates) {
        return scores;
    }
    std::vector<float> picked;
    picked.reserve(wanted.candidates.size());
    for (const ArticleRef& candidate : wanted.candidates) {
        picked.push_back(
            scores.at(std::ranges::find(sent.candidates, candidate->id, &Article::id) - sent.candidates.begin()));
    }
    return picked;
}

} // namespace

std::optional<std::vector<float>> ScoreCache::find(std::uint64_t key) {
    const std::scoped_lock lock(mutex_);
    const auto found = scores_.find(key);
    return found == scores_.end() ? std::nullopt : std::optional(found->second);
}

void ScoreCache::keep(std::uint64_t key, const std::vector<float>& scores) {
    constexpr std::size_t mostNumbers = 8'000'000;
    constexpr std::size_t overhead = 20;
    const std::scoped_lock lock(mutex_);
    numbers_ += scores.size() + overhead;
    if (numbers_ > mostNumbers) {
        scores_.clear();
        numbers_ = 0;
    }
    scores_[key] = scores;
}

void ScoreCache::clear() {
    const std::scoped_lock lock(mutex_);
    scores_.clear();
    numbers_ = 0;
}

ConnectedRecommender::ConnectedRecommender(Run run, CheckedModel model)
    : Recommender(std::move(run)), model_(std::move(model)), taps_(tapsOf(model_.traits)) {}

Case ConnectedRecommender::asSent(const Case& scored) const {
    Case sent{historyWithout(scored.history, window()), scored.candidates, scored.conditions};
    if (const auto& slate = scored.conditions.slate; slate && model_.traits.needsSlate && *slate != scored.candidates) {
        sent.candidates = *slate;
        for (const ArticleRef& candidate : scored.candidates) {
            std::ranges::replace(sent.candidates, candidate->id, candidate, &Article::id);
        }
    }
    return sent;
}

Scores ConnectedRecommender::score(std::span<const Case> cases, const Progress& progress) {
    constexpr double secondsForABatch = 0.25;
    const Traits& traits = model_.traits;
    const auto size = static_cast<std::size_t>(std::clamp<double>(
        secondsForABatch / traits.secondsPerCase, 1, traits.batchable ? model_.link->connection().batch : 1));
    Scores scores;
    for (std::size_t first = 0; first < cases.size(); first += size) {
        progress.check();
        const std::span<const Case> batch = cases.subspan(first, std::min(size, cases.size() - first));
        std::vector<Case> sent(batch.size());
        std::ranges::transform(batch, sent.begin(), [this](const Case& scored) { return asSent(scored); });
        const Scores given = ask(sent, progress);
        for (std::size_t place = 0; place < batch.size(); ++place) {
            scores.push_back(pickedFrom(sent[place], given[place], batch[place]));
        }
    }
    return scores;
}

Scores ConnectedRecommender::ask(std::span<const Case> sent, const Progress& progress) {
    Scores scores(sent.size());
    CaseHasher hashOf;
    std::vector<Case> unknown;
    std::unordered_map<std::uint64_t, std::size_t> placeOfKey;
    std::vector<std::pair<std::size_t, std::uint64_t>> waiting;
    for (std::size_t place = 0; place < sent.size(); ++place) {
        const std::uint64_t key = hashOf(sent[place]);
        if (sent[place].candidates.empty() || (sent[place].history.empty() && model_.traits.needsHistory)) {
            scores[place].resize(sent[place].candidates.size());
        } else if (auto known = model_.cache->find(key)) {
            scores[place] = std::move(*known);
        } else {
            waiting.emplace_back(place, key);
            if (placeOfKey.try_emplace(key, unknown.size()).second) {
                unknown.push_back(sent[place]);
            }
        }
    }
    const Scores given = unknown.empty() ? Scores() : model_.link->ask(unknown, progress).scores;
    for (const auto& [place, key] : waiting) {
        scores[place] = given[placeOfKey.at(key)];
        model_.cache->keep(key, scores[place]);
    }
    return scores;
}

ReadArticle ConnectedRecommender::read(const ArticleRef& article) const {
    // Each word costs a call, so a long text is explained by its start.
    constexpr std::size_t mostWords = 60;
    ReadArticle text{article};
    for (const Field field : {Field::Title, Field::Abstract, Field::Body}) {
        text.tokens[field] = tokenise(fieldText(*article, field), mostWords);
    }
    return text;
}

std::optional<Budget> ConnectedRecommender::budget() const {
    const double perSecond = 1 / model_.traits.secondsPerCase;
    return Budget{static_cast<std::int64_t>(perSecond),
                  static_cast<std::int64_t>(perSecond * model_.link->connection().budget)};
}

std::vector<std::string> ConnectedRecommender::caveats() const {
    std::vector<std::string> texts;
    for (const Verdict& verdict : model_.traits.verdicts) {
        if (verdict.isCaveat) {
            texts.push_back(verdict.text);
        }
    }
    return texts;
}

bool ConnectedRecommender::has(Ability ability) const {
    return ability == Ability::Attention ? model_.traits.attentionHeads > 0
           : ability == Ability::Vectors ? model_.traits.vectorWidth > 0
                                         : ability == Ability::Taps && !taps_.empty();
}

std::vector<float> ConnectedRecommender::attentionOnClicks(const Case& shown, std::size_t candidate) {
    return has(Ability::Attention) ? trace(shown, candidate).recordings.front().weights(0)
                                   : Recommender::attentionOnClicks(shown, candidate);
}

Trace ConnectedRecommender::trace(const Case& traced, std::size_t candidate) {
    if (taps_.empty()) {
        return Recommender::trace(traced, candidate);
    }
    const Case sent{historyWithout(traced.history, window()), {traced.candidates.at(candidate)}, traced.conditions};
    const bool skipped = sent.history.empty() && model_.traits.needsHistory;
    Trace seen = traceOf(name(), sent, skipped ? Details() : model_.link->ask({&sent, 1}, {}, true).details, taps_);
    seen.scores = {score(traced).at(candidate)};
    return seen;
}

VectorSet ConnectedRecommender::articleVectors(std::span<const ArticleRef> articles, const Progress& progress) {
    if (!has(Ability::Vectors)) {
        return Recommender::articleVectors(articles, progress);
    }
    constexpr std::size_t atOnce = 64;
    VectorSet vectors{model_.traits.vectorWidth};
    for (std::size_t first = 0; first < articles.size(); first += atOnce) {
        const auto some = articles.subspan(first, std::min(atOnce, articles.size() - first));
        // One click, for a model that cannot do without any.
        const Case sent{{articles.front()}, {some.begin(), some.end()}};
        const std::vector<float> given = model_.link->ask({&sent, 1}, progress, true).details.vectors;
        if (given.size() != (some.size() + 1) * vectors.width) {
            throw ModelError("The model " + name() + " must hand over a vector for each click and each candidate.");
        }
        vectors.values.insert(vectors.values.end(), given.begin() + vectors.width, given.end());
    }
    return vectors;
}

} // namespace newsglass::connected
