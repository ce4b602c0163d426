#pragma once

#include "core/explain/effects.h"
#include "core/explain/question.h"
#include "core/recommend/recommender.h"

namespace newsglass {

/// Each signal's part of the advantage. None for a recommender without signals.
std::vector<SignalEffect> effectsOfSignals(const Recommender& recommender, const Question& question);

} // namespace newsglass
