#include "core/models/deepvt/deepvt_effects.h"

#include "core/explain/path_integral.h"
#include "core/models/deepvt/deepvt.h"
#include "core/nn/intervener.h"
#include "core/runtime/scorer.h"

namespace newsglass {
namespace {

constexpr int views = DeepVtPicture::views.size();

/// Multiplies each leading row of one tap by a gain. The gradient for a gain is then the row times its own gradient.
class Dimmer : public Intervener {
public:
    Dimmer(const Pass& pass, std::span<const TapEdit> edits, const Tap& stage, Tensor gains)
        : Intervener(pass, edits), stage_(stage), gains_(std::move(gains)) {}

    Tensor tap(Site site, const Tensor& given) override { return dimmed(*site.tap, Intervener::tap(site, given)); }

    Tensor dimmed(const Tap& met, const Tensor& values) const {
        const std::int64_t cells = gains_.size(0);
        return &met == &stage_ ? at::cat({values.slice(0, 0, cells).detach() * gains_, values.slice(0, cells)})
                               : values;
    }

private:
    const Tap& stage_;
    Tensor gains_;
};

} // namespace

CellEffects cellEffects(TrainedRecommender& deepVt, const Question& question, const Tap& stage,
                        const Progress& progress) {
    Case compared = question.compared();
    CellEffects effects;
    effects.steps.resize(std::min<std::size_t>(compared.history.size(), deepVt.window()));
    if (effects.steps.empty() || compared.candidates.size() < 2) {
        return effects;
    }
    // The encoder has a row for each distinct article. As copies, the clicks get the first rows, one each.
    for (ArticleRef& click : compared.history) {
        click = std::make_shared<const Article>(*click);
    }
    Scorer& scorer = deepVt.scorer();
    const Scorer::Scratch scratch(scorer);
    const Scorer::Intervened intervened(scorer, compared.conditions.interventions);
    Inputs inputs;
    const Query query = scorer.query(inputs, compared.history, compared.candidates, compared.conditions);
    const Pass pass{inputs, {&query, 1}};
    const Tensor encoded = EncodingCache().get(scorer.model(), inputs, intervened.edits()).articles;

    const at::AutoGradMode withGradients(true);
    const PathIntegral integral = integratePath([&](double alpha) {
        progress.check();
        const std::vector<float> gain(effects.steps.size() * views, static_cast<float>(alpha));
        const Tensor gains = tensorOf(gain, {std::ssize(gain), 1}, encoded.device()).requires_grad_();
        Dimmer probe(pass, intervened.edits(), stage, gains);
        const Tensor cells = probe.dimmed(deepvt::encodedViews, encoded.view({inputs.size() * views, -1}));
        const Tensor scores = scorer.model().score(pass, {cells.view_as(encoded)}, probe);
        const Tensor advantage = scores[0] - scores.slice(0, 1).mean();
        const std::vector<float> slopes = valuesOf(gradients(advantage, {gains}).front());
        if (alpha == 1) {
            effects.advantage = advantage.item<double>();
        }
        return PathPoint{advantage.item<double>(), {slopes.begin(), slopes.end()}};
    });

    for (std::size_t cell = 0; cell < integral.effects.size(); ++cell) {
        effects.steps[cell / views].at(cell % views) = static_cast<float>(integral.effects[cell]);
    }
    effects.change = integral.change;
    effects.error = integral.error;
    effects.converged = integral.converged;
    return effects;
}

} // namespace newsglass
