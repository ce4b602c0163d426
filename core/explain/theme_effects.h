#pragma once

#include "core/explain/effects.h"
#include "core/explain/themes.h"

namespace newsglass {

/// What a real re-run without some clicks gives, as `rank --without` makes it.
struct Removal {
    int rank = 0;
    double advantage = 0;
    bool tied = false; ///< Another candidate has the same score, so that the rank is drawn by lot.
};

struct ThemeEffect {
    Theme theme;
    double effect = 0; ///< Its Shapley value among the themes. That averages over short histories, and is no removal.
    std::optional<Removal> without;

    /// Shares the effect out among the theme's clicks, the greatest first. Each gets its own in `clicks`, and a part of
    /// what those leave over in proportion to its size.
    std::vector<ClickEffect> sharedBy(const ClickEffects& clicks) const;
};

/// An advantage, as its baseline and the effects of the themes, which add up to it.
struct ThemeEffects {
    double advantage = 0;
    double baseline = 0;                     ///< The advantage with no history.
    std::vector<SignalEffect> signalEffects; ///< These are a part of `baseline`.
    std::vector<ThemeEffect> themes;         ///< From the greatest effect down.
    bool exact = true;                       ///< Nothing was sampled.

    /// The themes without their effects.
    std::vector<Theme> list() const;
    /// The sum of the signals' effects.
    double ofSignals() const;
    /// The theme that raises the advantage most, or else that lowers it most. Null where none moves it that way.
    const ThemeEffect* strongest(bool raising) const;
    /// The theme that moves the advantage furthest the way that it went.
    const ThemeEffect* leading() const { return strongest(advantage >= 0); }
    /// Whether the next theme has under four fifths of the effect of `strongest`.
    bool hasClearLead(bool raising) const;
    /// Whether the same clicks make up the leading theme here and, in the same direction, in `other`.
    bool leadsAlso(const ThemeEffects& other) const;
};

/// How many seeds of one setup, the explained run among them, have the same leading theme as that.
struct Stability {
    int runs = 0;
    int agreeing = 0;
    bool stable = false; ///< It leads under all, and clearly.
};

} // namespace newsglass
