#pragma once

#include "core/store/workspace.h"

#include <array>

/// How the runs do across a whole split. All results are plain values.
namespace newsglass::overview {

inline constexpr ArticleIndex noArticle = -1;

/// Places in a LogTable, ascending.
using Rows = std::vector<std::int32_t>;

/// No slice has fewer readers than this, so that none singles a reader out.
inline constexpr std::size_t fewestSliceReaders = 10;

/// One way to divide a split. An impression has one of its values, or none where too few readers share its own.
struct Facet {
    static constexpr std::int32_t noValue = -1;

    std::string key;   ///< "history", or the name of one of the log's other columns.
    std::string title; ///< "History length"
    std::vector<std::string> values;
    std::vector<std::int32_t> valueOf; ///< For each row.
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

/// Conditions on different facets must all hold; of those on one facet, any.
using Slice = std::vector<Condition>;

/// The slice of what is in both.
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
    std::string zone;     ///< The dataset's.
    std::string stamp;    ///< Of the data that it was read from.

    std::vector<ImpressionKey> keys;
    std::vector<std::int32_t> readerOf; ///< A number below `readers`.
    std::int32_t readers = 0;
    std::vector<std::size_t> offsets{0};  ///< Where each row starts in the next two.
    std::vector<ArticleIndex> candidates; ///< Each row's go by their ids.
    std::vector<std::uint8_t> clicked;    ///< Zeros in an unlabelled split.
    std::vector<Facet> facets;

    ValueNames names; ///< Facets and categories hold codes.
    std::vector<std::string> categories;
    std::vector<std::int32_t> categoryOf; ///< For each article of the workspace, ...
    std::vector<std::int32_t> placeById;  ///< ... as is its place among them by id, which settles ties.

    std::span<const ArticleIndex> candidatesOf(std::int32_t row) const {
        return std::span(candidates).subspan(offsets[row], offsets[row + 1] - offsets[row]);
    }

    /// Throws UsageError, naming the facets that there are.
    const Facet& facet(std::string_view key) const;
    /// None where too few readers are in it. A facet or a value that this split lacks matches nothing.
    Rows rowsOf(const Slice& slice) const;
    /// For each of the facet's values, those of `rows` that have it, or none where that leaves too few readers.
    /// `rows` lie `within` that slice.
    std::vector<Rows> divide(const Slice& within, const Rows& rows, const Facet& facet) const;
    /// Throws UsageError for a slice without rows, naming the values that there are.
    void require(const Slice& slice) const;
    /// False for a stored condition whose value may be one reader's own. It is neither applied nor shown.
    bool mayName(const Condition& condition) const;
    /// Those that have no such condition.
    std::vector<SavedFilter> nameable(std::vector<SavedFilter> filters) const;
    /// The condition's value as it is shown.
    std::string nameOf(const Condition& condition) const;
    /// The slice with codes in place of any names.
    Slice coded(Slice slice) const;
    /// "History length: 1-5".
    std::string describe(const Condition& condition) const;
};

LogTable readLogTable(const Workspace& workspace, std::string_view split, const Progress& progress = {});

} // namespace newsglass::overview
