#pragma once

#include "core/explain/question.h"
#include "core/runtime/trained_recommender.h"

#include <optional>

namespace newsglass {

/// What CAST did for one candidate, read from the taps of a real forward pass.
struct CastPicture {
    /// One place that a title word looked at.
    struct ContextWeight {
        int word = -1;                    ///< A token of the context field, or -1 for the title word itself.
        std::vector<float> heads;         ///< Each head's weights sum to 1 over a title word's context.
        std::vector<float> contributions; ///< For each head.
        std::vector<float> unbanned;      ///< The weights from a run without the bans; empty while there are none.
    };

    struct TitleWord {
        float weight = 0;                   ///< The word's weight in the title; they sum to 1.
        float contribution = 0;             ///< That of the word with its context.
        std::vector<ContextWeight> context; ///< Itself, then the selected words, most similar first.
    };

    struct Reading {
        ReadArticle text;
        std::optional<Field> contextField; ///< The body, else the abstract, else nothing.
        std::vector<TitleWord> title;      ///< One for each title token.
        /// For each token of the context field, the place in `CastPicture::bans` of what bans it, or -1.
        /// It is empty while there are no bans.
        std::vector<int> bans;
        float contribution =
            0; ///< The whole article's, with its categories: a click's to the advantage, the candidate's to its score.

        int banOf(int token) const { return token < 0 || bans.empty() ? -1 : bans.at(token); }
    };

    int heads = 0;
    int contextWords = 0; ///< K, after any intervention.
    int trainedContextWords = 0;
    std::vector<Intervention> bans;
    Reading candidate;
    std::vector<Reading> clicks;       ///< Oldest first, as cut to the window.
    std::vector<float> clickAttention; ///< Each click's weight for this candidate.
    Advantage advantage;
};

CastPicture castPicture(TrainedRecommender& cast, const Question& question);

} // namespace newsglass
