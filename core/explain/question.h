#pragma once

#include "core/values/case.h"
#include "core/values/run.h"

#include <optional>
#include <span>

namespace newsglass {

class Recommender;

/// The question of why a candidate ranks where it does.
///
/// Ranking losses fix only the differences between scores, so what is explained is the candidate's *advantage*: its
/// score minus the rival's, or else minus the mean score of the reference set.
struct Question {
    Case shown;
    std::size_t candidate = 0;
    std::optional<std::size_t> rival;
    std::uint64_t seed = 0; ///< Seeds all sampling.
    std::vector<int> ranks; ///< Each candidate's rank, where that is known.

    static constexpr std::size_t mostReferences = 40;

    /// The reference set: the rival, or else all other candidates. Of more than `mostReferences`, it is that many,
    /// spread evenly over `ranks`, or without those over the ids.
    std::vector<std::size_t> references() const;
    /// The case with only the candidate, followed by its references.
    Case compared() const;
    /// The candidate's advantage, given a score for every candidate shown.
    double advantageIn(std::span<const float> scores) const;
};

/// An advantage by content, and what it is measured against.
struct Advantage {
    double value = 0; ///< For a candidate that stands alone, its score.
    int references = 0;
    ArticleRef rival;

    Advantage() = default;
    Advantage(double byContent, const Question& question);
};

/// The question with the recommender's ranks.
Question ranked(Recommender& recommender, Question question);
/// The question about the recommender's first candidate.
Question aboutFirstChoice(Recommender& recommender, Case shown, std::uint64_t seed);

/// The seed of every question about this impression.
std::uint64_t seedOf(const StoredImpression& impression);

/// The article's place among the candidates, by id. It is added at the end if it is not there: "why not this one?"
std::size_t placeOf(Case& shown, const ArticleRef& article);

/// The advantage in scores for `Question::compared`. It is 0 for a candidate that stands alone.
double advantageOf(std::span<const float> scores);

} // namespace newsglass
