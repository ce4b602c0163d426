#pragma once

#include "core/explain/effects.h"
#include "core/explain/question.h"
#include "core/recommend/recommender.h"

namespace newsglass {

/// Throws UsageError for a rival target without a rival.
void requireRival(const Question& question, Target target);

/// Looks for few clicks whose removal meets the target: greedily, and then putting back every click that it can.
/// Every step is a real run with the gates left free, as `rank --without` makes it. A tie does not count as being
/// overtaken, so emptying the history is no answer for a model that then scores all candidates alike.
CounterfactualSearch findCounterfactual(Recommender& recommender, const Question& question, Target target,
                                        const Progress& progress = {});

} // namespace newsglass
