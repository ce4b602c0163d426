#pragma once

#include "core/explain/effects.h"
#include "core/explain/question.h"
#include "core/recommend/recommender.h"

namespace newsglass {

class Workspace;

/// The question's case for another reader, without the conditions that describe the original reader.
Case shownTo(const Workspace& workspace, const Impression& other, const Question& question);

/// Shows the same candidates to up to 40 readers who have a history, evenly spread over the run's test split.
/// `reader` is left out. The question must have its ranks.
Audience audienceOf(Recommender& recommender, const Workspace& workspace, const Question& question,
                    const std::string& reader, const Progress& progress = {});

} // namespace newsglass
