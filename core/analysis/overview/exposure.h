#pragma once

#include "core/analysis/overview/split_results.h"

/// What is recommended, rather than how well. To *recommend* is to rank among an impression's first three candidates.
namespace newsglass::overview {

/// How alike two recommenders' recommendations are, where both make any.
struct Concord {
    std::int64_t impressions = 0;
    double sameFirst = 0; ///< The share of impressions with the same first candidate.
    double overlap = 0;   ///< The mean share of the recommended articles that they have in common.
};

Concord concordOf(const Rows& rows, const SplitResults& one, const SplitResults& other);
/// The share of their recommendations that two results have in common. Both must have some.
double overlapOf(const ImpressionResult& one, const ImpressionResult& other);
/// The impressions where both recommend, least overlap first, with `one`'s first candidate against `other`'s.
Picks leastAlikeFirst(const Rows& rows, const SplitResults& one, const SplitResults& other);

/// Where lists of articles come from.
struct Source {
    enum class Kind { Recommended, Shown, Read };

    Kind kind = Kind::Shown;
    const SplitResults* results = nullptr; ///< For Recommended.
};

/// How the places in a source's lists are spread over articles and categories.
struct Exposure {
    std::int64_t places = 0;
    std::int64_t onOffer = 0; ///< The articles that these impressions show.
    std::vector<std::int32_t> byArticle;
    std::vector<double> byCategory; ///< Shares, by LogTable::categories.
    double coverage = 0;            ///< The share of the articles on offer in these impressions that get a place.
    double gini = 0;   ///< Gini of the articles on offer: 0 when all get as many places, near 1 when one gets all.
    double topTen = 0; ///< The share of the places that go to ten articles.
    /// The chance that two articles of one list differ in category, as a mean over the lists that have two.
    std::optional<double> diversity;
    std::int64_t diversityLists = 0; ///< The number of lists in that mean.

    /// The `count` articles with the most places, or fewer, most first.
    std::vector<ArticleIndex> leaders(const LogTable& log, std::size_t count) const;
};

std::vector<Exposure> exposuresOf(const LogTable& log, const Rows& rows, std::span<const Source> sources);

/// The impressions in which a source lists a wanted article, each at the first such. For a recommendation the value is
/// its rank.
Picks listing(const LogTable& log, const Rows& rows, const Source& source,
              const std::function<bool(ArticleIndex)>& wanted);

/// How one article fares in some impressions that offer it.
struct Reach {
    Condition condition; ///< Empty for all impressions of the slice.
    Picks offered;
    Picks recommended;
    Picks read;

    double rate() const { return static_cast<double>(recommended.size()) / static_cast<double>(offered.size()); }
};

/// An article's reach in a whole slice, and then under each value of each facet that describes the reader or the
/// occasion, where that offers it to enough readers. Empty if no impression of the slice offers it.
std::vector<Reach> reachOf(const LogTable& log, const Slice& within, const SplitResults& results, ArticleIndex article);

} // namespace newsglass::overview
