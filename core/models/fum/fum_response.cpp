#include "core/models/fum/fum_response.h"

#include "core/models/fum/fum.h"
#include "core/values/metrics.h"

namespace newsglass {
namespace {

struct Reading {
    std::vector<float> pooling;
    std::vector<float> effects;
};

Reading readingOf(TrainedRecommender& fum, const Case& compared) {
    const Trace trace =
        fum.contributions(compared, TrainedRecommender::From::Articles, std::array{&fum::wordPool}).trace;
    const Recording& pooling = trace[fum::wordPool];
    Reading reading{pooling.values};
    for (int word = 0; word < pooling.length(); ++word) {
        reading.effects.push_back(compared.candidates.size() > 1 ? pooling.contribution(word) : 0);
    }
    return reading;
}

} // namespace

FumResponse fumResponse(TrainedRecommender& fum, Question question, const Intervention& mask,
                        const Progress& progress) {
    const auto measure = [&](FumResponse::Response& outcome) {
        const std::vector<float> scores = fum.score(question.shown, {{}, progress.stop});
        outcome = {question.advantageIn(scores), ranksOf(scores, question.shown.candidates).at(question.candidate)};
        return readingOf(fum, question.compared());
    };
    FumResponse response;
    std::erase(question.shown.conditions.interventions, mask);
    const Reading before = measure(response.before);
    question.shown.conditions.interventions.push_back(mask);
    const Reading after = measure(response.after);
    for (std::size_t word = 0; word < before.effects.size(); ++word) {
        response.words.push_back({before.effects[word], after.effects[word] - before.effects[word],
                                  before.pooling[word] > 0 && after.pooling[word] == 0});
    }
    return response;
}

} // namespace newsglass
