#pragma once

#include "core/store/workspace.h"

#include <array>

/// How the runs do across a whole split. All results are plain values.
namespace newsglass::overview {

inline constexpr ArticleIndex noArticle = -1;

/// Row indices of a LogTable, ascending.
using Rows = std::vector<std::int32_t>;

/// No slice has fewer readers than this, so that none singles a reader out.
inline constexpr std::size_t fewestSliceReaders = 10;

/// One way to divide a split. An impression has one of its values, or none where too few readers share its own.
struct Facet {
    static constexpr std::int32_t noValue = -1;

    std::string key;   ///< "history", or the name of one of the log's other columns.
    std::string title; ///< "History length"
    std::vector<std::string> values;
    std::vector<std::int32_t> valueOf; ///< Each row's index into `values`, or `noValue`.
    bool ofCategories = false;
};

/// The facets that every log has. Their values describe no reader's person, as those of its other columns may.
inline constexpr std::array<std::string_view, 6> commonFacets{"category", "interest", "history",
                                                              "reader",   "article",  "day"};

struct Condition {
    std::string facet; ///< Facet::key
    std::string value;

    bool operator==(const Condition&) const = default;
};

/// A set of conditions. Those on different facets must all hold; of those on one facet, any.
using Slice = std::vector<Condition>;

/// The intersection of two slices.
Slice narrowed(const Slice& outer, const Slice& inner);

struct SavedFilter {
    std::string name;
    Slice slice;

    bool operator==(const SavedFilter&) const = default;
};

/// A split in columns, with a row for each impression by time. It has no text of articles and no histories.
struct LogTable {
    std::string split;
    bool labelled = true;
    bool sampled = false; ///< Some of its candidates were sampled, and never shown.
    std::string zone;     ///< The dataset's time zone.
    std::string stamp;    ///< The stamp of the data that the table was read from.

    std::vector<ImpressionKey> keys;
    std::vector<std::int32_t> readerOf; ///< Each row's reader, as a number below `readers`.
    std::int32_t readers = 0;
    std::vector<std::size_t> offsets{0};  ///< Where each row starts in `candidates` and `clicked`.
    std::vector<ArticleIndex> candidates; ///< Each row's candidates, sorted by id.
    std::vector<std::uint8_t> clicked;    ///< Zeros in an unlabelled split.
    std::vector<Facet> facets;

    ValueNames names; ///< Names for the codes that facets and categories hold.
    std::vector<std::string> categories;
    std::vector<std::int32_t> categoryOf; ///< The category of each article of the workspace.
    std::vector<std::int32_t> placeById;  ///< Each article's place in the order of ids, which settles ties.

    std::span<const ArticleIndex> candidatesOf(std::int32_t row) const {
        return std::span(candidates).subspan(offsets[row], offsets[row + 1] - offsets[row]);
    }

    /// The category with most of these clicks; nothing without any.
    std::optional<std::int32_t> mainCategoryOf(std::span<const ArticleIndex> history) const;
    /// The facet with this key. Throws UsageError, naming the facets that there are.
    const Facet& facet(std::string_view key) const;
    /// A slice's rows; none where it has too few readers. A facet or a value that this split lacks matches nothing.
    Rows rowsOf(const Slice& slice) const;
    /// Divides `rows`, which lie `within` that slice, by the facet's values. A value gets no rows where that would
    /// leave too few readers.
    std::vector<Rows> divide(const Slice& within, const Rows& rows, const Facet& facet) const;
    /// Throws UsageError for a slice without rows, naming the values that there are.
    void require(const Slice& slice) const;
    /// Whether a condition may be applied and shown: false for a stored one whose value may be one reader's own.
    bool mayName(const Condition& condition) const;
    /// The filters whose conditions all pass `mayName`.
    std::vector<SavedFilter> nameable(std::vector<SavedFilter> filters) const;
    /// The condition's value as it is shown.
    std::string nameOf(const Condition& condition) const;
    /// The slice with codes in place of any names.
    Slice coded(Slice slice) const;
    /// A condition in words, such as "History length: 1-5".
    std::string describe(const Condition& condition) const;
};

LogTable readLogTable(const Workspace& workspace, std::string_view split, const Progress& progress = {});

} // namespace newsglass::overview
