#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

namespace newsglass {

/// Which players take part.
using Coalition = std::vector<bool>;
/// A cooperative game, which gives the value of each coalition. It is asked for many at once.
using Game = std::function<std::vector<double>(std::span<const Coalition>)>;

struct ShapleyEstimate {
    std::vector<double> values; ///< At every stage they add up to `full` − `empty`.
    std::vector<double> errors; ///< Standard errors; zeros when exact.
    double empty = 0;
    double full = 0;
    bool exact = false;
    std::int64_t evaluations = 0;
};

struct Sampling {
    std::uint64_t seed = 0;
    double effort = 1;                                   ///< Scales the number of coalitions.
    std::function<void(const ShapleyEstimate&)> onStage; ///< Gets each estimate before the last.
    /// About how many coalitions may be played. Where the bands would need more, random orders of the players are
    /// played instead, and always at least two.
    std::optional<std::int64_t> budget;
};

/// Up to this many players, every coalition is played.
inline constexpr int exactPlayers = 11;

/// Shapley values: exact for few players, and otherwise sampled.
///
/// With c(s) the least-squares linear fit of the game among the coalitions of size s, whose terms sum to 0,
///
///     φᵢ = (v(all) − v(none)) / n + Σₛ cᵢ(s) / (n − 1),   s = 1 … n − 1.
///
/// A model that pools its clicks is nearly linear at any one size, though not across sizes. So sizes are fitted in
/// narrow bands, where little is left unexplained, and samples go to the bands that still leave most.
ShapleyEstimate shapleyValues(int players, const Game& game, const Sampling& sampling = {});

} // namespace newsglass
