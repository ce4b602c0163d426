#pragma once

#include "core/explain/effects.h"
#include "core/explain/question.h"
#include "core/recommend/recommender.h"

/// The effects of clicks. Leaving one out means running the model on the history without it, with a reader's gate held
/// on the encoder. None of this knows any model.
namespace newsglass {

struct ShapleyOptions {
    double effort = 1;                                ///< Scales the sampling.
    std::function<void(const ClickEffects&)> onStage; ///< Gets each estimate before the last.
};

ClickEffects shapleyEffects(Recommender& recommender, const Question& question, const ShapleyOptions& options = {},
                            const Progress& progress = {});
ClickEffects leaveOneOutEffects(Recommender& recommender, const Question& question, const Progress& progress = {});
/// Leave one out; or, where that is past the budget for a first answer, a few clicks of like category left out at a
/// time, which share their effect evenly. That is not `exact`.
ClickEffects firstEffects(Recommender& recommender, const Question& question, const Progress& progress = {});
ClickEffects attentionWeights(Recommender& recommender, const Question& question);
ClickEffects contributionEffects(Recommender& recommender, const Question& question);
/// Each click gets the sum of its words' effects.
ClickEffects summedWords(Recommender& recommender, const Question& question, const WordEffects& words);
/// Click effects by any method. Integrated gradients give a click the sum of its words; random gives a seeded order.
ClickEffects clickEffects(Recommender& recommender, const Question& question, Method method,
                          const ShapleyOptions& options = {}, const Progress& progress = {});

} // namespace newsglass
