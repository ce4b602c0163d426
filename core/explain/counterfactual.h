#pragma once

#include "core/explain/effects.h"
#include "core/explain/question.h"
#include "core/recommend/recommender.h"

namespace newsglass {

/// Throws UsageError for a rival target without a rival.
void requireRival(const Question& question, Target target);

/// Looks for few clicks, and for few of `themes`, whose removal meets the target: greedily, and then putting back each
/// that it can. Every step is a real run with the gates left free, as `rank --without` makes it. A tie meets no target,
/// so emptying the history is no answer for a model that then scores all candidates alike.
CounterfactualSearch findCounterfactual(Recommender& recommender, const Question& question, Target target,
                                        std::span<const Theme> themes = {}, const Progress& progress = {});

} // namespace newsglass
