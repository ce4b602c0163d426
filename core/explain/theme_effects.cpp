#include "core/explain/theme_effects.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>

namespace newsglass {

std::vector<ClickEffect> ThemeEffect::sharedBy(const ClickEffects& clicks) const {
    std::vector<ClickEffect> own;
    double left = effect;
    double sizes = 0;
    for (const ClickEffect& click : clicks.clicks) {
        if (theme.holds(click.article->id)) {
            own.push_back({click.article, click.occurrences, click.effect});
            left -= click.effect;
            sizes += std::abs(click.effect);
        }
    }
    for (ClickEffect& click : own) {
        click.effect += left * (sizes > 0 ? std::abs(click.effect) / sizes : 1 / static_cast<double>(own.size()));
    }
    std::ranges::stable_sort(own, std::greater(), &ClickEffect::effect);
    return own;
}

std::vector<Theme> ThemeEffects::list() const {
    std::vector<Theme> all(themes.size());
    std::ranges::transform(themes, all.begin(), &ThemeEffect::theme);
    return all;
}

double ThemeEffects::ofSignals() const {
    return std::transform_reduce(signalEffects.begin(), signalEffects.end(), 0.0, std::plus(),
                                 std::mem_fn(&SignalEffect::effect));
}

const ThemeEffect* ThemeEffects::strongest(bool raising) const {
    if (themes.empty()) {
        return nullptr;
    }
    const ThemeEffect& outermost = raising ? themes.front() : themes.back();
    return (raising ? outermost.effect : -outermost.effect) > 1e-4 * std::abs(advantage) ? &outermost : nullptr;
}

bool ThemeEffects::hasClearLead(bool raising) const {
    const ThemeEffect* first = strongest(raising);
    return first != nullptr && (themes.size() == 1 || first[raising ? 1 : -1].effect / first->effect < 0.8);
}

bool ThemeEffects::leadsAlso(const ThemeEffects& other) const {
    const ThemeEffect* theirs = other.strongest(advantage >= 0);
    return leading() != nullptr && theirs != nullptr && theirs->theme.ids() == leading()->theme.ids();
}

} // namespace newsglass
