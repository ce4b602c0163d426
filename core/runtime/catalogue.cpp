#include "core/runtime/catalogue.h"

#include "core/recommend/signal_layer.h"
#include "core/runtime/shortlist.h"
#include "core/runtime/tower_vectors.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>

namespace newsglass {
namespace {

/// The most candidates that count as few: every model scores so many in well under a second.
constexpr std::size_t fewCandidates = 3000;
constexpr std::size_t encodedAtOnce = 512;
/// The articles prepared together, since a model may prepare them faster the more it is given.
constexpr std::size_t preparedAtOnce = 8192;

} // namespace

class Catalogue::State {
public:
    explicit State(TrainedRecommender& recommender)
        : scorer(recommender.scorer()), signals(recommender.signalLayer()), towers(scorer) {}

    /// The articles that have no vector yet, each once.
    std::vector<ArticleRef> lacking(std::span<const ArticleRef> articles) const {
        std::vector<ArticleRef> found;
        std::unordered_set<const Article*> seen;
        std::ranges::copy_if(articles, std::back_inserter(found), [&](const ArticleRef& article) {
            return !rows_.contains(article) && seen.insert(article.get()).second;
        });
        return found;
    }

    void add(std::span<const ArticleRef> articles, const Progress& progress) {
        for (std::size_t first = 0; first < articles.size(); first += preparedAtOnce) {
            const auto some = articles.subspan(first, std::min(preparedAtOnce, articles.size() - first));
            const std::vector<PreparedRef> prepared = scorer.model().prepareCandidates(some);
            for (std::size_t done = 0; done < some.size(); done += encodedAtOnce) {
                progress.report("Encoding articles",
                                static_cast<double>(first + done) / static_cast<double>(articles.size()));
                append(std::span(prepared).subspan(done, std::min(encodedAtOnce, some.size() - done)));
            }
        }
    }

    /// The candidates' vectors, [candidates, width]. The latest list is kept, as reader after reader is ranked on it.
    const Tensor& vectorsOf(const std::vector<ArticleRef>& candidates, const Progress& progress) {
        if (candidates != listed_) {
            add(lacking(candidates), progress);
            std::vector<int> rows(candidates.size());
            std::ranges::transform(candidates, rows.begin(),
                                   [&](const ArticleRef& article) { return rows_.at(article); });
            parts_ = {parts_.size() == 1 ? parts_[0] : at::cat(parts_)};
            const bool inOrder =
                rows.size() == rows_.size() && std::ranges::adjacent_find(rows, std::greater_equal()) == rows.end();
            listedVectors_ = inOrder ? parts_[0] : rowsOf(parts_[0], rows);
            listed_ = candidates;
        }
        return listedVectors_;
    }

    const PreparedRef& preparedOf(const ArticleRef& article) const { return prepared_[rows_.at(article)]; }

    Scorer& scorer;
    const SignalLayer* signals;
    catalogue::TowerVectors towers;

private:
    void append(std::span<const PreparedRef> articles) {
        parts_.push_back(towers.articles(articles));
        for (const PreparedRef& prepared : articles) {
            rows_.emplace(prepared->article, rows_.size());
        }
        if (!scorer.model().isProduct()) {
            prepared_.insert(prepared_.end(), articles.begin(), articles.end());
        }
    }

    std::unordered_map<ArticleRef, int> rows_;
    std::vector<Tensor> parts_;         ///< The table of vectors, by row.
    std::vector<PreparedRef> prepared_; ///< By row, where the model scores a shortlist.
    std::vector<ArticleRef> listed_;
    Tensor listedVectors_;
};

Catalogue::Catalogue(TrainedRecommender& recommender) : state_(std::make_unique<State>(recommender)) {}
Catalogue::~Catalogue() = default;

bool Catalogue::speedsUp(const Case& ranked) {
    const Conditions& conditions = ranked.conditions;
    return ranked.candidates.size() > fewCandidates && conditions.interventions.empty() &&
           conditions.articleGate == Gate::Automatic && conditions.draw == 0;
}

std::size_t Catalogue::encode(std::span<const ArticleRef> articles, std::size_t most, const Progress& progress) {
    const at::NoGradGuard noGradients;
    const std::vector<ArticleRef> lacking = state_->lacking(articles);
    most = std::min(most, lacking.size());
    state_->add(std::span(lacking).first(most), progress);
    return lacking.size() - most;
}

CatalogueScores Catalogue::score(const Case& ranked, std::size_t top, std::span<const std::size_t> wanted,
                                 const Progress& progress) {
    catalogue::TowerVectors& towers = state_->towers;
    const bool isProduct = state_->scorer.model().isProduct();
    top = std::clamp<std::size_t>(top, 1, std::max<std::size_t>(ranked.candidates.size(), 1));
    const std::size_t size = state_->scorer.info().shortlistFactor * std::max<std::size_t>(top, 100);
    Scores added{std::vector<float>(ranked.candidates.size())};
    if (state_->signals != nullptr) {
        state_->signals->addTo({&ranked, 1}, added);
    }
    const auto withSignals = [&](std::vector<float> content) {
        std::ranges::transform(content, added[0], content.begin(), std::plus());
        return CatalogueScores{std::move(content)};
    };
    if (!speedsUp(ranked) || (!isProduct && size >= ranked.candidates.size())) {
        return withSignals(std::move(state_->scorer.score({&ranked, 1}, progress).front()));
    }
    const at::NoGradGuard noGradients;
    const Tensor& vectors = state_->vectorsOf(ranked.candidates, progress);
    if (isProduct) {
        return withSignals(valuesOf(vectors.mv(towers.reader(ranked))));
    }
    const auto exactly = [&](std::span<const int> places) {
        std::vector<PreparedRef> prepared(places.size());
        std::ranges::transform(places, prepared.begin(),
                               [&](int place) { return state_->preparedOf(ranked.candidates[place]); });
        return towers.score(ranked, prepared);
    };
    return catalogue::scoreShortlist({vectors, size, top, wanted, exactly, added[0]}, progress);
}

std::vector<int> bestOf(std::span<const float> scores, std::size_t top) {
    std::vector<int> places(scores.size());
    std::iota(places.begin(), places.end(), 0);
    const auto end = places.begin() + static_cast<std::ptrdiff_t>(std::min(top, places.size()));
    // NaN would break the sort, so it goes last.
    const auto keyOf = [&](int place) {
        return std::pair(std::isnan(scores[place]) ? INFINITY : -scores[place], place);
    };
    std::partial_sort(places.begin(), end, places.end(), [&](int a, int b) { return keyOf(a) < keyOf(b); });
    return {places.begin(), end};
}

} // namespace newsglass
