#include "core/explain/recovery.h"

#include "core/explain/clicks.h"
#include "core/explain/theme_game.h"
#include "core/store/workspace.h"

#include <algorithm>

namespace newsglass {
namespace {

constexpr std::size_t shortestHistory = 20;
constexpr std::size_t named = 3;

/// 1 if a cause is among the first clicks, else 0.
double hit(const ClickEffects& effects, const std::vector<ArticleRef>& causes, std::size_t count = named) {
    std::vector<std::size_t> first = effects.ranked();
    first.resize(std::min(first.size(), count));
    return std::ranges::any_of(
               first, [&](std::size_t click) { return std::ranges::count(causes, effects.clicks[click].article) > 0; })
               ? 1
               : 0;
}

double chanceOfHit(std::size_t clicks, std::size_t causes) {
    double miss = 1;
    for (std::size_t drawn = 0; drawn < std::min(named, clicks); ++drawn) {
        miss *= std::max(0.0, 1 - static_cast<double>(causes) / static_cast<double>(clicks - drawn));
    }
    return 1 - miss;
}

} // namespace

std::optional<Recovery> recoverCauses(Recommender& recommender, const Workspace& workspace, const AuditOptions& options,
                                      const Progress& progress) {
    if (!workspace.summary().value().synthetic) {
        return std::nullopt;
    }
    std::vector<std::pair<ImpressionKey, PlantedCause>> planted;
    workspace.forEachImpression(options.split, [&](const StoredImpression& impression) {
        for (const PlantedCause& cause : impression.planted) {
            if (impression.history.size() >= shortestHistory) {
                planted.emplace_back(impression.key, cause);
            }
        }
    });
    if (planted.empty()) {
        return std::nullopt;
    }

    Recovery recovery{std::min(options.sample, static_cast<int>(planted.size()))};
    for (int i = 0; i < recovery.cases; ++i) {
        progress.report("Looking for planted causes", static_cast<double>(i) / recovery.cases);
        const auto& [key, cause] = planted[i * planted.size() / recovery.cases];
        const StoredImpression impression = workspace.impression(key);
        Question question{.shown = workspace.caseOf(impression), .seed = seedOf(impression)};
        question.shown.conditions.interventions = options.interventions;
        question.candidate = placeOf(question.shown, workspace.article(cause.clicked));
        question = ranked(recommender, std::move(question));
        const std::vector<ArticleRef> causes = workspace.articles(cause.causes);
        const ClickEffects effects = shapleyEffects(recommender, question, {}, progress);
        recovery.shapley += hit(effects, causes) / recovery.cases;
        if (recommender.has(Ability::Attention)) {
            recovery.attention =
                recovery.attention.value_or(0) + hit(attentionWeights(recommender, question), causes) / recovery.cases;
        }
        if (recommender.has(Ability::Gradients)) {
            const ClickEffects parts = contributionEffects(recommender, question);
            recovery.contribution = recovery.contribution.value_or(0) + hit(parts, causes) / recovery.cases;
            recovery.strongestContribution =
                recovery.strongestContribution.value_or(0) + hit(parts, causes, 1) / recovery.cases;
        }
        const ThemeEffects themes =
            themeEffects(recommender, question, themesOf(recommender, workspace, question, progress), {}, progress);
        const ThemeEffect* leading = themes.strongest(true);
        if (leading &&
            std::ranges::any_of(causes, [&](const ArticleRef& each) { return leading->theme.holds(each->id); })) {
            recovery.theme += 1.0 / recovery.cases;
        }
        recovery.chance += chanceOfHit(effects.clicks.size(), causes.size()) / recovery.cases;
    }
    return recovery;
}

} // namespace newsglass
