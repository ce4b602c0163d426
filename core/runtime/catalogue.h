#pragma once

#include "core/runtime/trained_recommender.h"

namespace newsglass {

/// Which candidates had their score from the model itself, where that is not all of them.
struct Shortlist {
    std::size_t size = 0;
    std::vector<bool> holds; ///< For each candidate.
};

struct CatalogueScores {
    /// For each candidate. Outside a shortlist it is an estimate, held below the scores of the top that was asked for.
    std::vector<float> scores;
    std::optional<Shortlist> shortlist;
};

/// Ranks very many candidates under one run, from a vector that it keeps for each article.
///
/// Where the score is a dot product, that is one matrix product, and exact. Otherwise the model scores a shortlist.
class Catalogue {
public:
    /// The recommender must outlive it, though it may be moved.
    explicit Catalogue(TrainedRecommender& recommender);
    ~Catalogue();

    /// False for few candidates, and under conditions that change the articles' vectors. `score` then has the model
    /// score every candidate.
    static bool speedsUp(const Case& ranked);

    /// Works out the vectors of at most `most` of these articles. Returns how many still have none.
    std::size_t encode(std::span<const ArticleRef> articles, std::size_t most, const Progress& progress = {});
    /// Finds the best `top`. The candidates at the places `wanted` are on any shortlist.
    CatalogueScores score(const Case& ranked, std::size_t top, std::span<const std::size_t> wanted = {},
                          const Progress& progress = {});

private:
    class State;
    std::unique_ptr<State> state_;
};

/// The places of the `top` highest scores, best first. Ties keep their order.
std::vector<int> bestOf(std::span<const float> scores, std::size_t top);

} // namespace newsglass
