#pragma once

#include "core/explain/effects.h"
#include "core/explain/question.h"
#include "core/explain/shapley.h"
#include "core/explain/themes.h"
#include "core/recommend/recommender.h"

namespace newsglass {

/// A history as players: each distinct article of the model's window, with all its occurrences.
class Clicks {
public:
    Clicks(const std::vector<ArticleRef>& history, int window);

    int size() const { return static_cast<int>(players_.size()); }
    /// The players by latest occurrence, oldest first, with no effects yet.
    const std::vector<ClickEffect>& players() const { return players_; }
    /// The player of each click of the window.
    const std::vector<int>& playerOf() const { return playerOf_; }

    Coalition all() const { return Coalition(players_.size(), true); }
    /// The history with only these players' clicks; time closes up over the others.
    std::vector<ArticleRef> history(const Coalition& kept) const;

    /// The scores of `base`'s candidates under each coalition's history.
    std::vector<std::vector<float>> scores(Recommender& recommender, const Case& base, std::span<const Coalition> kept,
                                           const Progress& progress) const;

private:
    std::vector<ArticleRef> window_;
    std::vector<ClickEffect> players_;
    std::vector<int> playerOf_;
};

/// The players of `Clicks` in groups, each of which plays as one.
class Grouping {
public:
    /// Makes each click a group of its own.
    explicit Grouping(const Clicks& clicks);
    /// Makes a group of each theme, and one more of any clicks that none holds.
    Grouping(const Clicks& clicks, std::span<const Theme> themes);

    int size() const { return size_; }
    /// For each coalition of groups, that of their clicks.
    std::vector<Coalition> clicks(std::span<const Coalition> groups) const;

private:
    std::vector<int> groupOf_;
    int size_;
};

/// `Question::compared`, cut to the window, with the reader's gate held where the whole history puts it. Otherwise the
/// last click to go would be credited with the switch from encoder to generator.
Case heldCase(const Recommender& recommender, const Question& question);

/// The candidate's advantage under each coalition of `clicks`. All arguments but `question` must outlive it.
Game advantageGame(Recommender& recommender, const Question& question, const Clicks& clicks, const Progress& progress);

} // namespace newsglass
