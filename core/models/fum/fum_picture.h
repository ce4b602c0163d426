#pragma once

#include "core/explain/question.h"
#include "core/runtime/trained_recommender.h"

namespace newsglass {

/// What FUM did for one candidate, read from the taps of real forward passes.
struct FumPicture {
    struct Word {
        Field field = Field::Title;
        int token = 0;
        /// Fastformer's weights for each head; each head's sum to 1 over the whole document.
        std::vector<float> query, key;
        float pooling = 0;      ///< The word's weight in its click; they sum to 1.
        int mask = -1;          ///< The place in `masks` of what masks it.
        float contribution = 0; ///< What the word adds to the advantage, along both paths.
    };

    struct Click {
        ReadArticle text;
        std::vector<Word> words; ///< Title, abstract, entities, labels.
        float fineWeight = 0;    ///< The click's weight in each path; each sums to 1 over the clicks.
        float coarseWeight = 0;
        float fineContribution = 0;
        float coarseContribution = 0;
    };

    int heads = 0;
    std::vector<Click> clicks; ///< Oldest first, as cut to the window.
    /// The candidate's advantage, split between the two paths.
    float fineAdvantage = 0;
    float coarseAdvantage = 0;
    Advantage advantage;
    std::vector<Intervention> masks;
    bool fineMuted = false;
    bool coarseMuted = false;
};

FumPicture fumPicture(TrainedRecommender& fum, const Question& question);

} // namespace newsglass
