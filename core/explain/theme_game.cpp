#include "core/explain/theme_game.h"

#include "core/data/corpus_words.h"
#include "core/explain/click_game.h"
#include "core/explain/signal_effects.h"

#include <algorithm>

namespace newsglass {

std::vector<Theme> themesOf(const Recommender& recommender, const Workspace& workspace, const Question& question,
                            const Progress& progress) {
    return themesOf(historyWithout(question.shown.history, recommender.window()),
                    *CorpusWords::of(workspace, progress));
}

ThemeEffects themeEffects(Recommender& recommender, const Question& question, std::span<const Theme> themes,
                          std::optional<std::int64_t> budget, const Progress& progress) {
    const Clicks clicks(question.shown.history, recommender.window());
    const Grouping grouping(clicks, themes);
    const Game ofClicks = advantageGame(recommender, question, clicks, progress);
    const ShapleyEstimate estimate =
        shapleyValues(grouping.size(), [&](std::span<const Coalition> kept) { return ofClicks(grouping.clicks(kept)); },
                      {.seed = question.seed, .budget = budget});
    ThemeEffects effects{estimate.full, estimate.empty, effectsOfSignals(recommender, question), {}, estimate.exact};
    for (std::size_t theme = 0; theme < themes.size(); ++theme) {
        effects.themes.push_back({themes[theme], estimate.values[theme]});
    }
    std::ranges::stable_sort(effects.themes, std::greater(), &ThemeEffect::effect);
    return effects;
}

std::vector<Removal> removalsOf(Recommender& recommender, const Question& question,
                                std::span<const std::vector<std::string>> removed, const Progress& progress) {
    std::vector<Case> cases(removed.size(), question.shown);
    for (std::size_t each = 0; each < removed.size(); ++each) {
        cases[each].history = historyWithout(question.shown.history, recommender.window(), removed[each]);
    }
    std::vector<Removal> removals;
    for (const std::vector<float>& scores : recommender.score(cases, {{}, progress.stop})) {
        removals.push_back({ranksOf(scores, question.shown.candidates)[question.candidate],
                            question.advantageIn(scores), std::ranges::count(scores, scores[question.candidate]) > 1});
    }
    return removals;
}

ThemeEffects explainThemes(Recommender& recommender, const Question& question, std::span<const Theme> themes,
                           std::int64_t Budget::* budget, const Progress& progress) {
    const std::optional<Budget> budgets = recommender.budget();
    ThemeEffects effects =
        themeEffects(recommender, question, themes, budgets ? std::optional(*budgets.*budget) : std::nullopt, progress);
    std::vector<std::vector<std::string>> removed(themes.size());
    std::ranges::transform(effects.themes, removed.begin(), [](const ThemeEffect& each) { return each.theme.ids(); });
    for (std::size_t next = 0; const Removal& removal : removalsOf(recommender, question, removed, progress)) {
        effects.themes[next++].without = removal;
    }
    return effects;
}

std::optional<Stability> stabilityOf(const ThemeEffects& own, std::span<Recommender* const> seeds,
                                     const Question& question, const Progress& progress) {
    if (seeds.empty() || own.leading() == nullptr ||
        std::ranges::count(question.shown.conditions.interventions, seeds[0]->run().model, &Intervention::model) > 0) {
        return {};
    }
    const bool raising = own.advantage >= 0;
    Stability stability{1, 1, own.hasClearLead(raising)};
    for (Recommender* seed : seeds) {
        const ThemeEffects theirs = themeEffects(*seed, question, own.list(), {}, progress);
        ++stability.runs;
        stability.agreeing += own.leadsAlso(theirs) ? 1 : 0;
        stability.stable = stability.stable && own.leadsAlso(theirs) && theirs.hasClearLead(raising);
    }
    return stability;
}

} // namespace newsglass
