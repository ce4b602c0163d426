#pragma once

#include "core/runtime/trained_recommender.h"

namespace newsglass {

/// Which candidates had their score from the model itself, where that is not all of them.
struct Shortlist {
    std::size_t size = 0;
    std::vector<bool> holds; ///< Whether each candidate is on the shortlist.
};

struct CatalogueScores {
    /// Each candidate's score. Outside a shortlist it is an estimate, held below the scores of the requested top.
    std::vector<float> scores;
    std::optional<Shortlist> shortlist;
};

/// Ranks very many candidates under one run, from a vector that it keeps for each article.
///
/// Where the score is a dot product, that is one matrix product, and exact. Otherwise the model scores a shortlist.
class Catalogue {
public:
    /// Ranks with `recommender`, which must outlive the catalogue, though it may be moved.
    explicit Catalogue(TrainedRecommender& recommender);
    ~Catalogue();

    /// Whether kept vectors help with this case: not for few candidates, nor under conditions that change the articles'
    /// vectors. `score` then has the model score every candidate.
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
