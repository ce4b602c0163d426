#pragma once

#include "core/runtime/trained_recommender.h"

namespace newsglass {

/// A candidate's advantage by content, split along the way from the history's words to the candidate's.
struct FlowParts {
    /// One attention head on the history's side.
    struct Head {
        double total = 0;
        std::vector<double> byClick;
        double without = 0; ///< The advantage's change, with attention held, when the head is zeroed on both sides.
    };

    /// A part of the candidate, with what it adds to the candidate's own score.
    struct Target {
        enum class Kind {
            Word,       ///< One token of its title.
            Field,      ///< All words of another field.
            Companions, ///< The other articles that are read with it.
        };

        Kind kind = Kind::Word;
        Field field = Field::Title;
        int token = 0;
        double total = 0;
        std::vector<double> byHead;
        std::vector<PerField<std::vector<float>>> byWord; ///< By click, as `Contributions::words`.
    };

    Contributions whole;
    std::optional<TapShape> tap; ///< The attention whose heads these are; nothing in a model without heads.
    std::vector<Head> heads;
    std::vector<Target> targets;
    double score = 0; ///< The candidate's own.
    std::vector<double> scoreByHead;
};

/// Measures the parts of the first candidate, with a held pass for each head and each target. The heads are those of
/// the first attention over the history that has several, or else of the encoder's last.
FlowParts flowParts(TrainedRecommender& recommender, const Case& compared, const Progress& progress = {});

} // namespace newsglass
