#pragma once

#include "core/analysis/editorial/inquiry.h"

namespace newsglass::overview {

/// The common pool: this many of the split's latest articles, ranked for at most this many readers.
inline constexpr std::size_t poolArticles = 250;
inline constexpr std::size_t poolReaders = 300;

/// How wide one list is.
struct ListWidth {
    std::int32_t row = 0;
    std::vector<ArticleIndex> articles;
    std::optional<double> calibration;   ///< Its divergence from the reader's history, over categories.
    std::optional<double> fragmentation; ///< Its mean divergence from five other readers' lists, over articles.
    std::optional<double> diversity;     ///< The chance that two of its articles differ in category.
    std::optional<double> novelty;       ///< The mean of −log₂ of the share of the readers who clicked an article.
};

/// The means over some lists.
struct Width {
    std::int64_t lists = 0;
    std::optional<Estimate> calibration;
    std::optional<Estimate> fragmentation;
    std::optional<Estimate> diversity;
    std::optional<Estimate> novelty;
    double categories = 0;      ///< The mean number of categories in a list.
    double coverage = 0;        ///< The share of the articles on offer that get a place.
    std::vector<double> shares; ///< Of the places, by LogTable::categories.
};

/// The lists from one source, ascending by row.
struct Lists {
    std::vector<ListWidth> all;
    std::size_t pooled = 0; ///< The size of the common pool, if they come from that.

    Width widthOf(const LogTable& log, const Rows& rows) const;
    /// The lists of `rows`, those with the fewest categories first, which is the value.
    Picks narrowestFirst(const LogTable& log, const Rows& rows) const;
};

/// A group of readers, and the category that fills most of its recommendations.
struct NarrowGroup {
    Condition condition;
    Rows rows;
    Width recommended;
    Width shown;
    bool isClear = false; ///< Its diversity's interval lies below that of all lists.
    std::int32_t category = 0;
    /// That category's share on a sample of the lists, with and without the readers' clicks on it.
    std::optional<std::pair<double, double>> withAndWithout;
};

struct Bubble {
    Lists recommended;
    Lists shown;
    Lists read;
    Lists pooled; ///< None for a recorded ranking, or where it has too few readers of the slice.
    std::vector<NarrowGroup> narrowest;
    std::vector<std::pair<Condition, Rows>> days;
};

Bubble bubbleOf(const Inquiry& inquiry, const Slice& slice, int top);

} // namespace newsglass::overview
