#pragma once

#include "core/analysis/editorial/inquiry.h"

namespace newsglass::overview {

/// What may hold an article back. Each is tried by making it like the other articles on offer in that one respect.
enum class Drag { Topic, Words, Age, Trend, Fatigue };
inline constexpr std::array<std::string_view, 5> dragKeys{"topic", "words", "age", "trend", "fatigue"};

/// Another headline or category to try. What is empty stays as it is.
struct Rewrite {
    std::string headline;
    std::string category;

    bool operator==(const Rewrite&) const = default;
};

/// How an article fares in one impression. The workspace keeps these bytes.
struct Showing {
    ImpressionKey impression = 0;
    Time time;
    std::int32_t reader = 0;    ///< A number that tells the readers of one ArticleLife apart.
    std::int32_t interest = -1; ///< The reader's main category, by LogTable::categories.
    std::int32_t read = 0;
    std::int32_t usedInTraining = 0;
    std::int32_t candidates = 0;
    std::int32_t rank = 0;
    std::int32_t rankRewritten = 0;
    std::array<std::int32_t, dragKeys.size()> rankWithout{}; ///< By Drag.
    std::array<ArticleIndex, 5> above{};                     ///< The list's first articles, as far as they beat it.
};

/// An article's reach in some impressions: the share of them in which it makes the top.
struct ShowingsReach {
    std::string name;
    std::vector<Showing> showings;
    Estimate reach;
    double reachRewritten = 0;
    int usualRank = 0; ///< The median, as is `usualCandidates`.
    int usualCandidates = 0;
};

/// What an article gains without one drag.
struct Relief {
    Drag drag = Drag::Topic;
    Estimate places;
    Estimate reach;
};

struct ArticleLife {
    std::int64_t offered = 0; ///< The impressions that offer it, of which `whole` has an even sample.
    ShowingsReach whole;
    std::vector<ShowingsReach> days;
    std::vector<ShowingsReach> audiences; ///< By the readers' main category, closest to being reached first.
    std::vector<Relief> reliefs;          ///< For each drag that the recommender can have, most places first.
    Estimate rewriteGain;
    /// The articles that are most often above it, each with those impressions.
    std::vector<std::pair<ArticleIndex, std::vector<Showing>>> beatenBy;
};

/// Ranks an article in the impressions that offer it: in every split, or with a slice in its rows. Days and audiences
/// of too few readers are left out.
ArticleLife lifeOf(const Inquiry& inquiry, const Slice& slice, ArticleIndex article, const Rewrite& rewrite, int top);

/// Of the articles that `rows` offer often, the one that makes the top least often.
ArticleIndex leastReaching(const Inquiry& inquiry, const Rows& rows, int top);

} // namespace newsglass::overview
