#pragma once

#include "core/explain/question.h"
#include "core/models/deepvt/deepvt_picture.h"

namespace newsglass {

/// What each view of each click, at one stage of DeepVT, adds to a candidate's advantage.
struct CellEffects {
    std::vector<DeepVtPicture::PerView> steps; ///< Oldest first, as cut to the window.
    double advantage = 0;
    double change = 0; ///< What the advantage loses when all the cells are zero, which the effects should add up to.
    double error = 0;  ///< How far the effects' sum is from `change`, as a share of it.
    bool converged = true; ///< `error` is under 5%.
};

/// Integrated gradients at `stage`, which is deepvt::encodedViews, shortTerm or longTerm, from zero to what passes
/// there. Only the history moves: an article that is also a candidate keeps its views as a candidate.
CellEffects cellEffects(TrainedRecommender& deepVt, const Question& question, const Tap& stage,
                        const Progress& progress = {});

} // namespace newsglass
