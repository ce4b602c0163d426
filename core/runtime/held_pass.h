#pragma once

#include "core/runtime/scorer.h"
#include "core/runtime/trained_recommender.h"

namespace newsglass {

/// One case's forward pass with its attention held, which can be run again with parts taken out. It explains the first
/// candidate's advantage over the others, or its score if it is alone. Score nothing else while it lives.
class HeldPass {
public:
    using From = TrainedRecommender::From;

    /// What to take out of a later run. All else stays held as it was in the first.
    struct Omission {
        std::function<bool(const Item&)> words; ///< The words whose vectors are zero.
        std::optional<TapEdit> edit;
    };

    /// A list of taps that names none, where an empty one would mean all.
    static constexpr std::array<const Tap*, 1> noTaps{};

    HeldPass(Scorer& scorer, const Case& compared, From from);

    /// Runs the pass, and records these taps, or else all. Without any, the trace stays empty.
    Contributions run(std::span<const Tap* const> taps, const Omission& omitted = {});

private:
    /// Each field's word vectors, with a row for each token so that each has a gradient of its own.
    Embedded wordsWithout(const Omission& omitted) const;

    Scorer& scorer_;
    From from_;
    Scorer::Intervened intervened_;
    Inputs inputs_;
    Query query_;
    Pass pass_{inputs_, {&query_, 1}};
    std::vector<Tensor> held_;
};

} // namespace newsglass
