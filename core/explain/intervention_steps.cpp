#include "core/explain/intervention_steps.h"

#include <algorithm>

namespace newsglass {

std::vector<Placing> interventionSteps(Recommender& recommender, const Case& shown, std::size_t candidate,
                                       const Progress& progress) {
    Case step = shown;
    step.conditions.interventions.clear();
    std::vector<Placing> placings;
    const auto measure = [&] {
        const std::vector<float> scores = recommender.score(step, {{}, progress.stop});
        placings.push_back({scores.at(candidate), ranksOf(scores, step.candidates)[candidate],
                            scores.size() > 1 && std::ranges::count(scores, scores[0]) == std::ssize(scores)});
    };
    measure();
    for (const Intervention& intervention : shown.conditions.interventions) {
        if (intervention.model == recommender.run().model) {
            step.conditions.interventions.push_back(intervention);
            measure();
        }
    }
    return placings;
}

} // namespace newsglass
