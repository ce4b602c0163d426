#include "core/models/fum/fum_response.h"

#include "core/models/fum/fum.h"
#include "core/nn/intervener.h"
#include "core/runtime/scorer.h"
#include "core/values/metrics.h"

namespace newsglass {
namespace {

/// The probe that finds words' terms. With the clicks' weights held still, a score is linear in the pooling weights, so
/// a word's term is its weight times the gradient there. Gradients are tracked only from that tap on.
class PoolingProbe : public Intervener {
public:
    using Intervener::Intervener;

    const Tensor& pooling() const { return pooling_; }

protected:
    Tensor onAttention(Site site, const Tensor& given, const Edges& edges) override {
        Tensor weights = Intervener::onAttention(site, given, edges).detach();
        if (site.tap == &fum::wordPool) {
            tracking_.emplace(true);
            pooling_ = weights.requires_grad_();
        }
        return weights;
    }

private:
    std::optional<at::AutoGradMode> tracking_;
    Tensor pooling_;
};

struct Reading {
    std::vector<float> pooling;
    std::vector<float> effects;
};

Reading readingOf(Scorer& scorer, const Case& compared) {
    const at::NoGradGuard noGradients;
    const Scorer::Intervened intervened(scorer, compared.conditions.interventions);
    Inputs inputs;
    const std::array queries{scorer.query(inputs, compared.history, compared.candidates, compared.conditions)};
    const Pass pass{inputs, queries};
    PoolingProbe probe(pass, intervened.edits());
    const Tensor scores = scorer.model().forward(pass, probe);
    const Tensor& pooling = probe.pooling();
    if (scores.size(0) < 2 || pooling.numel() == 0) {
        return {valuesOf(pooling), std::vector<float>(pooling.numel())};
    }
    const Tensor advantage = scores[0] - scores.slice(0, 1).mean();
    return {valuesOf(pooling), valuesOf(pooling * gradients(advantage, {pooling})[0])};
}

} // namespace

FumResponse fumResponse(TrainedRecommender& fum, Question question, const Intervention& mask,
                        const Progress& progress) {
    const auto measure = [&](FumResponse::Response& outcome) {
        const std::vector<float> scores = fum.score(question.shown, {{}, progress.stop});
        outcome = {question.advantageIn(scores), ranksOf(scores, question.shown.candidates).at(question.candidate)};
        return readingOf(fum.scorer(), question.compared());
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
