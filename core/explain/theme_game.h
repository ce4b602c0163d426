#pragma once

#include "core/explain/question.h"
#include "core/explain/theme_effects.h"
#include "core/recommend/recommender.h"

namespace newsglass {

class Workspace;

/// The themes of the clicks that the recommender reads.
std::vector<Theme> themesOf(const Recommender& recommender, const Workspace& workspace, const Question& question,
                            const Progress& progress = {});

/// Each theme's Shapley value, which is exact unless that takes more than `budget` runs. Clicks that no theme holds
/// play as one more, which is not listed.
ThemeEffects themeEffects(Recommender& recommender, const Question& question, std::span<const Theme> themes,
                          std::optional<std::int64_t> budget, const Progress& progress = {});

/// Runs the recommender without each of these sets of articles.
std::vector<Removal> removalsOf(Recommender& recommender, const Question& question,
                                std::span<const std::vector<std::string>> removed, const Progress& progress = {});

/// `themeEffects` within the recommender's budget for a first answer or a method, with each theme's removal.
ThemeEffects explainThemes(Recommender& recommender, const Question& question, std::span<const Theme> themes,
                           std::int64_t Budget::* budget, const Progress& progress = {});

/// Asks other seeds the same question. Nothing without any, without a leading theme, or under an intervention, which
/// would mean something else in each.
std::optional<Stability> stabilityOf(const ThemeEffects& own, std::span<Recommender* const> seeds,
                                     const Question& question, const Progress& progress = {});

} // namespace newsglass
