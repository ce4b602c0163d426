#include "core/runtime/catalogue.h"

#include "core/recommend/signal_layer.h"
#include "core/runtime/article_table.h"
#include "core/runtime/shortlist.h"

#include <algorithm>
#include <numeric>

namespace newsglass {
namespace {

/// The most candidates that count as few: every model scores so many in well under a second.
constexpr std::size_t fewCandidates = 3000;

} // namespace

class Catalogue::State {
public:
    explicit State(TrainedRecommender& recommender)
        : scorer(recommender.scorer()), signals(recommender.signalLayer()), towers(scorer), table(scorer, towers) {}

    /// The candidates at these places, prepared when they are first on a shortlist.
    std::vector<PreparedRef> preparedAt(const std::vector<ArticleRef>& candidates, std::span<const int> places) {
        std::vector<ArticleRef> fresh;
        for (const int place : places) {
            if (!prepared_.contains(candidates[place].get())) {
                fresh.push_back(candidates[place]);
            }
        }
        for (const PreparedRef& prepared : scorer.model().prepareCandidates(fresh)) {
            prepared_.emplace(prepared->article.get(), prepared);
        }
        std::vector<PreparedRef> found(places.size());
        std::ranges::transform(places, found.begin(), [&](int place) { return prepared_.at(candidates[place].get()); });
        return found;
    }

    Scorer& scorer;
    const SignalLayer* signals;
    catalogue::TowerVectors towers;
    catalogue::ArticleTable table;

private:
    std::unordered_map<const Article*, PreparedRef> prepared_;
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
    const std::vector<ArticleRef> lacking = state_->table.lacking(articles);
    most = std::min(most, lacking.size());
    state_->table.add(std::span(lacking).first(most), progress);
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
    const Tensor& vectors = state_->table.vectorsOf(ranked.candidates, progress);
    if (isProduct) {
        return withSignals(valuesOf(vectors.mv(towers.reader(ranked))));
    }
    const auto exactly = [&](std::span<const int> places) {
        return towers.score(ranked, state_->preparedAt(ranked.candidates, places));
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
