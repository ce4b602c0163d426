#include "core/explain/explain.h"

#include "core/explain/audience.h"
#include "core/explain/clicks.h"
#include "core/explain/counterfactual.h"
#include "core/explain/words.h"
#include "core/values/statistics.h"

namespace newsglass {
namespace {

/// The part of an explanation that takes only a few dozen runs of the model.
Explanation firstLook(Recommender& recommender, const Question& question, const Progress& progress) {
    const std::vector<float> scores = recommender.score(question.shown, {{}, progress.stop});
    const std::vector<int> ranks = ranksOf(scores, question.shown.candidates);
    const Case compared = question.compared();
    Explanation explanation{.model = recommender.name(),
                            .run = recommender.run().id,
                            .rank = ranks.at(question.candidate),
                            .candidates = static_cast<int>(ranks.size()),
                            .rivalRank = question.rival ? std::optional(ranks.at(*question.rival)) : std::nullopt,
                            .references = {compared.candidates.begin() + 1, compared.candidates.end()},
                            .leaveOneOut = firstEffects(recommender, question, progress)};
    explanation.spread = std::ranges::max(scores) - std::ranges::min(scores);
    explanation.caveats = recommender.caveats();
    explanation.isStandIn = recommender.run().data.imitatesServed;
    explanation.tiedWith = static_cast<int>(std::ranges::count(scores, scores[question.candidate])) - 1;
    explanation.tiedWithRival = question.rival && scores[*question.rival] == scores[question.candidate];
    if (recommender.has(Ability::Attention)) {
        explanation.attention = attentionWeights(recommender, question);
        if (explanation.leaveOneOut.exact) {
            explanation.agreement = kendallTau(explanation.attention->values(), explanation.leaveOneOut.values());
        }
    }
    const double newcomer = advantageOf(recommender.score({{}, compared.candidates, compared.conditions}));
    if (std::abs(newcomer - explanation.leaveOneOut.baseline) > 1e-4) {
        explanation.newcomerAdvantage = newcomer;
    }
    return explanation;
}

/// The three clicks with the largest effects, up or down.
std::vector<ArticleRef> strongestClicks(ClickEffects effects) {
    for (ClickEffect& click : effects.clicks) {
        click.effect = std::abs(click.effect);
    }
    std::vector<ArticleRef> strongest;
    for (const std::size_t click : effects.ranked()) {
        if (strongest.size() < 3) {
            strongest.push_back(effects.clicks[click].article);
        }
    }
    return strongest;
}

/// What `measure` gives; or, where the model fails on the edited articles, nothing and its error.
template <class Measure>
std::optional<std::invoke_result_t<Measure>> unlessRefused(std::string& absence, Measure measure) {
    try {
        return measure();
    } catch (const ModelError& failure) {
        absence = std::string("These are measured on articles with a part taken out, on which the model fails. ") +
                  failure.what();
        return {};
    }
}

} // namespace

Explanation explainClicks(Recommender& recommender, const Question& question, Method method, const Progress& progress) {
    Explanation explanation = firstLook(recommender, question, progress);
    explanation.effects = clickEffects(recommender, question, method, {}, progress);
    return explanation;
}

Explanation explain(Recommender& recommender, const Workspace& workspace, const Question& question,
                    const ExplainOptions& options, const std::function<void(const Explanation&)>& onStage,
                    const Progress& progress) {
    const Target target = options.target.value_or(Target{question.rival ? Target::Kind::Rival : Target::Kind::Rank});
    requireRival(question, target);
    Explanation explanation = firstLook(recommender, question, progress);
    const auto publish = [&](double fraction) {
        progress.report("Explaining", fraction);
        if (onStage) {
            onStage(explanation);
        }
    };
    publish(0.05);

    const auto rough = [&](const ClickEffects& effects) {
        explanation.effects = effects;
        publish(0.2);
    };
    if (options.method == Method::IntegratedGradients) {
        explanation.words = integratedGradients(recommender, question, progress);
        explanation.effects = summedWords(recommender, question, *explanation.words);
    } else {
        explanation.effects = clickEffects(recommender, question, options.method, {.onStage = rough}, progress);
    }
    publish(0.6);
    explanation.audience = audienceOf(recommender, workspace, question, options.reader, progress);
    publish(0.65);
    if (options.method == Method::LeaveOneOut || !recommender.has(Ability::Gradients)) {
        const std::vector<ArticleRef> strongest = strongestClicks(*explanation.effects);
        explanation.words = unlessRefused(explanation.wordsAbsence,
                                          [&] { return leaveWordsOut(recommender, question, strongest, progress); });
    } else if (!explanation.words) {
        explanation.words = integratedGradients(recommender, question, progress);
    }
    publish(0.8);
    explanation.counterfactual = findCounterfactual(recommender, question, target, progress);
    publish(0.9);
    explanation.fields =
        unlessRefused(explanation.fieldsAbsence, [&] { return fieldEffects(recommender, question, progress); });
    explanation.complete = true;
    publish(1);
    return explanation;
}

} // namespace newsglass
