#include "core/explain/clicks.h"

#include "core/explain/click_game.h"
#include "core/explain/words.h"
#include "core/values/random.h"

#include <algorithm>
#include <numeric>

namespace newsglass {
namespace {

/// Click effects that hold the advantage and the baseline, with no effects yet.
ClickEffects ends(Recommender& recommender, const Question& question, const Clicks& clicks, Method method) {
    const Progress none;
    const std::vector<double> values =
        advantageGame(recommender, question, clicks, none)(std::array{clicks.all(), Coalition(clicks.size())});
    return {.method = method, .advantage = values[0], .baseline = values[1], .clicks = clicks.players(), .reruns = 2};
}

/// Click effects from a value for each click of the window.
ClickEffects summedByArticle(Recommender& recommender, const Question& question, Method method,
                             const std::vector<float>& values) {
    const Clicks clicks(question.shown.history, recommender.window());
    ClickEffects effects = ends(recommender, question, clicks, method);
    for (std::size_t click = 0; click < values.size(); ++click) {
        effects.clicks[clicks.playerOf()[click]].effect += values[click];
    }
    return effects;
}

ClickEffects randomOrder(Recommender& recommender, const Question& question) {
    ClickEffects effects = ends(recommender, question, {question.shown.history, recommender.window()}, Method::Random);
    Random random(question.seed);
    for (ClickEffect& click : effects.clicks) {
        click.effect = random.uniform();
    }
    return effects;
}

} // namespace

ClickEffects shapleyEffects(Recommender& recommender, const Question& question, const ShapleyOptions& options,
                            const Progress& progress) {
    const Clicks clicks(question.shown.history, recommender.window());
    const auto effectsOf = [&](const ShapleyEstimate& estimate, bool settled) {
        ClickEffects effects{Method::Shapley, estimate.full, estimate.empty,      clicks.players(),
                             estimate.exact,  settled,       estimate.evaluations};
        for (int click = 0; click < clicks.size(); ++click) {
            effects.clicks[click].effect = estimate.values[click];
            effects.clicks[click].error = estimate.errors[click];
        }
        return effects;
    };
    Sampling sampling{question.seed, options.effort};
    if (const std::optional<Budget> budget = recommender.budget()) {
        sampling.budget = budget->method;
    }
    if (options.onStage) {
        sampling.onStage = [&](const ShapleyEstimate& estimate) { options.onStage(effectsOf(estimate, false)); };
    }
    return effectsOf(shapleyValues(clicks.size(), advantageGame(recommender, question, clicks, progress), sampling),
                     true);
}

ClickEffects leaveOneOutEffects(Recommender& recommender, const Question& question, const Progress& progress) {
    const Clicks clicks(question.shown.history, recommender.window());
    ClickEffects effects = ends(recommender, question, clicks, Method::LeaveOneOut);
    std::vector<Coalition> without(clicks.size(), clicks.all());
    for (int click = 0; click < clicks.size(); ++click) {
        without[click][click] = false;
    }
    const std::vector<double> advantages = advantageGame(recommender, question, clicks, progress)(without);
    for (int click = 0; click < clicks.size(); ++click) {
        effects.clicks[click].effect = effects.advantage - advantages[click];
    }
    effects.reruns += clicks.size();
    return effects;
}

ClickEffects firstEffects(Recommender& recommender, const Question& question, const Progress& progress) {
    constexpr std::int64_t fewestGroups = 4;
    const Clicks clicks(question.shown.history, recommender.window());
    const std::int64_t groups =
        std::max(recommender.budget().value_or(Budget{clicks.size()}).firstAnswer, fewestGroups);
    if (groups >= clicks.size()) {
        return leaveOneOutEffects(recommender, question, progress);
    }
    ClickEffects effects = ends(recommender, question, clicks, Method::LeaveOneOut);
    std::vector<int> order(clicks.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, {},
                             [&](int click) { return std::string_view(effects.clicks[click].article->category); });
    const auto groupAt = [&](int place) { return place * groups / clicks.size(); };
    std::vector<Coalition> without(groups, clicks.all());
    for (int place = 0; place < clicks.size(); ++place) {
        without[groupAt(place)][order[place]] = false;
    }
    const std::vector<double> advantages = advantageGame(recommender, question, clicks, progress)(without);
    for (int place = 0; place < clicks.size(); ++place) {
        effects.clicks[order[place]].effect = (effects.advantage - advantages[groupAt(place)]) /
                                              static_cast<double>(std::ranges::count(without[groupAt(place)], false));
    }
    effects.reruns += groups;
    effects.exact = false;
    return effects;
}

ClickEffects attentionWeights(Recommender& recommender, const Question& question) {
    return summedByArticle(recommender, question, Method::Attention,
                           recommender.attentionOnClicks(question.shown, question.candidate));
}

ClickEffects contributionEffects(Recommender& recommender, const Question& question) {
    return summedByArticle(recommender, question, Method::Contribution,
                           recommender.clickContributions(heldCase(recommender, question)));
}

ClickEffects summedWords(Recommender& recommender, const Question& question, const WordEffects& words) {
    ClickEffects effects = ends(recommender, question, {question.shown.history, recommender.window()}, words.method);
    for (const ArticleWords& click : words.clicks) {
        const auto unit = std::ranges::find(effects.clicks, click.text.article->id,
                                            [](const ClickEffect& one) { return one.article->id; });
        for (const std::vector<double>& field : click.effects) {
            unit->effect = std::accumulate(field.begin(), field.end(), unit->effect);
        }
    }
    return effects;
}

ClickEffects clickEffects(Recommender& recommender, const Question& question, Method method,
                          const ShapleyOptions& options, const Progress& progress) {
    switch (method) {
    case Method::Shapley:
        return shapleyEffects(recommender, question, options, progress);
    case Method::LeaveOneOut:
        return leaveOneOutEffects(recommender, question, progress);
    case Method::IntegratedGradients:
        return summedWords(recommender, question, integratedGradients(recommender, question, progress));
    case Method::Contribution:
        return contributionEffects(recommender, question);
    case Method::Attention:
        return attentionWeights(recommender, question);
    case Method::Random:
        break;
    }
    return randomOrder(recommender, question);
}

} // namespace newsglass
