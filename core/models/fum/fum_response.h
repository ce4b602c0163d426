#pragma once

#include "core/explain/question.h"
#include "core/runtime/trained_recommender.h"

namespace newsglass {

/// How the words of FUM's document respond to a mask, from a real run without it and one with it.
///
/// The fine reader is a weighted sum of the words' vectors, so its part of the advantage splits exactly among them.
/// A word's *effect* is its term of that sum: its click's weight, times its pooling weight, times its vector's product
/// with the candidate's lead over the references.
struct FumResponse {
    struct Word {
        float effect = 0; ///< The word's effect without the mask.
        float change = 0; ///< The effect's change under the mask. These sum to the change in the advantage.
        bool masked = false;
    };

    struct Response {
        double advantage = 0;
        int rank = 0;
    };

    std::vector<Word> words; ///< In the order of FumPicture's clicks and their words.
    Response before;
    Response after;
};

/// FUM's response to `mask`. The question's other interventions hold in both runs; `mask` may be among them or not.
FumResponse fumResponse(TrainedRecommender& fum, Question question, const Intervention& mask,
                        const Progress& progress = {});

} // namespace newsglass
