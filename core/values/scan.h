#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace newsglass {

/// The scan's thresholds. Entropy is normalised by the logarithm of a row's number of items, so 1 is even attention and
/// 0 a single item. Rows with one item, or with no weight at all, are left out.
namespace threshold {
inline constexpr double uniform = 0.99;   ///< A head is uniform at this mean entropy or more.
inline constexpr double collapsed = 0.05; ///< A head is collapsed at this mean entropy or less.
/// Two non-uniform heads are duplicates if on average they place at most this share of a row's weight differently.
inline constexpr double duplicate = 0.02;
} // namespace threshold

/// One column of an attention tap. A pool has a single one.
struct HeadHealth {
    std::string tap;
    int layer = -1;
    int head = 0;          ///< The head's index, from 0.
    int heads = 1;         ///< The number of heads in the tap.
    std::int64_t rows = 0; ///< Rows measured. Without any, there is no entropy and no twin.
    double entropy = 0;
    int twin = -1; ///< The most similar other head.
    double twinDistance = 1;
    bool finite = true;
};

/// The mean of one of the model's own checks, in one layer.
struct Reading {
    std::string check; ///< Check::key
    std::string tap;
    std::string name;
    int layer = -1;
    double value = 0;
    double threshold = 1;
};

enum class Flaw { NonFinite, Uniform, Collapsed, Duplicate, Check };

struct Finding {
    Flaw flaw = Flaw::Check;
    std::string key; ///< "non_finite", "uniform", "collapsed", "duplicate", or the check's key.
    std::string tap;
    int layer = -1;
    int head = -1; ///< -1 where it concerns the whole tap.
    double value = 0;
    double threshold = 0;
    std::string text; ///< The finding as a sentence.
};

struct Scan {
    /// A tap that is not attention, and held a value that is no number.
    struct BrokenTap {
        std::string tap;
        int layer = -1;
    };

    int impressions = 0;
    std::vector<HeadHealth> heads; ///< In the order of the forward pass.
    std::vector<Reading> readings;
    std::vector<BrokenTap> broken;

    /// One head's health, or null if the scan has no such head.
    const HeadHealth* find(std::string_view tap, int layer, int head) const;
    /// The flaws found, non-finite values first. Of two duplicate heads, the later is named.
    std::vector<Finding> findings() const;
};

} // namespace newsglass
