#pragma once

#include "core/runtime/trained_recommender.h"

namespace newsglass {

/// Tells which interventions take which words out of one attention. A zero weight alone would not say who did it.
class WordCuts {
public:
    WordCuts(TrainedRecommender& recommender, const Conditions& conditions, const Tap& tap);

    /// The interventions that cut anything from the tap, oldest first.
    const std::vector<Intervention>& interventions() const { return interventions_; }
    /// The place among `interventions` of the newest that cuts this word, or -1.
    int cutOf(const ReadArticle& read, Field field, int token) const;

private:
    std::vector<Intervention> interventions_;
    std::vector<TapEdit::Pick> picks_;
};

} // namespace newsglass
